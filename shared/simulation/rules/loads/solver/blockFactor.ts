import { factorise } from './kernels/factorise';

/** Unknowns in a block. The inner loops are written out for six. */
export const SIX = 6;
export const BLOCK = SIX * SIX;

/**
 * The L·D·Lᵀ of a sparse symmetric positive definite matrix of 6×6 blocks.
 * A block column is stored row by row: its diagonal block (D, with L below it), then its couplings.
 */
export class BlockFactor {
  /** The multiply-adds that it took. */
  readonly effort: number = 0;
  private readonly values: Float64Array;
  private readonly starts: Int32Array;
  /** Six vectors, interleaved. All zero between calls of `subtract`. */
  private vectors = new Float64Array(0);
  private readonly heads = new Float64Array(BLOCK);
  private readonly gains = new Float64Array(BLOCK);

  /**
   * `couplings` lists each column's later rows, ascending and with the fill included. The matrix is
   * the sum of W·Wᵀ over pairs of `blocks`, whose rows are their `places`, or negative for none.
   */
  constructor(
    private readonly couplings: readonly Int32Array[],
    places: Int32Array,
    blocks: Float64Array,
  ) {
    const firsts = new Int32Array(couplings.length + 1);
    for (let column = 0; column < couplings.length; column++) {
      const count = couplings[column].length + 1;
      firsts[column + 1] = firsts[column] + count;
      this.effort += ((count * (count + 1)) / 2) * BLOCK * SIX;
    }
    const rows = new Int32Array(firsts[couplings.length]);
    couplings.forEach((later, column) => {
      rows[firsts[column]] = column;
      rows.set(later, firsts[column] + 1);
    });
    this.starts = firsts.map((first) => first * BLOCK);
    this.values = factorise(firsts, rows, places, blocks);
  }

  /** Replaces the right-hand side by the solution. */
  solve(x: Float64Array): void {
    for (let column = 0; column < this.couplings.length; column++) this.forward(column, x);
    for (let column = this.couplings.length - 1; column >= 0; column--) this.backward(column, x);
  }

  /**
   * Makes this the factor of the matrix less W·Wᵀ, where W has six columns and the given block rows,
   * which must be coupled. Only their path to the root is visited. Gives the effort.
   */
  subtract(blocks: readonly (readonly [row: number, block: Float64Array])[]): number {
    if (this.vectors.length === 0) this.vectors = new Float64Array(this.couplings.length * BLOCK);
    for (const [row, block] of blocks) this.vectors.set(block, row * BLOCK);
    const weights = new Float64Array(SIX).fill(-1);
    let effort = 0;
    let column = Math.min(...blocks.map(([row]) => row));
    while (column < this.couplings.length) {
      const rows = this.couplings[column];
      this.subtractOnDiagonal(column, weights);
      this.subtractBelow(column);
      effort += (rows.length + 1) * BLOCK * SIX * 2;
      column = rows.length > 0 ? rows[0] : Infinity;
    }
    return effort;
  }

  private forward(column: number, x: Float64Array): void {
    const v = this.values;
    const own = column * SIX;
    const start = this.starts[column];
    for (let i = 1; i < SIX; i++) {
      for (let k = 0; k < i; k++) x[own + i] -= v[start + i * SIX + k] * x[own + k];
    }
    const a = x[own];
    const b = x[own + 1];
    const c = x[own + 2];
    const d = x[own + 3];
    const e = x[own + 4];
    const f = x[own + 5];
    let at = start + BLOCK;
    for (const row of this.couplings[column]) {
      for (let i = row * SIX, end = i + SIX; i < end; i++, at += SIX) {
        x[i] -=
          a * v[at] + b * v[at + 1] + c * v[at + 2] + d * v[at + 3] + e * v[at + 4] + f * v[at + 5];
      }
    }
    for (let i = 0; i < SIX; i++) x[own + i] /= v[start + i * SIX + i];
  }

  private backward(column: number, x: Float64Array): void {
    const v = this.values;
    const own = column * SIX;
    const start = this.starts[column];
    let at = start + BLOCK;
    for (const row of this.couplings[column]) {
      const i = row * SIX;
      for (let k = 0; k < SIX; k++) {
        const j = at + k;
        x[own + k] -=
          x[i] * v[j] +
          x[i + 1] * v[j + 6] +
          x[i + 2] * v[j + 12] +
          x[i + 3] * v[j + 18] +
          x[i + 4] * v[j + 24] +
          x[i + 5] * v[j + 30];
      }
      at += BLOCK;
    }
    for (let i = SIX - 1; i > 0; i--) {
      for (let k = 0; k < i; k++) x[own + k] -= v[start + i * SIX + k] * x[own + i];
    }
  }

  /** Six rank-one changes at once. It leaves in `heads` and `gains` what the rows below need. */
  private subtractOnDiagonal(column: number, weights: Float64Array): void {
    const { values, vectors, heads, gains } = this;
    const [start, own] = [this.starts[column], column * BLOCK];
    for (let j = 0; j < SIX; j++) {
      for (let k = 0; k < SIX; k++) {
        const head = vectors[own + j * SIX + k];
        const pivot = values[start + j * SIX + j];
        const changed = pivot + weights[k] * head * head;
        const gain = (weights[k] * head) / changed;
        weights[k] *= pivot / changed;
        values[start + j * SIX + j] = changed;
        heads[j * SIX + k] = head;
        gains[j * SIX + k] = gain;
        for (let i = j + 1; i < SIX; i++) {
          vectors[own + i * SIX + k] -= head * values[start + i * SIX + j];
          values[start + i * SIX + j] += gain * vectors[own + i * SIX + k];
        }
      }
    }
    vectors.fill(0, own, own + BLOCK);
  }

  private subtractBelow(column: number): void {
    const { values, vectors: w, heads, gains } = this;
    let at = this.starts[column] + BLOCK;
    for (const row of this.couplings[column]) {
      for (let i = row * BLOCK, end = i + BLOCK; i < end; i += SIX) {
        let a = w[i];
        let b = w[i + 1];
        let c = w[i + 2];
        let d = w[i + 3];
        let e = w[i + 4];
        let f = w[i + 5];
        for (let k = 0; k < BLOCK; k += SIX) {
          let value = values[at];
          value += gains[k] * (a -= heads[k] * value);
          value += gains[k + 1] * (b -= heads[k + 1] * value);
          value += gains[k + 2] * (c -= heads[k + 2] * value);
          value += gains[k + 3] * (d -= heads[k + 3] * value);
          value += gains[k + 4] * (e -= heads[k + 4] * value);
          value += gains[k + 5] * (f -= heads[k + 5] * value);
          values[at++] = value;
        }
        w[i] = a;
        w[i + 1] = b;
        w[i + 2] = c;
        w[i + 3] = d;
        w[i + 4] = e;
        w[i + 5] = f;
      }
    }
  }
}
