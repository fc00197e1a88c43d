import { tidy } from '../../geometry/exactMath';
import { integrityCostOf, partsOf } from '../../project/derived';
import type { Change, Draft } from '../../project/edit';
import type { Project } from '../../project/project';
import { buildingSchema } from '../../project/schema';

const DEFAULT_HEALTH = buildingSchema.parse({ id: 'any' }).totalHealth;

/** The default, or the sum of the integrity costs while that is less, so that any threshold is in reach. */
function untunedHealth(project: Project, buildingId: string): number {
  let costs = 0;
  for (const part of partsOf(project, buildingId)) {
    costs += integrityCostOf(project, part);
    if (costs >= DEFAULT_HEALTH) return DEFAULT_HEALTH;
  }
  return tidy(costs) || DEFAULT_HEALTH;
}

/** A small building's total health grows with it, until the designer gives it another value. */
export function keepHealthInReach(draft: Draft, before: Project, changes: readonly Change[]): void {
  const { project } = draft;
  const touched = new Set<string>();
  for (const { table, key } of changes) {
    if (table !== 'parts' && table !== 'links') continue;
    for (const record of [before[table].get(key), project[table].get(key)])
      if (record) touched.add(record.buildingId);
  }
  for (const id of touched) {
    const health = project.buildings.get(id)?.totalHealth;
    if (health !== (before.buildings.get(id)?.totalHealth ?? DEFAULT_HEALTH)) continue;
    if (health > DEFAULT_HEALTH || health !== untunedHealth(before, id)) continue;
    const totalHealth = untunedHealth(project, id);
    if (totalHealth !== health) draft.update('buildings', id, { totalHealth });
  }
}
