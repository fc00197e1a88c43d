import { hullOfPoints, type Hull } from '../../geometry/hull';
import { cross, distance, dot, length, subtract, type Vec3 } from '../../geometry/vec3';

/** A point no farther outside the hull than this share of the unit cube adds nothing to see. */
const NEGLIGIBLE = 0.002;

function highest(points: readonly Vec3[], score: (point: Vec3) => number): Vec3 {
  let best = points[0];
  let bestScore = -Infinity;
  for (const point of points) {
    const value = score(point);
    if (value > bestScore) [best, bestScore] = [point, value];
  }
  return best;
}

/** Four points that are as far from lying in one plane as a quick search finds. */
export function wideTetrahedron(points: readonly Vec3[]): Vec3[] {
  const a = highest(points, (point) => distance(point, points[0]));
  const b = highest(points, (point) => distance(point, a));
  const normalWith = (point: Vec3): Vec3 => cross(subtract(b, a), subtract(point, a));
  const c = highest(points, (point) => length(normalWith(point)));
  const normal = normalWith(c);
  return [a, b, c, highest(points, (point) => Math.abs(dot(normal, subtract(point, a))))];
}

function heightAbove({ faces }: Hull, point: Vec3): number {
  return faces.reduce((most, face) => Math.max(most, dot(face.normal, point) - face.offset), 0);
}

/**
 * At most `most` of any number of points in the unit cube, chosen to keep their convex hull and
 * its extents. Null if they lie in one plane.
 */
export function simplifyHull(points: readonly Vec3[], most: number): Vec3[] | null {
  const extremes = [0, 1, 2].flatMap((axis) =>
    [-1, 1].map((sign) => highest(points, (point) => sign * point[axis])),
  );
  let hull = hullOfPoints([...wideTetrahedron(points), ...extremes]);
  let outside = points;
  for (let round = 0; hull && hull.vertices.length < most && round < 2 * most; round++) {
    const current = hull;
    outside = outside.filter((point) => heightAbove(current, point) > NEGLIGIBLE);
    if (outside.length === 0) break;
    const farthest = highest(outside, (point) => heightAbove(current, point));
    hull = hullOfPoints([...current.vertices, farthest]);
  }
  return hull && [...hull.vertices];
}
