import { expand, type Bounds } from './bounds';
import { clipPolygon, normalOf, type Triangle } from './triangleMesh';
import { dot, type Vec3 } from './vec3';

/** Metres that a corner may be off the plane. */
const FLATNESS = 1e-4;
/** So few cost little, and replacing large ones would only add edges. */
const FEW = 16;
/** Metres within the bounds' sides that rounding may leave uncovered. */
const RIM = 1e-4;

/** The edges that no other triangle runs back along. */
function openEdgesOf(triangles: readonly Triangle[]): Vec3[][] {
  const open = new Map<string, Vec3[][]>();
  for (const triangle of triangles) {
    const names = triangle.map((corner) => `${corner[0]} ${corner[2]}`);
    for (let from = 0; from < 3; from++) {
      const to = (from + 1) % 3;
      if (open.get(`${names[to]} ${names[from]}`)?.pop()) continue;
      const key = `${names[from]} ${names[to]}`;
      open.set(key, [...(open.get(key) ?? []), [triangle[from], triangle[to]]]);
    }
  }
  return [...open.values()].flat();
}

/** What is left of a polygon or an edge between the bounds' x and z. */
function within(polygon: readonly Vec3[], { min, max }: Bounds): readonly Vec3[] {
  const inX = clipPolygon(clipPolygon(polygon, [1, 0, 0], max[0]), [-1, 0, 0], -min[0]);
  return clipPolygon(clipPolygon(inX, [0, 0, 1], max[2]), [0, 0, -1], -min[2]);
}

/**
 * Two triangles that are the same surface as these between the bounds' x and z, if these lie in one
 * plane that faces up and leave no hole there.
 */
export function planarCover(
  triangles: readonly Triangle[],
  { min, max }: Bounds,
): Triangle[] | null {
  if (triangles.length <= FEW) return null;
  const normal = normalOf(triangles[0]);
  const offset = dot(normal, triangles[0][0]);
  const isOnPlane = (corner: Vec3): boolean => Math.abs(dot(normal, corner) - offset) <= FLATNESS;
  const liesInPlane = (one: Triangle): boolean => one.every(isOnPlane) && normalOf(one)[1] > 0;
  if (!triangles.every(liesInPlane)) return null;

  // A surface that reaches into the square, and has no edge there, covers all of it.
  const inner = expand({ min, max }, -RIM);
  const reachesIn = (polygon: readonly Vec3[]): boolean => within(polygon, inner).length > 0;
  if (!triangles.some(reachesIn) || openEdgesOf(triangles).some(reachesIn)) return null;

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
