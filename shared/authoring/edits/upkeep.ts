import type { Change, Draft } from '../../project/edit';
import type { IdSource } from '../../project/ids';
import type { Project } from '../../project/project';
import { keepCopiesTrue } from './prefabCopies';
import { keepFileNames } from './godotFiles';
import { keepOnePlayerStart } from './onePlayerStart';
import { refitOpenings } from './openings';
import { rehangCopies } from './rehangCopies';
import { dropDanglingSteps } from './scenarioReferences';
import { keepHealthInReach } from './untunedHealth';
import { dropDanglingOverrides } from './variants';

/** The tables whose records an objective or a scenario can name. */
const NAMEABLE = new Set<string | null>(['parts', 'joints', 'buildings']);

function countSteps({ scenarios, mission }: Project): number {
  const steps = scenarios.map(({ actions, expect }) => actions.length + expect.length);
  return steps.reduce((sum, count) => sum + count, mission.objectives.length);
}

/**
 * Restores what every edit must leave true, so that no operation has to remember to: each door,
 * window or stair has its hole, each copy of a prefab knows its parts and is linked where it is, an
 * untuned total health is in reach, no resource loses its file to another, no second player start is
 * made, and nothing names what was deleted. `changes` are the edit's, which turned `before` into the
 * draft's project.
 * Returns how many objectives, scenario steps and overrides it dropped.
 */
export function runUpkeep(
  draft: Draft,
  before: Project,
  changes: readonly Change[],
  newId: IdSource,
): number {
  const changedParts = changes.filter(({ table }) => table === 'parts').map(({ key }) => key);
  refitOpenings(draft, before, changedParts, newId);
  keepCopiesTrue(draft, before, changedParts);
  rehangCopies(draft, before, changedParts);
  keepHealthInReach(draft, before, [...changes, ...draft.changes]);
  const addsResource = changes.some(
    ({ table, before: old }) => !old && (table === 'debrisConfigs' || table === 'burnables'),
  );
  if (addsResource) keepFileNames(draft, before);
  if (changes.some(({ table }) => table === 'markers')) keepOnePlayerStart(draft, before);

  // A file can open with broken references. Until something is deleted, they are the designer's to fix.
  const deleted =
    [...changes, ...draft.changes].some(({ table, after }) => NAMEABLE.has(table) && !after) ||
    draft.project.mission.objectives.length < before.mission.objectives.length;
  const steps = countSteps(draft.project);
  if (deleted) dropDanglingSteps(draft);
  return steps - countSteps(draft.project) + dropDanglingOverrides(draft, before);
}
