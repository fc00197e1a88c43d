import { CONNECTION_TYPES } from '../../../project/schema';
import type { Cause } from '../../state/events';
import { across, type SimBuilding, type SimLink, type SimPart } from '../../state/parts';

/** A standing part that must come loose, and the event that took its support away. */
export interface Release {
  readonly part: SimPart;
  readonly cause: Cause;
}

/** Metres. The allowance keeps a difference of exactly 1 mm level, however it was rounded. */
export const LEVEL_TOLERANCE = 0.001 + 1e-9;

type HoldTest = (link: SimLink, held: SimPart) => boolean;

const canHold: HoldTest = (link, held) => link.type !== 'WEAK' || held.role === 'fitting';

export const holdsInCascade: HoldTest = (link, held) =>
  !link.broken &&
  link.type === 'STRUCTURAL' &&
  held.authored.position[1] - across(link, held).authored.position[1] > LEVEL_TOLERANCE;

/** The latest event, from `firstEvent` on, that removed a part which held this one in the cascade. */
function lostSupport(part: SimPart, firstEvent: number): Cause {
  const holding = part.links.filter((link) => holdsInCascade(link, part));
  const latest = Math.max(-1, ...holding.map((link) => across(link, part).leftBy ?? -1));
  return latest >= firstEvent ? latest : null;
}

/** Whether a link still joins two standing parts. */
export function isSound({ a, b, broken }: SimLink): boolean {
  return !broken && a.standing && b.standing;
}

/** The grounded parts, and those with a chain to one through links that pass the test. */
export function heldParts(building: SimBuilding, holds: (link: SimLink) => boolean): Set<SimPart> {
  const held = new Set(building.parts.filter((part) => part.authored.grounded));
  for (const holder of held) {
    for (const link of holder.links) {
      const part = across(link, holder);
      if (canHold(link, part) && holds(link)) held.add(part);
    }
  }
  return held;
}

/**
 * For each part that has just lost its way to the ground, the loss that cut that way. It follows the
 * ways that there were before `firstEvent` outward from what still stands, so that it never names
 * something that only hung from the part. Ways with fewer losses come first, and then shorter ones.
 */
function cutsIn(held: ReadonlySet<SimPart>, firstEvent: number): Map<SimPart, Cause> {
  const isNew = (event: Cause | undefined): event is number => (event ?? -1) >= firstEvent;
  const cuts = new Map<SimPart, Cause>();
  const roots = [...held].filter((part) => part.standing || isNew(part.leftBy));
  type Step = readonly [SimPart, Cause];
  let ways = roots.filter((part) => part.standing).map((part): Step => [part, null]);
  let withOneMore = roots.filter((part) => !part.standing).map((part): Step => [part, part.leftBy]);
  for (; ways.length + withOneMore.length > 0; [ways, withOneMore] = [withOneMore, []]) {
    for (const [holder, cut] of ways) {
      if (cuts.has(holder)) continue;
      cuts.set(holder, cut);
      for (const type of CONNECTION_TYPES) {
        for (const link of holder.links) {
          const part = across(link, holder);
          if (link.type !== type || cuts.has(part) || !canHold(link, part)) continue;
          const loss = link.broken ? link.brokenBy : part.leftBy;
          if (!link.broken && part.standing) ways.push([part, cut]);
          else if (isNew(loss) && (part.standing || isNew(part.leftBy)))
            withOneMore.push([part, loss]);
        }
      }
    }
  }
  return cuts;
}

/** The standing parts that nothing holds. Those of a collapse are left to their hinges. */
export function floating(building: SimBuilding, firstNewEvent: number): Release[] {
  const fixed = building.parts.filter((part) => part.standing && !part.body);
  if (fixed.every(({ authored }) => authored.grounded)) return [];
  const held = heldParts(building, isSound);
  const loose = fixed.filter((part) => !held.has(part));
  if (loose.length === 0) return [];
  const cuts = cutsIn(held, firstNewEvent);
  return loose.map((part) => ({ part, cause: cuts.get(part) ?? null }));
}

/** Ungrounded parts with no STRUCTURAL link down to a standing part. */
export function nextWave(building: SimBuilding, firstNewEvent: number): Release[] {
  const isHeld = (part: SimPart): boolean =>
    part.authored.grounded ||
    part.links.some((link) => across(link, part).standing && holdsInCascade(link, part));
  return building.parts
    .filter((part) => part.standing && !isHeld(part))
    .map((part) => ({
      part,
      cause: lostSupport(part, firstNewEvent) ?? building.compromisedBy,
    }));
}
