import { boundsOfPoints, centreOf, type Bounds } from '../../geometry/bounds';
import { clamp, tidy } from '../../geometry/exactMath';
import { toLocal, toWorld } from '../../geometry/pose';
import { combine, fromEuler, toEuler } from '../../geometry/quat';
import { solidOf, worldVertices } from '../../geometry/solid';
import { mapVec3, scale, subtract, type Vec3 } from '../../geometry/vec3';
import { integrityCostOf, linksOf, otherEnd, partsOf } from '../../project/derived';
import type { Draft } from '../../project/edit';
import { sortedById, type IdSource } from '../../project/ids';
import type { Part, PartFields } from '../../project/schema';
import { bearOnEachOther } from '../linking/bearing';
import { setLink } from './links';
import { nameStem, partNamer } from './naming';
import { deleteParts, partsById, putPart } from './parts';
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

/** What is left of the wall around the opening, in the wall's frame; null if it is not cut. */
function remainsOf(wall: Part, opening: Part): Bounds[] | null {
  const hole = boundsOfPoints(
    worldVertices(solidOf(opening)).map((vertex) => toLocal(solidOf(wall), vertex)),
  );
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

/** Replaces the wall with pieces, which share its links and its integrity cost. The first keeps its id. */
function splitWall(draft: Draft, wall: Part, remains: readonly Bounds[], newId: IdSource): Part[] {
  const links = linksOf(draft.project, wall.id);
  const cost = links.length > 0 ? integrityCostOf(draft.project, wall) : wall.integrityCost;
  const nextName = partNamer(draft.project);
  const volumeOf = ([x, y, z]: Vec3): number => x * y * z;
  const remaining = remains.reduce((sum, { min, max }) => sum + volumeOf(subtract(max, min)), 0);
  const pieces = remains.map((bounds, i): Part => {
    const size = subtract(bounds.max, bounds.min);
    const share = volumeOf(size) / remaining;
    return {
      ...wall,
      ...(i > 0 && { id: newId('wall'), name: nextName(nameStem(wall.name ?? 'Wall')) }),
      position: tidied(toWorld(solidOf(wall), centreOf(bounds))),
      size: tidied(size),
      grounded: wall.grounded && bounds.min[1] === -wall.size[1] / 2,
      mass: wall.mass && (wall.mass * volumeOf(size)) / volumeOf(wall.size),
      integrityCost: cost && tidy(cost * share),
    };
  });
  if (pieces.length === 0) deleteParts(draft, [wall.id]);
  for (const { key } of links) draft.remove('links', key);
  for (const piece of pieces) putPart(draft, piece);
  for (const { link } of links) {
    for (const neighbour of partsById(draft.project, [otherEnd(link, wall.id)])) {
      const touching = pieces.filter((piece) => bearOnEachOther(piece, neighbour));
      // A link that the designer drew across a gap is kept too.
      const heirs = bearOnEachOther(wall, neighbour) ? touching : pieces.slice(0, 1);
      for (const piece of heirs) setLink(draft, piece.id, neighbour.id, link.type);
    }
  }
  pieces.forEach((piece, i) => {
    for (const other of pieces.slice(i + 1)) {
      if (bearOnEachOther(piece, other)) setLink(draft, piece.id, other.id, 'SURFACE');
    }
  });
  return pieces;
}

/** Cuts every wall of its building that the door or window is in, and hangs it in the hole. */
export function cutWallsAround(draft: Draft, openingId: string, newId: IdSource): void {
  for (const opening of partsById(draft.project, [openingId])) {
    for (const wall of sortedById(partsOf(draft.project, opening.buildingId).filter(isWall))) {
      const remains = remainsOf(wall, opening);
      for (const piece of remains ? splitWall(draft, wall, remains, newId) : []) {
        if (bearOnEachOther(piece, opening)) setLink(draft, opening.id, piece.id, 'WEAK');
      }
    }
  }
}
