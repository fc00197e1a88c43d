/** Unknowns in a block. The inner loops are written out for six. */
export const SIX = 6;
export const BLOCK = SIX * SIX;
/** A pivot is kept above this share of what it was, where rounding would take it to nothing. */
const LEAST_PIVOT_SHARE = 1e-15;

/**
 * A sparse symmetric positive definite matrix of 6×6 blocks, and then, in place, its L·D·Lᵀ.
 * A block column is stored row by row: its diagonal block (D, with L below it), then its couplings.
 */
export class BlockFactor {
  private readonly values: Float64Array;
  private readonly starts: Int32Array;
  /** Six vectors, interleaved. All zero between calls of `subtract`. */
  private readonly vectors: Float64Array;
  private readonly heads = new Float64Array(BLOCK);
  private readonly gains = new Float64Array(BLOCK);

  /** `couplings` lists each column's later rows, ascending and with the fill included. */
  constructor(private readonly couplings: readonly Int32Array[]) {
    this.starts = new Int32Array(couplings.length + 1);
    couplings.forEach((rows, column) => {
      this.starts[column + 1] = this.starts[column] + (rows.length + 1) * BLOCK;
    });
    this.values = new Float64Array(this.starts[couplings.length]);
    this.vectors = new Float64Array(couplings.length * BLOCK);
  }

  /**
   * Before factorising: adds left·rightᵀ to a block on or below the diagonal. Both are blocks of
   * `w`, with nothing in their upper right quarter.
   */
  addProduct(row: number, column: number, w: Float64Array, left: number, right: number): void {
    const { values } = this;
    const slot = row === column ? 0 : this.couplings[column].indexOf(row) + 1;
    let at = this.starts[column] + slot * BLOCK;
    for (let i = left; i < left + BLOCK; i += SIX, at += SIX) {
      const a = w[i];
      const b = w[i + 1];
      const c = w[i + 2];
      const d = w[i + 3];
      const e = w[i + 4];
      const f = w[i + 5];
      for (let j = 0, k = right; j < 3; j++, k += SIX) {
        values[at + j] += a * w[k] + b * w[k + 1] + c * w[k + 2];
        values[at + j + 3] +=
          a * w[k + 18] +
          b * w[k + 19] +
          c * w[k + 20] +
          d * w[k + 21] +
          e * w[k + 22] +
          f * w[k + 23];
      }
    }
  }

  /** Gives the effort, in multiply-adds. */
  factorise(): number {
    let effort = 0;
    for (let column = 0; column < this.couplings.length; column++) {
      const count = this.couplings[column].length;
      this.factoriseDiagonal(column);
      this.factoriseBelow(column);
      for (let i = 0; i < count; i++) this.updateLaterColumn(column, i);
      effort += (((count + 1) * (count + 2)) / 2) * BLOCK * SIX;
    }
    return effort;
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

  /** It leaves in `heads` the block's L·D, which the rows below need. */
  private factoriseDiagonal(column: number): void {
    const { values, heads } = this;
    const start = this.starts[column];
    for (let j = 0; j < SIX; j++) {
      const head = j * SIX;
      const row = start + head;
      let pivot = values[row + j];
      for (let k = 0; k < j; k++) {
        heads[head + k] = values[row + k] * values[start + k * SIX + k];
        pivot -= values[row + k] * heads[head + k];
      }
      pivot = Math.max(pivot, Math.abs(values[row + j]) * LEAST_PIVOT_SHARE);
      values[row + j] = heads[head + j] = pivot;
      for (let at = row + SIX; at < start + BLOCK; at += SIX) {
        let sum = values[at + j];
        for (let k = 0; k < j; k++) sum -= values[at + k] * heads[head + k];
        values[at + j] = sum / pivot;
      }
    }
  }

  private factoriseBelow(column: number): void {
    const { values: v, heads: h } = this;
    const end = this.starts[column + 1];
    for (let at = this.starts[column] + BLOCK; at < end; at += SIX) {
      const a = (v[at] = v[at] / h[0]);
      const b = (v[at + 1] = (v[at + 1] - a * h[6]) / h[7]);
      const c = (v[at + 2] = (v[at + 2] - a * h[12] - b * h[13]) / h[14]);
      const d = (v[at + 3] = (v[at + 3] - a * h[18] - b * h[19] - c * h[20]) / h[21]);
      const e = (v[at + 4] = (v[at + 4] - a * h[24] - b * h[25] - c * h[26] - d * h[27]) / h[28]);
      v[at + 5] = (v[at + 5] - a * h[30] - b * h[31] - c * h[32] - d * h[33] - e * h[34]) / h[35];
    }
  }

  /**
   * Takes a finished column's share out of the column of its `first` coupling. Most of the time goes
   * here, so half of that coupling's block, times D, is held in locals.
   */
  private updateLaterColumn(column: number, first: number): void {
    const v = this.values;
    const rows = this.couplings[column];
    const start = this.starts[column];
    const targetRows = this.couplings[rows[first]];
    const targetStart = this.starts[rows[first]];
    for (let half = 0; half < SIX; half += 3) {
      let from = start + (first + 1) * BLOCK;
      const head = from + half * SIX;
      const p0 = v[head] * v[start];
      const p1 = v[head + 1] * v[start + 7];
      const p2 = v[head + 2] * v[start + 14];
      const p3 = v[head + 3] * v[start + 21];
      const p4 = v[head + 4] * v[start + 28];
      const p5 = v[head + 5] * v[start + 35];
      const q0 = v[head + 6] * v[start];
      const q1 = v[head + 7] * v[start + 7];
      const q2 = v[head + 8] * v[start + 14];
      const q3 = v[head + 9] * v[start + 21];
      const q4 = v[head + 10] * v[start + 28];
      const q5 = v[head + 11] * v[start + 35];
      const r0 = v[head + 12] * v[start];
      const r1 = v[head + 13] * v[start + 7];
      const r2 = v[head + 14] * v[start + 14];
      const r3 = v[head + 15] * v[start + 21];
      const r4 = v[head + 16] * v[start + 28];
      const r5 = v[head + 17] * v[start + 35];
      let slot = 0;
      for (let i = first; i < rows.length; i++) {
        if (i > first) while (targetRows[slot++] !== rows[i]);
        let to = targetStart + slot * BLOCK + half;
        for (const end = from + BLOCK; from < end; from += SIX, to += SIX) {
          const a = v[from];
          const b = v[from + 1];
          const c = v[from + 2];
          const d = v[from + 3];
          const e = v[from + 4];
          const f = v[from + 5];
          v[to] -= a * p0 + b * p1 + c * p2 + d * p3 + e * p4 + f * p5;
          v[to + 1] -= a * q0 + b * q1 + c * q2 + d * q3 + e * q4 + f * q5;
          v[to + 2] -= a * r0 + b * r1 + c * r2 + d * r3 + e * r4 + f * r5;
        }
      }
    }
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
