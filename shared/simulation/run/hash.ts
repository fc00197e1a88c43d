import { mixBits } from '../state/random';

/** A 64-bit fingerprint of plain data, equal on every machine. It is not cryptographic. */
export class Hash {
  private low = 0x243f6a88;
  private high = 0x13198a2e;
  private readonly bits = new DataView(new ArrayBuffer(8));

  /** The order in which an object's fields were written makes no difference. */
  add(value: unknown): void {
    if (typeof value === 'number') {
      // Adding 0 turns −0 into 0, as saving a number to a file does.
      this.bits.setFloat64(0, value + 0);
      this.addWord(this.bits.getUint32(0));
      this.addWord(this.bits.getUint32(4));
    } else if (Array.isArray(value)) {
      this.addWord(value.length);
      for (const item of value) this.add(item);
    } else if (typeof value === 'object' && value !== null) {
      const fields = Object.entries(value).filter(([, field]) => field !== undefined);
      this.add(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
    } else {
      const text = String(value);
      this.addWord(text.length);
      for (let i = 0; i < text.length; i++) this.addWord(text.charCodeAt(i));
    }
  }

  toString(): string {
    return [this.high, this.low].map((word) => word.toString(16).padStart(8, '0')).join('');
  }

  private addWord(word: number): void {
    this.low = mixBits(this.low ^ word);
    this.high = mixBits(this.high + this.low + 0x9e3779b9);
  }
}
