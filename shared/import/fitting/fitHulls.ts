import { boundsOfPoints, centreOf, cornersOf, type Bounds } from '../../geometry/bounds';
import { clamp } from '../../geometry/exactMath';
import { volumeAndCentroid } from '../../geometry/hull';
import { offsetHullOf } from '../../geometry/shapes';
import {
  clipPolygon,
  normalOf,
  trianglesOf,
  type Triangle,
  type TriangleMesh,
} from '../../geometry/triangleMesh';
import { AXES, cross, dot, mapVec3, scale, subtract, ZERO, type Vec3 } from '../../geometry/vec3';
import { cellsIn, convexRegionsOf, type Region } from './convexRegions';
import { simplifyHull } from './simplifyHull';
import { solidCellsOf, type SolidCells } from './solidCells';

/** A box's two opposite corners, or a convex hull's corners, in the cube from −0.5 to 0.5. */
export type FittedHull = readonly Vec3[];

const MOST_POINTS = 24;
/** A hull that fills this share of its bounds is taken as a box. */
const BOX_LIKE = 0.93;
/** Points are rounded to this many steps across the cube, which keeps the project file readable. */
const STEPS = 10_000;
/** A sheet is given this share of the cube as thickness. */
const THINNEST = 0.006;
/** A mesh of more separate shells than this, or with a larger one, is not fitted shell by shell. */
const MOST_SHELLS = 24;
const MOST_SHELL_TRIANGLES = 600;
/** How far a convex shell's corners may lie in front of its faces. */
const BULGE = 0.004;

function rounded(point: Vec3): Vec3 {
  // Adding 0 turns −0 into 0, as saving would.
  return mapVec3(point, (value) => clamp(Math.round(value * STEPS) / STEPS, -0.5, 0.5) + 0);
}

function boxOf({ min, max }: Bounds): FittedHull {
  const middle = mapVec3(centreOf({ min, max }), (at) =>
    clamp(at, THINNEST / 2 - 0.5, 0.5 - THINNEST / 2),
  );
  return [
    mapVec3(min, (low, axis) => Math.min(low, middle[axis] - THINNEST / 2)),
    mapVec3(max, (high, axis) => Math.max(high, middle[axis] + THINNEST / 2)),
  ].map(rounded);
}

/** The convex hull of any number of points, with few corners. */
export function hullAround(points: readonly Vec3[], most = MOST_POINTS): FittedHull {
  const distinct = [...new Map(points.map(rounded).map((point) => [point.join(), point])).values()];
  const bounds = boundsOfPoints(distinct);
  const size = subtract(bounds.max, bounds.min);
  if (Math.min(...size) < THINNEST) return boxOf(bounds);
  // A sloping sheet has no hull until it is given a thickness.
  const corners =
    simplifyHull(distinct, most) ??
    simplifyHull(
      distinct.flatMap((point) =>
        AXES.map((axis) => rounded(subtract(point, scale(axis, THINNEST)))),
      ),
      most,
    );
  const measured = corners && offsetHullOf(corners);
  const isBox =
    !measured || volumeAndCentroid(measured.hull).volume > BOX_LIKE * size[0] * size[1] * size[2];
  return isBox || !corners ? boxOf(bounds) : corners;
}

/** The groups of triangles that share corners. */
function shellsOf(triangles: readonly Triangle[]): Triangle[][] {
  const leaders = new Map<string, string>();
  const leaderOf = (key: string): string => {
    let leader = key;
    for (let next; (next = leaders.get(leader)) !== undefined;) leader = next;
    if (leader !== key) leaders.set(key, leader);
    return leader;
  };
  const keys = triangles.map((triangle) => triangle.map((corner) => rounded(corner).join()));
  for (const [first, ...others] of keys) {
    for (const other of others)
      if (leaderOf(other) !== leaderOf(first)) leaders.set(leaderOf(other), leaderOf(first));
  }
  const shells = new Map<string, Triangle[]>();
  triangles.forEach((triangle, i) => {
    const shell = shells.get(leaderOf(keys[i][0])) ?? [];
    shells.set(leaderOf(keys[i][0]), shell);
    shell.push(triangle);
  });
  return [...shells.values()];
}

/** Whether it is convex and closed, or nearly, so that its hull is its shape. */
function isConvexSolid(shell: readonly Triangle[]): boolean {
  if (shell.length > MOST_SHELL_TRIANGLES) return false;
  const corners = shell.flat();
  const isOutermost = (triangle: Triangle): boolean => {
    const normal = normalOf(triangle);
    const heights = corners.map((corner) => dot(subtract(corner, triangle[0]), normal));
    return Math.min(Math.max(...heights), -Math.min(...heights)) <= BULGE;
  };
  const measured = shell.every(isOutermost) && offsetHullOf(hullAround(corners));
  if (!measured) return false;
  const { offset } = measured;
  const enclosed = shell.reduce((sum, triangle) => {
    const [a, b, c] = triangle.map((corner) => subtract(corner, offset));
    return sum + dot(a, cross(b, c)) / 6;
  }, 0);
  return Math.abs(enclosed) > 0.8 * volumeAndCentroid(measured.hull).volume;
}

/** The hull of what the mesh has in a region: its surface there, and the region's corners that are inside it. */
function hullIn(
  region: Region,
  cells: SolidCells,
  triangles: readonly Triangle[],
  alone: boolean,
): FittedHull {
  const { cuts, strides, solid } = cells;
  const [min, max] = [region.from, region.to].map((ends) =>
    mapVec3(ZERO, (_, axis) => cuts[axis][ends[axis]]),
  );
  const isFull = [...cellsIn(cells, region)].every(([cell]) => solid[cell]);
  const isThick = region.to.map((end, axis) => end - region.from[axis] > 1);
  if (isFull && isThick.every(Boolean)) return boxOf({ min, max });
  // Shrunk a little, to leave out a neighbour's face that lies on the cut. A lone layer may be a sheet on the cut.
  const clipped = (margins: readonly number[]): Vec3[] =>
    triangles.flatMap((triangle) =>
      AXES.reduce<Vec3[]>(
        (polygon, normal, axis) =>
          clipPolygon(
            clipPolygon(polygon, normal, max[axis] - margins[axis]),
            scale(normal, -1),
            -min[axis] - margins[axis],
          ),
        [...triangle],
      ),
    );
  const surface = alone ? triangles.flat() : clipped([2e-4, 2e-4, 2e-4]);
  const lastCells = {
    min: region.from as unknown as Vec3,
    max: mapVec3(ZERO, (_, axis) => region.to[axis] - 1),
  };
  const filled = cornersOf(lastCells).map(
    (place) => solid[dot(place, strides as unknown as Vec3)] === 1,
  );
  const corners = alone ? [] : cornersOf({ min, max }).filter((_, i) => filled[i]);
  const snapped = surface.map((point) =>
    mapVec3(
      point,
      (at, axis) => [min[axis], max[axis]].find((end) => Math.abs(end - at) < 3e-4) ?? at,
    ),
  );
  return snapped.length + corners.length >= 4
    ? hullAround([...snapped, ...corners])
    : boxOf({ min, max });
}

/** A few convex hulls that follow a mesh in the cube from −0.5 to 0.5, and leave its holes open. */
export function fitHulls(mesh: TriangleMesh): FittedHull[] {
  const triangles = trianglesOf(mesh);
  const shells = triangles.length <= MOST_SHELLS * MOST_SHELL_TRIANGLES ? shellsOf(triangles) : [];
  if (shells.length > 0 && shells.length <= MOST_SHELLS && shells.every(isConvexSolid))
    return shells.map((shell) => hullAround(shell.flat()));
  const cells = solidCellsOf(triangles);
  const regions = convexRegionsOf(cells);
  if (regions.length === 0) return [hullAround(triangles.flat())];
  return regions.map((region) => hullIn(region, cells, triangles, regions.length === 1));
}
