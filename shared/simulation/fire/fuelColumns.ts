import { FUEL_LAYER } from './burnable';

/** Once this share of a column has burnt, the fire is through to its other faces. */
const BURNT_THROUGH = 0.6;
/** The share of a column that has burnt when it looks fully charred. */
const CHARRED = 0.25;
/** The air supply that a flame needs. */
export const LEAST_AIR = 0.1;

/** The share of health to take, as a worst section goes from one share burnt to another. */
export function harmBetween(before: number, after: number): number {
  // The shares are rounded as they add up, and must not leave a sliver of health at the end.
  return after - before + (after === 1 ? 1e-9 : 0);
}

/** The fuel of one solid, as a sheet of columns that run through its thinnest way. */
export class FuelColumns {
  readonly left: Float64Array;
  /** The share of the full rate at which each burnt in the last step. */
  readonly rates: Float32Array;
  /** How many have burnt away. */
  spent = 0;
  readonly full: Float64Array;
  private readonly nextRates: Float32Array;
  readonly across: number;

  /** `thickness` is in metres, for each column; `across` of them make a row. */
  constructor(
    { thickness, across }: { readonly thickness: Float64Array; readonly across: number },
    maxFuel: number,
  ) {
    this.across = across;
    this.full = thickness.map((metres) => (maxFuel * metres) / FUEL_LAYER);
    this.left = this.full.slice();
    this.rates = new Float32Array(thickness.length);
    this.nextRates = new Float32Array(thickness.length);
  }

  keepShare(share: number): void {
    this.full.forEach((full, column) => (this.left[column] = full * share));
  }

  /** A column burns at the pace of its best-aired face, however many of them are alight. */
  feed(column: number, rate: number): void {
    if (rate > this.nextRates[column]) this.nextRates[column] = rate;
  }

  /** Ends a step, taking fuel from the columns that were fed. */
  use(fuelPerStep: number): void {
    const { left, nextRates } = this;
    for (let column = 0; column < left.length; column++) {
      if (nextRates[column] === 0) continue;
      left[column] = Math.max(0, left[column] - nextRates[column] * fuelPerStep);
      if (left[column] === 0) this.spent++;
    }
    this.rates.set(nextRates);
    nextRates.fill(0);
  }

  /** The strongest burning in this column or the four round it. */
  flameBeside(column: number): number {
    const { rates, across } = this;
    const along = column % across;
    return Math.max(
      rates[column],
      along > 0 ? rates[column - 1] : 0,
      along < across - 1 ? rates[column + 1] : 0,
      column >= across ? rates[column - across] : 0,
      column + across < rates.length ? rates[column + across] : 0,
    );
  }

  hasBurnt(column: number): boolean {
    return this.left[column] < this.full[column];
  }

  isBurntThrough(column: number): boolean {
    return (
      this.rates[column] > LEAST_AIR && this.left[column] < (1 - BURNT_THROUGH) * this.full[column]
    );
  }

  /** 1 for each column that has burnt away. */
  holes(): Uint8Array {
    return Uint8Array.from(this.left, (left, column) =>
      Number(left === 0 && this.full[column] > 0),
    );
  }

  /** The share burnt of the row of columns, either way across the sheet, that has lost most. */
  worstSection(): number {
    const { across } = this;
    const rows = this.left.length / across;
    let worst = 0;
    for (let row = 0; row < rows; row++)
      worst = Math.max(worst, this.burntOf(row * across, 1, across));
    for (let line = 0; line < across; line++)
      worst = Math.max(worst, this.burntOf(line, across, rows));
    return worst;
  }

  shareLeft(): number {
    return 1 - this.burntOf(0, 1, this.left.length);
  }

  burningShare(): number {
    return this.meanOf((column) => this.rates[column]);
  }

  charredShare(): number {
    return this.meanOf((column) =>
      Math.min(1, (1 - this.left[column] / this.full[column]) / CHARRED),
    );
  }

  private burntOf(first: number, step: number, count: number): number {
    let full = 0;
    let left = 0;
    for (let i = 0; i < count; i++) {
      full += this.full[first + i * step];
      left += this.left[first + i * step];
    }
    return full > 0 ? 1 - left / full : 0;
  }

  private meanOf(valueOf: (column: number) => number): number {
    let sum = 0;
    let count = 0;
    for (let column = 0; column < this.left.length; column++) {
      if (this.full[column] === 0) continue;
      sum += valueOf(column);
      count++;
    }
    return count > 0 ? sum / count : 0;
  }
}
