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

/** Brings a building's integrity up to date, and announces what changed. */
export function updateIntegrity(building: SimBuilding, { log, gameplay }: RunState): void {
  if (building.collapsed) return;
  const { id, compromiseThreshold } = building.authored;
  const collapsed = hasCollapsed(building, gameplay.collapsedShare);
  const integrity = collapsed ? 0 : integrityFromHealth(building);
  let cause = collapsed ? building.lastLoss : building.weakenedBy;
  if (integrity !== building.integrity) {
    building.integrity = integrity;
    cause = log.emit({ type: 'integrity_changed', building: id, integrity }, cause);
  }
  if (!building.compromised && integrity <= compromiseThreshold + ALLOWANCE) {
    building.compromisedTick = log.tick;
    building.compromisedBy = log.emit({ type: 'structure_compromised', building: id }, cause);
  }
  if (collapsed) {
    building.collapsedTick = log.tick;
    log.emit({ type: 'structure_collapsed', building: id }, building.lastLoss);
  }
}
