import type { Bounds } from './bounds';
import { clipPolygon, normalOf, type Triangle } from './triangleMesh';
import { dot, type Vec3 } from './vec3';

/** Metres that a corner may be off the plane. */
const FLATNESS = 1e-4;
/** The share of the area that rounding may leave uncovered. */
const AREA_ROUNDING = 1e-6;

/** As seen from above; negative for a polygon that faces down. */
function areaFromAbove(polygon: readonly Vec3[]): number {
  let twice = 0;
  for (let i = 2; i < polygon.length; i++) {
    const [a, b, c] = [polygon[0], polygon[i - 1], polygon[i]];
    twice += (b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2]);
  }
  return twice / 2;
}

/**
 * Two triangles that are the same surface as these between the bounds' x and z, if these lie in one
 * plane that faces up and leave no hole there.
 */
export function planarCover(
  triangles: readonly Triangle[],
  { min, max }: Bounds,
): Triangle[] | null {
  if (triangles.length <= 2) return null;
  const normal = normalOf(triangles[0]);
  const offset = dot(normal, triangles[0][0]);
  const isOnPlane = (corner: Vec3): boolean => Math.abs(dot(normal, corner) - offset) <= FLATNESS;
  if (normal[1] <= 0 || !triangles.every((triangle) => triangle.every(isOnPlane))) return null;

  let uncovered = 1;
  for (const triangle of triangles) {
    let within = clipPolygon(triangle, [1, 0, 0], max[0]);
    within = clipPolygon(within, [-1, 0, 0], -min[0]);
    within = clipPolygon(within, [0, 0, 1], max[2]);
    within = clipPolygon(within, [0, 0, -1], -min[2]);
    uncovered -= areaFromAbove(within) / ((max[0] - min[0]) * (max[2] - min[2]));
  }
  if (Math.abs(uncovered) > AREA_ROUNDING) return null;

  const at = (x: number, z: number): Vec3 => [
    x,
    (offset - normal[0] * x - normal[2] * z) / normal[1],
    z,
  ];
  return [
    [at(min[0], min[2]), at(min[0], max[2]), at(max[0], max[2])],
    [at(min[0], min[2]), at(max[0], max[2]), at(max[0], min[2])],
  ];
}
