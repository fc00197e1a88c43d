/** One unknown's entries in a sparse matrix: runs of values, each starting at a row. */
export type Column = readonly { readonly row: number; readonly values: readonly number[] }[];

/**
 * A symmetric matrix that keeps each row from its diagonal to its last entry. Where the unknowns
 * are numbered outward through a chain or a tree, those rows are short, and factoring adds to none.
 */
class Envelope {
  private readonly rows: Float64Array[];

  /** It is A × Aᵀ, with `softness` added to the diagonal. */
  constructor(columns: readonly Column[], size: number, softness: number) {
    const lasts = Array.from({ length: size }, (_, i) => i);
    for (const column of columns) {
      const last = Math.max(...column.map(({ row, values }) => row + values.length - 1));
      for (const { row, values } of column) {
        for (let i = row; i < row + values.length; i++) lasts[i] = Math.max(lasts[i], last);
      }
    }
    this.rows = lasts.map((last, i) => new Float64Array(last - i + 1).fill(softness, 0, 1));
    for (const column of columns) for (const a of column) for (const b of column) this.add(a, b);
  }

  /** By Cholesky's method, from the last row up. It uses the matrix up. */
  solve(target: readonly number[]): Float64Array {
    const { rows } = this;
    const y = Float64Array.from(target);
    for (let i = rows.length - 1; i >= 0; i--) {
      const row = rows[i];
      for (let j = row.length - 1; j >= 0; j--) {
        const other = rows[i + j];
        let sum = row[j];
        const shared = Math.min(other.length, row.length - j);
        for (let k = 1; k < shared; k++) sum -= row[j + k] * other[k];
        row[j] = j > 0 ? sum / other[0] : Math.sqrt(Math.max(sum, Number.EPSILON));
        if (j > 0) y[i] -= row[j] * y[i + j];
      }
      y[i] /= row[0];
    }
    rows.forEach((row, i) => {
      y[i] /= row[0];
      for (let j = 1; j < row.length; j++) y[i + j] -= row[j] * y[i];
    });
    return y;
  }

  private add(a: Column[number], b: Column[number]): void {
    for (let i = 0; i < a.values.length; i++) {
      const [row, offset] = [this.rows[a.row + i], b.row - a.row - i];
      for (let j = Math.max(0, -offset); j < b.values.length; j++) {
        row[offset + j] += a.values[i] * b.values[j];
      }
    }
  }
}

/**
 * The smallest x that brings Σ x × column nearest to the target. `softness` keeps x bounded where
 * the columns are nearly dependent.
 */
export function leastSquares(
  columns: readonly Column[],
  target: readonly number[],
  softness: number,
): number[] {
  const y = new Envelope(columns, target.length, softness).solve(target);
  return columns.map((column) => {
    let sum = 0;
    for (const { row, values } of column) {
      for (let i = 0; i < values.length; i++) sum += values[i] * y[row + i];
    }
    return sum;
  });
}
