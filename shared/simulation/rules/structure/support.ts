import type { Cause } from '../../state/events';
import { connectedGroups } from '../../state/groups';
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

const holdsWhileSound: HoldTest = (link, held) => !link.broken && canHold(link, held);

export const holdsInCascade: HoldTest = (link, held) =>
  !link.broken &&
  link.type === 'STRUCTURAL' &&
  held.authored.position[1] - across(link, held).authored.position[1] > LEVEL_TOLERANCE;

/** The latest event, from `firstEvent` on, that removed something which held one of these parts. */
function lostSupport(parts: readonly SimPart[], holds: HoldTest, firstEvent: number): Cause {
  let latest = -1;
  for (const part of parts) {
    for (const link of part.links) {
      if (holds(link, part)) latest = Math.max(latest, across(link, part).leftBy ?? -1);
      else if (canHold(link, part)) latest = Math.max(latest, link.brokenBy ?? -1);
    }
  }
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

/** The standing parts that nothing holds. Those of a collapse are left to their hinges. */
export function floating(building: SimBuilding, firstNewEvent: number): Release[] {
  const standing = building.parts.filter((part) => part.standing && !part.body);
  const held = heldParts(building, isSound);
  return connectedGroups(standing.filter((part) => !held.has(part))).flatMap((group) => {
    const groupCause = lostSupport(group, holdsWhileSound, firstNewEvent);
    return group.map((part) => ({
      part,
      cause: lostSupport([part], holdsWhileSound, firstNewEvent) ?? groupCause,
    }));
  });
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
      cause: lostSupport([part], holdsInCascade, firstNewEvent) ?? building.compromisedBy,
    }));
}
