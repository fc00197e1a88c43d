import { add, addScaled, AXES, cross, dot, scale, ZERO, type Vec3 } from '../../geometry/vec3';

/** Where a transform takes X, Y and Z, and the origin. It may stretch, shear and mirror. */
export interface Affine {
  readonly axes: readonly Vec3[];
  readonly origin: Vec3;
}

export const IDENTITY: Affine = { axes: AXES, origin: ZERO };

export function fromMatrix(matrix: readonly number[]): Affine {
  const [x, y, z, origin] = [0, 4, 8, 12].map((at): Vec3 => [
    matrix[at],
    matrix[at + 1],
    matrix[at + 2],
  ]);
  return { axes: [x, y, z], origin };
}

export function toMatrix({ axes, origin }: Affine): number[] {
  return [...axes.flatMap((axis) => [...axis, 0]), ...origin, 1];
}

function mapVector({ axes }: Affine, [x, y, z]: Vec3): Vec3 {
  return addScaled(addScaled(scale(axes[0], x), axes[1], y), axes[2], z);
}

export function mapPoint(affine: Affine, point: Vec3): Vec3 {
  return add(affine.origin, mapVector(affine, point));
}

/** Negative if it mirrors. */
export function determinant({ axes: [x, y, z] }: Affine): number {
  return dot(x, cross(y, z));
}

export function compose(second: Affine, first: Affine): Affine {
  return {
    axes: first.axes.map((axis) => mapVector(second, axis)),
    origin: mapPoint(second, first.origin),
  };
}

/** The transform that keeps normals square to their faces. */
export function forNormals(affine: Affine): Affine {
  const [x, y, z] = affine.axes;
  const factor = 1 / determinant(affine);
  return {
    axes: [cross(y, z), cross(z, x), cross(x, y)].map((axis) => scale(axis, factor)),
    origin: ZERO,
  };
}

export function invert(affine: Affine): Affine {
  const rows = forNormals(affine).axes;
  const axes = [0, 1, 2].map((i): Vec3 => [rows[0][i], rows[1][i], rows[2][i]]);
  return { axes, origin: scale(mapVector({ axes, origin: ZERO }, affine.origin), -1) };
}
