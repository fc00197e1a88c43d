import { resourceIdOf } from '../../project/derived';
import type { Draft } from '../../project/edit';
import type { Project } from '../../project/project';
import { fixBy, type Finding } from './check';
import { partCountsByMaterial } from './materialUse';

/** About how many parts one stick of dynamite destroys. */
const PARTS_IN_A_BLAST = 12;

function setCounts(draft: Draft, id: string, fragmentCountRange: readonly [number, number]): void {
  draft.update('debrisConfigs', id, { fragmentCountRange });
}

function setBudget(draft: Draft, bodyBudget: number): void {
  draft.set('settings', { ...draft.project.settings, bodyBudget });
}

/** Thinning out a whole collapse is the budget's job. It is a problem when one blast overruns it. */
export function debrisOverBudget(project: Project): Finding[] {
  const { bodyBudget } = project.settings;
  // A budget of 0 turns debris off on purpose.
  if (bodyBudget === 0) return [];
  const partCounts = new Map<string, number>();
  for (const [material, count] of partCountsByMaterial(project)) {
    const id = resourceIdOf(project, material, 'debris');
    if (id !== null) partCounts.set(id, (partCounts.get(id) ?? 0) + count);
  }
  return [...partCounts].flatMap(([id, count]): Finding[] => {
    const [least, most] = project.debrisConfigs.get(id)?.fragmentCountRange ?? [0, 0];
    const fragments = (Math.min(count, PARTS_IN_A_BLAST) * (least + most)) / 2;
    if (fragments <= bodyBudget) return [];
    const [low, high] = [least, most].map((end) => Math.floor((end * bodyBudget) / fragments));
    return [
      {
        /**
         * Twelve parts, about one blast's worth, would on average leave more fragments than
         * `bodyBudget`.
         */
        code: 'debris-over-budget',
        message: `One blast can ask the debris config "${id}" for about ${Math.ceil(fragments)} fragments, and the body budget is ${bodyBudget}.`,
        subject: { kind: 'debrisConfigs', id },
        fix:
          high > 0
            ? fixBy(`Leave ${low} to ${high} fragments`, setCounts, id, [low, high])
            : fixBy(`Raise the budget to ${Math.ceil(fragments)}`, setBudget, Math.ceil(fragments)),
      },
    ];
  });
}
