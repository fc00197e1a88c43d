import { boundsOfPoints, centreOf, type Bounds } from '../../geometry/bounds';
import { lineMeets, normalOf, type Triangle } from '../../geometry/triangleMesh';
import { AXES, cross, type Vec3 } from '../../geometry/vec3';
import { freeEdgesOf, joinedGroups } from './shells';

/** Metres. A hole this wide both ways stays open, however large the mesh. */
export const NARROWEST_HOLE = 0.04;
/** Metres. With anything nearer than this behind it, a hole is only a dent. */
export const DEEPEST_DENT = 0.5;
/** Each is tried against every triangle, and a part has too few hulls for more. */
const MOST_HOLES = 200;

/** The two axes that are square to this one. */
export function acrossOf(axis: number): number[] {
  return [(axis + 1) % 3, (axis + 2) % 3];
}

/**
 * The bounds of each hole in a face that is square to an axis. A grid of cells would step over the
 * small ones. The triangles are in the unit cube, which is `size` metres across.
 */
export function holesIn(triangles: readonly Triangle[], size: Vec3): Bounds[] {
  const faces = new Map<string, { axis: number; sign: number; triangles: Triangle[] }>();
  for (const triangle of triangles) {
    const normal = normalOf(triangle);
    const axis = normal.findIndex((share) => Math.abs(share) > 0.9999);
    if (axis < 0) continue;
    const sign = Math.sign(normal[axis]);
    const key = [axis, sign, Math.round(triangle[0][axis] * 1e4)].join();
    const face = faces.get(key) ?? { axis, sign, triangles: [] };
    faces.set(key, face);
    face.triangles.push(triangle);
  }
  const rims = [...faces.values()].flatMap(({ axis, sign, triangles: own }) =>
    joinedGroups(freeEdgesOf(own)).flatMap((rim) => {
      // A hole's rim runs the opposite way round to the face's outline.
      const area = (-sign * rim.reduce((sum, [a, b]) => sum + cross(a, b)[axis], 0)) / 2;
      const bounds = boundsOfPoints(rim.flat());
      const isWide = acrossOf(axis).every(
        (i) => (bounds.max[i] - bounds.min[i]) * size[i] >= NARROWEST_HOLE,
      );
      return area > 1e-7 && isWide ? { axis, area, bounds } : [];
    }),
  );
  const positions = triangles.flat(2);
  const mesh = { positions, indices: Array.from({ length: positions.length / 3 }, (_, i) => i) };
  return rims
    .sort((a, b) => b.area - a.area)
    .slice(0, MOST_HOLES)
    .filter(({ axis, bounds }) => {
      const centre = centreOf(bounds);
      return triangles.every(
        (_, triangle) =>
          Math.abs(lineMeets(mesh, triangle, centre, AXES[axis]) ?? Infinity) * size[axis] >
          DEEPEST_DENT,
      );
    })
    .map(({ bounds }) => bounds);
}
