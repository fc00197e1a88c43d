import { integrityCostOf } from '../../project/derived';
import type { Draft } from '../../project/edit';
import { displayName } from '../../project/project';
import { buildingSchema, type Building } from '../../project/schema';
import { suitableTotalHealth } from '../generators/totalHealth';
import type { BuildingView } from './buildingView';
import { fixBy, idsOf, type Finding } from './check';
import { formatPercent } from './wording';

/** The simulation allows this much when it compares integrity with the threshold. */
const SLACK = 1e-9;

function updateBuilding(draft: Draft, id: string, fields: Partial<Building>): void {
  draft.update('buildings', id, fields);
}

function restoreCosts(draft: Draft, ids: readonly string[]): void {
  for (const id of ids) draft.update('parts', id, { integrityCost: undefined });
}

function compromisedAtStart(building: Building): Finding {
  const { id } = building;
  const { compromiseThreshold } = buildingSchema.parse({ id });
  return {
    /** The threshold is 1. */
    code: 'compromised-at-start',
    message: `${displayName(building)} is compromised as soon as a run starts, because its threshold is 100%.`,
    subject: { kind: 'building', id },
    fix: fixBy(`Set it to ${formatPercent(compromiseThreshold)}`, updateBuilding, id, {
      compromiseThreshold,
    }),
  };
}

export function threshold({ project, building, parts, links }: BuildingView): Finding[] {
  // Without frame or panels, as in a lone crate, there is no cascade for a threshold to start.
  if (links.every(({ link }) => link.type === 'WEAK')) return [];
  if (building.compromiseThreshold + SLACK >= 1) return [compromisedAtStart(building)];
  const costs = parts.reduce((sum, part) => sum + integrityCostOf(project, part), 0);
  const lowest = 1 - costs / building.totalHealth;
  if (lowest <= building.compromiseThreshold + SLACK) return [];
  const totalHealth = suitableTotalHealth(costs);
  const label = `Set total health to ${totalHealth}`;
  return [
    {
      /** All of a building's integrity costs together cannot bring it to its threshold. */
      code: 'unreachable-threshold',
      message: `${displayName(building)} is not compromised until it has collapsed: all its parts' integrity costs together take it only to ${formatPercent(lowest)}, and its threshold is ${formatPercent(building.compromiseThreshold)}.`,
      subject: { kind: 'building', id: building.id },
      fix:
        costs > 0
          ? fixBy(label, updateBuilding, building.id, { totalHealth })
          : fixBy('Restore the usual integrity costs', restoreCosts, idsOf(parts)),
    },
  ];
}
