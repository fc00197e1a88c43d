/** Metres unless a name says otherwise. Y is up, +X east, −Z north. */
export type Vec3 = readonly [number, number, number];

export const ZERO: Vec3 = [0, 0, 0];
export const UP: Vec3 = [0, 1, 0];
export const DOWN: Vec3 = [0, -1, 0];
export const AXES: readonly Vec3[] = [[1, 0, 0], UP, [0, 0, 1]];

/** Three numbers in a row, from a packed array. */
export function vectorAt(values: ArrayLike<number>, at: number): Vec3 {
  return [values[at], values[at + 1], values[at + 2]];
}

export function add(a: Vec3, b: Vec3): Vec3 {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

export function subtract(a: Vec3, b: Vec3): Vec3 {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function scale(a: Vec3, factor: number): Vec3 {
  return [a[0] * factor, a[1] * factor, a[2] * factor];
}

export function addScaled(a: Vec3, b: Vec3, factor: number): Vec3 {
  return [a[0] + b[0] * factor, a[1] + b[1] * factor, a[2] + b[2] * factor];
}

export function multiply(a: Vec3, b: Vec3): Vec3 {
  return [a[0] * b[0], a[1] * b[1], a[2] * b[2]];
}

export function dot(a: Vec3, b: Vec3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vec3, b: Vec3): Vec3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function length(a: Vec3): number {
  return Math.sqrt(dot(a, a));
}

export function distance(a: Vec3, b: Vec3): number {
  const x = a[0] - b[0];
  const y = a[1] - b[1];
  const z = a[2] - b[2];
  return Math.sqrt(x * x + y * y + z * z);
}

export function normalize(a: Vec3, fallback: Vec3 = ZERO): Vec3 {
  const size = length(a);
  return size > 1e-12 ? [a[0] / size, a[1] / size, a[2] / size] : fallback;
}

export function lerp(a: Vec3, b: Vec3, share: number): Vec3 {
  return addScaled(a, subtract(b, a), share);
}

export function mean(points: readonly Vec3[]): Vec3 {
  return points.length === 0 ? ZERO : scale(points.reduce(add, ZERO), 1 / points.length);
}

export function mapVec3(a: Vec3, change: (value: number, axis: number) => number): Vec3 {
  return [change(a[0], 0), change(a[1], 1), change(a[2], 2)];
}
