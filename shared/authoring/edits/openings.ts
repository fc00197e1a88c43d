import { boundsOfPoints, centreOf, unionOf, type Bounds } from '../../geometry/bounds';
import { clamp, tidy } from '../../geometry/exactMath';
import { toLocal, toWorld } from '../../geometry/pose';
import { combine, fromEuler, toEuler } from '../../geometry/quat';
import { volumeOf } from '../../geometry/shapes';
import { solidOf, worldVertices } from '../../geometry/solid';
import { mapVec3, scale, subtract, type Vec3 } from '../../geometry/vec3';
import { canOpen, integrityCostOf, linksOf, otherEnd, partsOf } from '../../project/derived';
import type { Draft } from '../../project/edit';
import { sortedById, type IdSource } from '../../project/ids';
import { linkKey, type Project } from '../../project/project';
import type { Part, PartFields } from '../../project/schema';
import { bearOnEachOther } from '../linking/bearing';
import { setLink } from './links';
import { nameStem, partNamer } from './naming';
import { partsById } from './parts';
import { replaceWalls } from './replaceWalls';
import { tidied } from './transform';

/** Metres. A strip of wall narrower than this is not worth a part. */
const SLIVER = 0.02;
const THICKEST_WALL = 0.6;
const NARROWEST_WALL = 0.35;

/** The local axis that a wall runs along; its thickness is on the other level one. */
function runOf(wall: PartFields): 0 | 2 {
  return wall.size[0] >= wall.size[2] ? 0 : 2;
}

/** An upright slab. Without a kind, its proportions decide. */
export function isWall(part: PartFields): boolean {
  const upright = part.shape === 'box' && part.rotation[0] === 0 && part.rotation[2] === 0;
  if (part.kind !== undefined) return upright && part.kind === 'wall';
  const run = runOf(part);
  return (
    upright &&
    part.size[2 - run] <= THICKEST_WALL &&
    Math.min(part.size[run], part.size[1]) >= NARROWEST_WALL
  );
}

/** A door or window set into the wall at `point`: a door stands on the wall's foot. */
export function setIntoWall(opening: PartFields, wall: PartFields, point: Vec3): PartFields {
  const solid = solidOf(wall);
  const run = runOf(wall);
  const local = toLocal(solid, point);
  const within = (value: number, room: number): number =>
    room >= 0 ? clamp(value, -room / 2, room / 2) : value;
  const headroom = wall.size[1] - opening.size[1];
  const height = opening.kind === 'door' ? -headroom / 2 : within(local[1], headroom);
  const centre = mapVec3(local, (value, axis) => {
    if (axis === 1) return height;
    return axis === run ? within(value, wall.size[run] - opening.size[0]) : 0;
  });
  const rotation = combine(solid.rotation, fromEuler([0, run === 0 ? 0 : 90, 0]));
  return {
    ...opening,
    position: tidied(toWorld(solid, centre)),
    rotation: tidied(toEuler(rotation)),
  };
}

function boundsInFrameOf(wall: Part, part: Part): Bounds {
  return boundsOfPoints(
    worldVertices(solidOf(part)).map((vertex) => toLocal(solidOf(wall), vertex)),
  );
}

/** What is left of the wall around the opening, in the wall's frame; null if it is not cut. */
function remainsOf(wall: Part, opening: Part): Bounds[] | null {
  const hole = boundsInFrameOf(wall, opening);
  let rest: Bounds = { min: scale(wall.size, -0.5), max: scale(wall.size, 0.5) };
  const run = runOf(wall);
  const shared = mapVec3(
    rest.max,
    (half, axis) => Math.min(half, hole.max[axis]) - Math.max(-half, hole.min[axis]),
  );
  if (shared[run] < SLIVER / 4 || shared[1] < SLIVER / 4 || shared[2 - run] <= 1e-4) return null;

  const pieces: Bounds[] = [];
  for (const axis of [run, 1]) {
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

function costOf(project: Project, wall: Part): number | undefined {
  return linksOf(project, wall.id).length > 0 ? integrityCostOf(project, wall) : wall.integrityCost;
}

/** Replaces the wall with pieces, which share its integrity cost. The largest keeps its id. */
function splitWall(draft: Draft, wall: Part, remains: readonly Bounds[], newId: IdSource): Part[] {
  const cost = costOf(draft.project, wall);
  const nextName = partNamer(draft.project);
  const volumeIn = ({ min, max }: Bounds): number =>
    volumeOf({ ...wall, size: subtract(max, min) });
  const remaining = remains.reduce((sum, bounds) => sum + volumeIn(bounds), 0);
  const pieces = remains
    .toSorted((a, b) => volumeIn(b) - volumeIn(a))
    .map((bounds, i): Part => ({
      ...wall,
      ...(i > 0 && { id: newId('wall'), name: nextName(nameStem(wall.name ?? 'Wall')) }),
      position: tidied(toWorld(solidOf(wall), centreOf(bounds))),
      size: tidied(subtract(bounds.max, bounds.min)),
      grounded: wall.grounded && bounds.min[1] === -wall.size[1] / 2,
      mass: wall.mass && (wall.mass * volumeIn(bounds)) / volumeOf(wall),
      integrityCost: cost && tidy((cost * volumeIn(bounds)) / remaining),
    }));
  replaceWalls(draft, [wall], pieces);
  return pieces;
}

/** Cuts every wall of its building that the door or window is in, and hangs it in the hole. */
function cutWallsAround(draft: Draft, openingId: string, newId: IdSource): void {
  for (const opening of partsById(draft.project, [openingId])) {
    for (const wall of sortedById(partsOf(draft.project, opening.buildingId).filter(isWall))) {
      const remains = remainsOf(wall, opening);
      for (const piece of remains ? splitWall(draft, wall, remains, newId) : []) {
        if (bearOnEachOther(piece, opening)) setLink(draft, opening.id, piece.id, 'WEAK');
      }
    }
  }
}

/** Joins the pieces round the place where an opening was, if with it they make one plain slab. */
function healAround(draft: Draft, opening: Part, walls: readonly Part[]): void {
  const [largest] = sortedById(walls).sort((a, b) => volumeOf(b) - volumeOf(a));
  const run = runOf(largest);
  const faceOf = ({ min, max }: Bounds): number => (max[run] - min[run]) * (max[1] - min[1]);
  const pieces = walls.map((wall) => boundsInFrameOf(largest, wall));
  const hole = boundsInFrameOf(largest, opening);
  const slab = unionOf(pieces);
  const size = subtract(slab.max, slab.min);
  const filled = pieces.reduce((sum, piece) => sum + faceOf(piece), faceOf(hole));
  const isSlab = Math.abs(size[2 - run] - largest.size[2 - run]) < SLIVER / 4;
  const isAlike = walls.every(({ material }) => material === largest.material);
  if (!isSlab || !isAlike || Math.abs(filled - faceOf(slab)) > SLIVER * size[run]) return;
  const cost = walls.reduce((sum, wall) => sum + (costOf(draft.project, wall) ?? 0), 0);
  replaceWalls(draft, walls, [
    {
      ...largest,
      position: tidied(toWorld(solidOf(largest), centreOf(slab))),
      size: tidied(size),
      grounded: walls.some(({ grounded }) => grounded),
      mass: largest.mass && (largest.mass * volumeOf({ ...largest, size })) / volumeOf(largest),
      integrityCost: tidy(cost),
    },
  ]);
}

function wallsLinkedTo(project: Project, { id }: Part): Part[] {
  const others = linksOf(project, id).map(({ link }) => otherEnd(link, id));
  return partsById(project, others).filter(isWall);
}

/**
 * `ids` are the parts that changed since `before`. Each door or window among them that moved
 * without its wall closes the hole that it left, and cuts a new one.
 */
export function refitOpenings(
  draft: Draft,
  before: Project,
  ids: Iterable<string>,
  newId: IdSource,
): void {
  const changed = new Set(ids);
  const placing = ({ position, rotation, size }: Part): string =>
    String([position, rotation, size]);
  const strays = sortedById(partsById(draft.project, changed).filter(canOpen)).filter((opening) => {
    const was = before.parts.get(opening.id);
    if (was && placing(was) === placing(opening)) return false;
    return !wallsLinkedTo(draft.project, opening).some(({ id }) => changed.has(id));
  });
  for (const was of partsById(
    before,
    strays.map(({ id }) => id),
  )) {
    const walls = wallsLinkedTo(draft.project, was);
    for (const wall of walls) draft.remove('links', linkKey(was.id, wall.id));
    if (walls.length > 1) healAround(draft, was, walls);
  }
  for (const { id } of strays) cutWallsAround(draft, id, newId);
}
