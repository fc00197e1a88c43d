import { overlap } from '../../geometry/bounds';
import { contactBetween } from '../../geometry/contact';
import { fromEuler, rotate } from '../../geometry/quat';
import { boundsOf, raycast, solidOf, type Placed } from '../../geometry/solid';
import type { Terrain } from '../../geometry/terrain';
import { DOWN, add, type Vec3 } from '../../geometry/vec3';
import type { Part } from '../../project/schema';
import { isKind, suggestedRole } from '../linking/suggestedType';

// Metres.
/** The floor that a person needs beyond the last step. */
export const LANDING = 0.8;
/** The room that a person takes, from the knees up. */
const BODY = { width: 0.5, from: 0.35, to: 1.7 };
/** A landing is no further than this above or below the stair's head. */
const HIGHEST_STEP = 0.3;

/** Where a stair stands: the middle of its footprint, and the turn of its foot from +X. */
export interface Flight {
  readonly position: Vec3;
  readonly yaw: number;
  readonly run: number;
  readonly rise: number;
  readonly width: number;
}

export type StairFault = 'blocked head' | 'no landing' | 'blocked foot';

/** Doors open, and furniture can be pushed aside. */
function barsTheWay(part: Part): boolean {
  return suggestedRole(part) !== 'fitting' || isKind(part, 'window') || isKind(part, 'railing');
}

/** What keeps a person from using the stair, if anything. Its foot may be entered from the side. */
export function stairFault(
  { position, yaw, run, rise, width }: Flight,
  nearby: readonly Part[],
  terrain?: Terrain,
): StairFault | undefined {
  const at = (offset: Vec3): Vec3 => add(position, rotate(fromEuler([0, yaw, 0]), offset));
  const obstacles = nearby.filter(barsTheWay);
  const isClear = ([x, y, z]: Vec3): boolean => {
    const body: Placed = {
      shape: 'box',
      position: at([x, y + (BODY.from + BODY.to) / 2, z]),
      size: [BODY.width, BODY.to - BODY.from, BODY.width],
      rotation: [0, yaw, 0],
    };
    return !obstacles.some(
      (part) =>
        overlap(boundsOf(part), boundsOf(body)) && contactBetween(solidOf(part), solidOf(body), 0),
    );
  };
  // Just clear of the stair, so that a thin wall cannot slip between the two.
  const off = BODY.width / 2 + 0.01;
  if (!isClear([-run / 2 - off, rise, 0])) return 'blocked head';

  const above = at([-(run + LANDING) / 2, rise + HIGHEST_STEP, 0]);
  const drops = obstacles.map((part) => raycast(solidOf(part), above, DOWN)?.entry);
  drops.push(terrain?.raycast(above, DOWN)?.reach);
  if (!drops.some((drop) => drop !== undefined && drop >= 0 && drop <= 2 * HIGHEST_STEP))
    return 'no landing';

  const waysIn: Vec3[] = [
    [run / 2 + off, 0, 0],
    [run / 2 - off, 0, width / 2 + off],
    [run / 2 - off, 0, -width / 2 - off],
  ];
  return waysIn.some(isClear) ? undefined : 'blocked foot';
}
