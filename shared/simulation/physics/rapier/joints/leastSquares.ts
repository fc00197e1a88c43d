/** One unknown's entries in a sparse matrix: runs of values, each starting at a row. */
export type Column = readonly { readonly row: number; readonly values: readonly number[] }[];

/** It stops once the gradient's square has shrunk by this much. */
const CONVERGED = 1e-12;
const MOST_ITERATIONS = 400;

function project(column: Column, vector: Float64Array): number {
  let sum = 0;
  for (const { row, values } of column) {
    for (let i = 0; i < values.length; i++) sum += values[i] * vector[row + i];
  }
  return sum;
}

function accumulate(column: Column, factor: number, vector: Float64Array): void {
  for (const { row, values } of column) {
    for (let i = 0; i < values.length; i++) vector[row + i] += factor * values[i];
  }
}

function squared(vector: Float64Array): number {
  let sum = 0;
  for (const value of vector) sum += value * value;
  return sum;
}

/**
 * The smallest x that brings Σ x × column nearest to the target, by conjugate gradients. `softness`
 * keeps x bounded where the columns are nearly dependent.
 */
export function leastSquares(
  columns: readonly Column[],
  target: readonly number[],
  softness: number,
): Float64Array {
  const x = new Float64Array(columns.length);
  const residual = Float64Array.from(target);
  const image = new Float64Array(target.length);
  const gradient = Float64Array.from(columns, (column) => project(column, residual));
  const direction = gradient.slice();
  let steepness = squared(gradient);
  const enough = steepness * CONVERGED;
  for (let iteration = 0; iteration < MOST_ITERATIONS && steepness > enough; iteration++) {
    image.fill(0);
    columns.forEach((column, i) => accumulate(column, direction[i], image));
    const step = steepness / (squared(image) + softness * squared(direction));
    for (let row = 0; row < residual.length; row++) residual[row] -= step * image[row];
    for (let i = 0; i < x.length; i++) {
      x[i] += step * direction[i];
      gradient[i] = project(columns[i], residual) - softness * x[i];
    }
    const previous = steepness;
    steepness = squared(gradient);
    for (let i = 0; i < x.length; i++) {
      direction[i] = gradient[i] + (steepness / previous) * direction[i];
    }
  }
  return x;
}
