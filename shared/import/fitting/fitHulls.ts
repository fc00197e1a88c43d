import { boundsOfPoints, centreOf, cornersOf, expand, type Bounds } from '../../geometry/bounds';
import { clamp } from '../../geometry/exactMath';
import { volumeAndCentroid } from '../../geometry/hull';
import { offsetHullOf } from '../../geometry/shapes';
import { contains, solidOf } from '../../geometry/solid';
import {
  clipPolygon,
  normalOf,
  trianglesOf,
  type Triangle,
  type TriangleMesh,
} from '../../geometry/triangleMesh';
import { AXES, cross, dot, mapVec3, scale, subtract, ZERO, type Vec3 } from '../../geometry/vec3';
import { MOST_HULLS } from '../../project/schema';
import { cellsIn, emptyCells, extentOf, type Region, type SolidCells } from './cellGrid';
import { convexRegionsOf } from './convexRegions';
import { holesIn } from './holes';
import { opennessOf, SHEET_THICKNESS, sheetCellsOf } from './sheets';
import { joinedGroups } from './shells';
import { simplifyHull } from './simplifyHull';
import { solidCellsOf } from './solidCells';

/** A box's two opposite corners, or a convex hull's corners, in the cube from −0.5 to 0.5. */
export type FittedHull = readonly Vec3[];

/** What the designer should know of a fit: an opening is `blocked`, or else see `opennessOf`. */
export type Remark = 'blocked' | 'hollow' | 'doubtful';

export interface Fit {
  readonly hulls: readonly FittedHull[];
  readonly remarks: readonly Remark[];
}

export const MOST_POINTS = 24;
/** A hull that fills this share of its bounds is taken as a box. */
const BOX_LIKE = 0.93;
/** Points are rounded to this many steps across the cube, which keeps the project file readable. */
const STEPS = 10_000;
/** A sheet is given this share of the cube as thickness. */
const THINNEST = 0.006;
/** Anything thinner than this share is a sheet. */
const FLAT = 0.0007;
/** A mesh of more separate shells than this, or with a larger one, is not fitted shell by shell. */
const MOST_SHELLS = 24;
const MOST_SHELL_TRIANGLES = 600;
/** How far a convex shell's corners may lie in front of its faces. */
const BULGE = 0.004;

export function rounded(point: Vec3): Vec3 {
  // Adding 0 turns −0 into 0, as saving would.
  return mapVec3(point, (value) => clamp(Math.round(value * STEPS) / STEPS, -0.5, 0.5) + 0);
}

function boxOf({ min, max }: Bounds): FittedHull {
  const middle = mapVec3(centreOf({ min, max }), (at) =>
    clamp(at, THINNEST / 2 - 0.5, 0.5 - THINNEST / 2),
  );
  const isFlat = (axis: number): boolean => max[axis] - min[axis] < FLAT;
  return [
    mapVec3(min, (low, axis) => (isFlat(axis) ? middle[axis] - THINNEST / 2 : low)),
    mapVec3(max, (high, axis) => (isFlat(axis) ? middle[axis] + THINNEST / 2 : high)),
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

function boundsOfRegion({ cuts }: SolidCells, region: Region): Bounds {
  const [min, max] = [region.from, region.to].map((ends) =>
    mapVec3(ZERO, (_, axis) => cuts[axis][ends[axis]]),
  );
  return { min, max };
}

function isFull(cells: SolidCells, region: Region): boolean {
  return [...cellsIn(cells, region)].every(([cell]) => cells.solid[cell]);
}

/** The corners of what the triangles have within the bounds. */
function surfaceIn({ min, max }: Bounds, triangles: readonly Triangle[]): Vec3[] {
  return triangles.flatMap((triangle) =>
    AXES.reduce<Vec3[]>(
      (polygon, normal, axis) =>
        clipPolygon(clipPolygon(polygon, normal, max[axis]), scale(normal, -1), -min[axis]),
      [...triangle],
    ),
  );
}

/** The hull of the planes in a region of a hollow mesh. */
function sheetIn(region: Region, cells: SolidCells, triangles: readonly Triangle[]): FittedHull {
  const bounds = boundsOfRegion(cells, region);
  const isLayer = cells.size.some(
    (metres, axis) => extentOf(cells, region, axis) * metres < 1.01 * SHEET_THICKNESS,
  );
  const surface =
    isLayer && isFull(cells, region) ? [] : surfaceIn(expand(bounds, 1e-5), triangles);
  return surface.length >= 3 ? hullAround(surface) : boxOf(bounds);
}

/** The hull of what the mesh has in a region: its surface there, and the region's corners that are inside it. */
function hullIn(
  region: Region,
  cells: SolidCells,
  triangles: readonly Triangle[],
  alone: boolean,
): FittedHull {
  const [{ strides, solid }, { min, max }] = [cells, boundsOfRegion(cells, region)];
  const isThick = region.to.every((end, axis) => end - region.from[axis] > 1);
  if (isThick && isFull(cells, region)) return boxOf({ min, max });
  // Shrunk a little, to leave out a neighbour's face that lies on the cut.
  const surface = alone ? triangles.flat() : surfaceIn(expand({ min, max }, -2e-4), triangles);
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

function coversAny(hulls: readonly FittedHull[], holes: readonly Bounds[]): boolean {
  const solid = solidOf({ shape: 'box', hulls, position: ZERO, rotation: ZERO, size: [1, 1, 1] });
  return holes.some((hole) => contains(solid, centreOf(hole), 1e-4));
}

/**
 * A few convex hulls that follow a mesh, and leave its holes open. The mesh is in the cube from
 * −0.5 to 0.5, which is `size` metres across.
 */
export function fitHulls(mesh: TriangleMesh, size: Vec3): Fit {
  const triangles = trianglesOf(mesh);
  const holes = holesIn(triangles, size);
  const openness = opennessOf(triangles, size, holes);
  const remarks = openness ? [openness] : [];
  const isHollow = openness === 'hollow';
  const isFew = !isHollow && triangles.length <= MOST_SHELLS * MOST_SHELL_TRIANGLES;
  const shells = isFew ? joinedGroups(triangles) : [];
  if (shells.length > 0 && shells.length <= MOST_SHELLS && shells.every(isConvexSolid))
    return { hulls: shells.map((shell) => hullAround(shell.flat())), remarks };
  const cells = isHollow
    ? sheetCellsOf(triangles, size, holes)
    : solidCellsOf(triangles, emptyCells(triangles, size, holes));
  const { regions, isBlocked } = convexRegionsOf(cells, MOST_HULLS);
  const hulls = regions.map((region) =>
    isHollow
      ? sheetIn(region, cells, triangles)
      : hullIn(region, cells, triangles, regions.length === 1),
  );
  if (hulls.length === 0) hulls.push(hullAround(triangles.flat()));
  return {
    hulls,
    remarks: isBlocked || coversAny(hulls, holes) ? [...remarks, 'blocked'] : remarks,
  };
}
