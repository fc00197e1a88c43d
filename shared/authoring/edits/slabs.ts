import { boundsOfPoints, centreOf, unionOf, type Bounds } from '../../geometry/bounds';
import { tidy } from '../../geometry/exactMath';
import { toLocal, toWorld } from '../../geometry/pose';
import { volumeOf } from '../../geometry/shapes';
import { solidOf, worldVertices, type Placed } from '../../geometry/solid';
import { mapVec3, scale, subtract, type Vec3 } from '../../geometry/vec3';
import { integrityCostOf, linksOf } from '../../project/derived';
import type { Draft } from '../../project/edit';
import { sortedById, type IdSource } from '../../project/ids';
import type { Project } from '../../project/project';
import type { Part, PartFields } from '../../project/schema';
import { nameStem, partNamer } from './naming';
import { replaceWalls } from './replaceWalls';
import { tidied } from './transform';

/** Metres. A strip narrower than this is not worth a part. */
const SLIVER = 0.02;
const THICKEST_WALL = 0.6;
const NARROWEST_WALL = 0.35;

/** The local axis that a wall runs along; its thickness is on the other level one. */
export function runOf(wall: PartFields): 0 | 2 {
  return wall.size[0] >= wall.size[2] ? 0 : 2;
}

/** An artist's mesh is not one, since it cannot be cut. */
function isUprightBox({ shape, rotation, hulls, module }: PartFields): boolean {
  return shape === 'box' && !hulls && !module && rotation[0] === 0 && rotation[2] === 0;
}

/** An upright slab. Without a kind, its proportions decide. */
export function isWall(part: PartFields): boolean {
  if (part.kind !== undefined) return isUprightBox(part) && part.kind === 'wall';
  const run = runOf(part);
  return (
    isUprightBox(part) &&
    part.size[2 - run] <= THICKEST_WALL &&
    Math.min(part.size[run], part.size[1]) >= NARROWEST_WALL
  );
}

/** A level slab: a floor or a flat roof. */
export function isFloor(part: PartFields): boolean {
  return isUprightBox(part) && (part.kind === 'floor' || part.kind === 'roof');
}

/** A slab's local axes: the two in its face, in the order in which it is cut, and then its thickness. */
function axesOf(slab: Part): [number, number, number] {
  return isFloor(slab) ? [0, 2, 1] : [runOf(slab), 1, 2 - runOf(slab)];
}

export function boundsInFrameOf(frame: Placed, placed: Placed): Bounds {
  return boundsOfPoints(
    worldVertices(solidOf(placed)).map((vertex) => toLocal(solidOf(frame), vertex)),
  );
}

/** The position and size of what fills these bounds, which are in the frame of a part. */
export function filling(frame: Placed, bounds: Bounds): Pick<Placed, 'position' | 'size'> {
  return {
    position: tidied(toWorld(solidOf(frame), centreOf(bounds))),
    size: tidied(subtract(bounds.max, bounds.min)),
  };
}

/** What is left of the slab around the opening, in the slab's frame; null if it is not cut. */
function remainsOf(slab: Part, opening: Placed): Bounds[] | null {
  const hole = boundsInFrameOf(slab, opening);
  let rest: Bounds = { min: scale(slab.size, -0.5), max: scale(slab.size, 0.5) };
  const [u, v, through] = axesOf(slab);
  const shared = mapVec3(
    rest.max,
    (half, axis) => Math.min(half, hole.max[axis]) - Math.max(-half, hole.min[axis]),
  );
  if (shared[u] < SLIVER / 4 || shared[v] < SLIVER / 4 || shared[through] <= 1e-4) return null;

  const pieces: Bounds[] = [];
  for (const axis of [u, v]) {
    const at = (corner: Vec3, level: number): Vec3 =>
      mapVec3(corner, (value, i) => (i === axis ? level : value));
    const [low, high] = [
      Math.max(rest.min[axis], hole.min[axis]),
      Math.min(rest.max[axis], hole.max[axis]),
    ];
    if (low - rest.min[axis] >= SLIVER) pieces.push({ min: rest.min, max: at(rest.max, low) });
    if (rest.max[axis] - high >= SLIVER) pieces.push({ min: at(rest.min, high), max: rest.max });
    rest = { min: at(rest.min, low), max: at(rest.max, high) };
  }
  return pieces;
}

function costOf(project: Project, slab: Part): number | undefined {
  return linksOf(project, slab.id).length > 0 ? integrityCostOf(project, slab) : slab.integrityCost;
}

/**
 * Replaces a wall or floor with the pieces round a hole, which share its integrity cost. The largest
 * keeps its id. Gives none if the hole misses it.
 */
export function cutHole(draft: Draft, slab: Part, hole: Placed, newId: IdSource): Part[] {
  const remains = remainsOf(slab, hole);
  if (!remains) return [];
  const cost = costOf(draft.project, slab);
  const nextName = partNamer(draft.project);
  const stem = nameStem(slab.name ?? (isFloor(slab) ? 'Floor' : 'Wall'));
  const volumeIn = ({ min, max }: Bounds): number =>
    volumeOf({ ...slab, size: subtract(max, min) });
  const remaining = remains.reduce((sum, bounds) => sum + volumeIn(bounds), 0);
  const pieces = remains
    .toSorted((a, b) => volumeIn(b) - volumeIn(a))
    .map((bounds, i): Part => ({
      ...slab,
      ...(i > 0 && { id: newId(slab.kind ?? 'wall'), name: nextName(stem) }),
      ...filling(slab, bounds),
      grounded: slab.grounded && bounds.min[1] === -slab.size[1] / 2,
      mass: slab.mass && (slab.mass * volumeIn(bounds)) / volumeOf(slab),
      integrityCost: cost && tidy((cost * volumeIn(bounds)) / remaining),
    }));
  replaceWalls(draft, [slab], pieces);
  return pieces;
}

/** Joins the pieces round the place where a hole was, if with it they make one plain slab. */
export function closeHole(draft: Draft, opening: Placed, around: readonly Part[]): void {
  if (around.length < 2) return;
  const [largest] = sortedById(around).sort((a, b) => volumeOf(b) - volumeOf(a));
  const [u, v, through] = axesOf(largest);
  const faceOf = ({ min, max }: Bounds): number => (max[u] - min[u]) * (max[v] - min[v]);
  const pieces = around.map((piece) => boundsInFrameOf(largest, piece));
  const slab = unionOf(pieces);
  const { position, size } = filling(largest, slab);
  const hole = boundsInFrameOf(largest, opening);
  const filled = pieces.reduce((sum, piece) => sum + faceOf(piece), faceOf(hole));
  const isSlab = Math.abs(size[through] - largest.size[through]) < SLIVER / 4;
  const isAlike = around.every(({ material }) => material === largest.material);
  if (!isSlab || !isAlike || Math.abs(filled - faceOf(slab)) > SLIVER * size[u]) return;
  const cost = around.reduce((sum, piece) => sum + (costOf(draft.project, piece) ?? 0), 0);
  replaceWalls(draft, around, [
    {
      ...largest,
      position,
      size,
      grounded: around.some(({ grounded }) => grounded),
      mass: largest.mass && (largest.mass * volumeOf({ ...largest, size })) / volumeOf(largest),
      integrityCost: tidy(cost),
    },
  ]);
}
