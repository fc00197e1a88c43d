import { expand, overlap } from '../../geometry/bounds';
import { contactBetween } from '../../geometry/contact';
import { clamp } from '../../geometry/exactMath';
import { toLocal, toWorld } from '../../geometry/pose';
import { combine, fromEuler, toEuler } from '../../geometry/quat';
import { boundsOf, solidOf } from '../../geometry/solid';
import { mapVec3, type Vec3 } from '../../geometry/vec3';
import { canOpen, linksOf, otherEnd, partsOf } from '../../project/derived';
import type { Draft } from '../../project/edit';
import { sortedById, type IdSource } from '../../project/ids';
import { linkKey, type Project } from '../../project/project';
import type { Part, PartFields } from '../../project/schema';
import { bearOnEachOther, TOUCHING } from '../linking/bearing';
import { holeOf, makesHole, type Hole } from './holes';
import { setLink } from './links';
import { partsById } from './parts';
import { relink, unlinkParted } from './relink';
import { closeHole, cutHole, isFloor, isWall, runOf } from './slabs';
import { tidied } from './transform';
import { carryTrim, trimOf } from './trim';

export { isWall };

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

/** The slabs of its building that the hole is in or beside. */
function slabsAt(project: Project, { makers, box, cuts }: Hole): Part[] {
  const reach = expand(boundsOf(box), TOUCHING);
  const parts = partsOf(project, makers[0].buildingId);
  return sortedById(parts.filter((part) => cuts(part) && overlap(boundsOf(part), reach)));
}

function linkedTo(project: Project, { id }: Part): Part[] {
  return partsById(
    project,
    linksOf(project, id).map(({ link }) => otherEnd(link, id)),
  );
}

/** What frames the hole. A door or window is linked to all of that, and a stair or a jamb is not. */
function slabsAround(project: Project, hole: Hole): Part[] {
  const [maker] = hole.makers;
  if (canOpen(maker)) return linkedTo(project, maker).filter(isWall);
  return slabsAt(project, hole).filter(
    (slab) => (contactBetween(solidOf(slab), solidOf(hole.box), TOUCHING)?.area ?? 0) > 0,
  );
}

/** Cuts every slab that the hole is in. What makes a hole in a wall is hung in it. */
function cutAround(draft: Draft, hole: Hole, newId: IdSource): void {
  for (const slab of slabsAt(draft.project, hole)) {
    for (const piece of cutHole(draft, slab, hole.box, newId).filter((one) => !isFloor(one))) {
      for (const maker of hole.makers)
        if (bearOnEachOther(piece, maker)) setLink(draft, maker.id, piece.id, 'WEAK');
    }
  }
}

/** Unlinks what made the hole from the slabs round it, and joins those up. */
function closeUp(draft: Draft, hole: Hole): void {
  const slabs = slabsAround(draft.project, hole);
  for (const slab of slabs)
    for (const maker of hole.makers) draft.remove('links', linkKey(maker.id, slab.id));
  closeHole(draft, hole.box, slabs);
}

function placing({ position, rotation, size }: Part): string {
  return String([position, rotation, size]);
}

/**
 * `ids` are the parts that changed since `before`. Each door, window or stair among them that moved
 * without its wall or floor closes the hole that it left, takes its trim along, and cuts a new hole.
 */
export function refitOpenings(
  draft: Draft,
  before: Project,
  ids: Iterable<string>,
  newId: IdSource,
): void {
  const { project } = draft;
  const changed = new Set(ids);
  const strays = new Map<string, Hole>();
  for (const part of sortedById(partsById(project, changed).filter(makesHole))) {
    const was = before.parts.get(part.id);
    const hole = was && placing(was) === placing(part) ? null : holeOf(project, part);
    if (hole && !slabsAround(project, hole).some(({ id }) => changed.has(id)))
      strays.set(hole.makers[0].id, hole);
  }
  const moved: string[] = [];
  for (const [id, { makers }] of strays) {
    const was = before.parts.get(id);
    const old = was && holeOf(before, was);
    if (old) closeUp(draft, old);
    if (!canOpen(makers[0])) {
      const carried = makers.flatMap((maker) => [maker, ...linkedTo(project, maker)]);
      moved.push(...carried.map((part) => part.id).filter((one) => changed.has(one)));
    } else if (was) {
      const trim = trimOf(before, was).filter((part) => !changed.has(part.id));
      carryTrim(draft, trim, was, makers[0]);
      unlinkParted(draft, [id], (_, other) => changed.has(other));
      moved.push(...trim.map((part) => part.id));
    }
  }
  // Before the cuts, which hand each slab's links on to the pieces that still touch.
  if (moved.length > 0) relink(draft, moved);
  for (const hole of strays.values()) cutAround(draft, hole, newId);
}
