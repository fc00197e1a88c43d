import { unionOf } from '../../geometry/bounds';
import { clamp } from '../../geometry/exactMath';
import type { Placed } from '../../geometry/solid';
import { distance } from '../../geometry/vec3';
import { canOpen, partsOf } from '../../project/derived';
import { sameValue } from '../../project/equality';
import { sortedById } from '../../project/ids';
import type { Project } from '../../project/project';
import type { Part } from '../../project/schema';
import { isKind } from '../linking/suggestedType';
import { boundsInFrameOf, filling, isFloor, isWall } from './slabs';

/** Metres that a stairwell leaves clear above the treads. */
const HEADROOM = 2.2;
/** Metres between the two jambs of a doorway, or the two stringers of a stair. */
const WIDEST_PAIR = 4;

/** The room that a door, a window, a pair of swing doors or a stair needs. */
export interface Hole {
  /** The door or window, the two jambs or the two stringers. */
  readonly makers: readonly Part[];
  readonly box: Placed;
  readonly cuts: (slab: Part) => boolean;
}

export function makesHole(part: Part): boolean {
  return canOpen(part) || isKind(part, 'jamb') || isKind(part, 'stringer');
}

/** A stringer climbs toward its own −X, unless it has been mirrored. */
export function isMirrored({ points = [] }: Part): boolean {
  const [headX] = points.reduce((a, b) => (b[1] > a[1] ? b : a), [-1, -1, 0]);
  return headX >= 0;
}

/** The other jamb of a doorway, or the other stringer of a stair. */
export function partnerOf(project: Project, part: Part): Part | undefined {
  const apart = (other: Part): number => distance(other.position, part.position);
  const alike = partsOf(project, part.buildingId).filter(
    (other) =>
      other.id !== part.id &&
      other.kind === part.kind &&
      other.group === part.group &&
      sameValue(other.rotation, part.rotation) &&
      apart(other) <= WIDEST_PAIR,
  );
  return sortedById(alike).sort((a, b) => apart(a) - apart(b))[0];
}

/** Null for a jamb or a stringer that has lost its partner. */
export function holeOf(project: Project, part: Part): Hole | null {
  if (canOpen(part)) return { makers: [part], box: part, cuts: isWall };
  const partner = partnerOf(project, part);
  if (!partner) return null;
  const makers = sortedById([part, partner]);
  const { min, max } = unionOf(makers.map((maker) => boundsInFrameOf(part, maker)));
  const upright = { shape: 'box', rotation: part.rotation } as const;
  if (isKind(part, 'jamb'))
    return { makers, box: { ...upright, ...filling(part, { min, max }) }, cuts: isWall };
  const [run, rise] = part.size;
  const open = run * clamp(HEADROOM / rise, 0, 1);
  const [from, to] = isMirrored(part) ? [max[0] - open, max[0]] : [min[0], min[0] + open];
  const well = {
    min: [from, max[1] - Math.min(HEADROOM, rise / 2), min[2]],
    max: [to, max[1], max[2]],
  } as const;
  return { makers, box: { ...upright, ...filling(part, well) }, cuts: isFloor };
}
