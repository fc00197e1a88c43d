import { solidOf } from '../../../geometry/solid';
import { tickAt } from '../../state/clock';
import type { SimBuilding, SimLink, SimPart } from '../../state/parts';
import type { RunState } from '../../state/runState';
import { travelOf } from '../../state/stillness';
import { heldParts } from '../structure/support';

/** Metres that a loose part may have moved and still be on its nails. */
const PARTED = 0.15;
const YIELDING_TICKS = tickAt(1);

/**
 * Binds again the links that an overload has only just broken, so that they bend as hinges, and gives
 * the parts that are then in the frame. Cut clean through, a tower would slip off its stumps.
 */
export function rebindYielded(building: SimBuilding, { log }: RunState): SimPart[] {
  const isInPlace = (part: SimPart): boolean =>
    part.standing ||
    (part.state === 'loose' &&
      part.fellTick !== null &&
      travelOf(solidOf(part.authored), part, part.radius) < PARTED);
  const hasYielded = ({ brokenBy }: SimLink): boolean =>
    brokenBy !== undefined && log.tick - log.events[brokenBy].tick < YIELDING_TICKS;
  const holds = (link: SimLink): boolean =>
    (!link.broken || hasYielded(link)) && isInPlace(link.a) && isInPlace(link.b);
  const held = heldParts(building, holds);
  const parts = building.parts.filter((part) => (held.has(part) ? isInPlace(part) : part.standing));
  for (const link of parts.flatMap(({ links }) => links)) {
    if (holds(link) && held.has(link.a) && held.has(link.b)) link.broken = false;
  }
  return parts;
}
