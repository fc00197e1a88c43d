/** Scrambles 32 bits, so that neighbouring inputs give unrelated outputs. */
export function mixBits(input: number): number {
  let bits = Math.imul(input ^ (input >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** A seeded stream. Each system names its own, so one system's draws never shift another's. */
export class Random {
  private counter = 0;
  private readonly key: number;

  constructor(seed: number, stream: string) {
    let key = 0x9e3779b9;
    const text = `${seed}/${stream}`;
    for (let i = 0; i < text.length; i++) key = mixBits(key + text.charCodeAt(i));
    this.key = key;
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    return mixBits(mixBits(++this.counter) ^ this.key) / 0x1_0000_0000;
  }

  between(min: number, max: number): number {
    return min + (max - min) * this.next();
  }

  /** Both ends included. */
  integer(min: number, max: number): number {
    return min + Math.floor((max - min + 1) * this.next());
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.integer(0, items.length - 1)];
  }
}
