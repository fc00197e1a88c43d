import type { Cause, IntegrityLoss } from '../../state/events';
import { totalMass, type SimBuilding } from '../../state/parts';
import type { RunState } from '../../state/runState';

/** Allows for rounding in a sum that should land exactly on a threshold. */
const ALLOWANCE = 1e-9;

function hasCollapsed(building: SimBuilding, collapsedShare: number): boolean {
  const fabric = building.parts.filter((part) => part.role !== 'fitting');
  const ungrounded = fabric.filter((part) => !part.authored.grounded);
  const counted = ungrounded.length > 0 ? ungrounded : fabric;
  if (counted.length === 0) return false;
  const fallen = totalMass(counted.filter((part) => !part.standing));
  return fallen / totalMass(counted) >= collapsedShare - ALLOWANCE;
}

function integrityFromHealth(building: SimBuilding): number {
  let lost = 0;
  for (const part of building.parts) {
    lost += part.integrityCost * (part.standing ? 1 - part.health / part.authored.health : 1);
  }
  return Math.max(0, 1 - lost / building.authored.totalHealth);
}

/** The loss of the part that cost most, or the hardest hit on it if it still stands. */
function costliest(losses: readonly IntegrityLoss[], { town }: RunState): Cause {
  const costs = new Map<string, number>();
  for (const { part, cost } of losses) costs.set(part, (costs.get(part) ?? 0) + cost);
  if (costs.size === 0) return null;
  const [id] = [...costs].reduce((a, b) => (b[1] > a[1] ? b : a));
  const own = losses.filter(({ part }) => part === id);
  return town.partsById.get(id)?.leftBy ?? own.reduce((a, b) => (b.cost > a.cost ? b : a)).cause;
}

/** For a building that collapses by losing parts that cost it nothing. */
function heaviestLoss({ parts }: SimBuilding): Cause {
  const lost = parts.filter(({ leftBy, role }) => leftBy !== null && role !== 'fitting');
  return lost.length > 0 ? lost.reduce((a, b) => (b.mass > a.mass ? b : a)).leftBy : null;
}

/** Brings a building's integrity up to date, and announces what changed. */
export function updateIntegrity(building: SimBuilding, state: RunState): void {
  const { log, gameplay } = state;
  const losses = building.losses.splice(0);
  if (building.collapsed) return;
  const { id, compromiseThreshold } = building.authored;
  const collapsed = hasCollapsed(building, gameplay.collapsedShare);
  const integrity = collapsed ? 0 : integrityFromHealth(building);
  let cause = costliest(losses, state) ?? heaviestLoss(building);
  if (integrity !== building.integrity) {
    building.integrity = integrity;
    cause = log.emit({ type: 'integrity_changed', building: id, integrity, losses }, cause);
  }
  if (!building.compromised && integrity <= compromiseThreshold + ALLOWANCE) {
    building.compromisedTick = log.tick;
    building.compromisedBy = log.emit({ type: 'structure_compromised', building: id }, cause);
  }
  if (collapsed) {
    building.collapsedTick = log.tick;
    log.emit({ type: 'structure_collapsed', building: id }, building.compromisedBy);
  }
}
