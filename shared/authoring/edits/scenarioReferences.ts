import type { Draft } from '../../project/edit';
import type { Expectation, Scenario } from '../../project/schema';

/** Takes out of every scenario the steps that name a part, joint or building that is gone. */
export function dropDanglingSteps(draft: Draft): void {
  const { parts, joints, buildings, scenarios } = draft.project;

  function surviving(expectation: Expectation): Expectation[] {
    const { part, joint, building } = expectation;
    if (part !== undefined && !parts.has(part)) return [];
    if (joint !== undefined && !joints.has(joint)) return [];
    if (building !== undefined && !buildings.has(building)) return [];
    if (!expectation.parts) return [expectation];
    const left = expectation.parts.filter((id) => parts.has(id));
    return left.length > 0 ? [{ ...expectation, parts: left }] : [];
  }

  draft.set(
    'scenarios',
    scenarios.map((scenario) => ({
      ...scenario,
      actions: scenario.actions.filter((action) => !('part' in action) || parts.has(action.part)),
      expect: scenario.expect.flatMap(surviving),
    })),
  );
}

export function countSteps(scenarios: readonly Scenario[]): number {
  return scenarios.reduce((sum, { actions, expect }) => sum + actions.length + expect.length, 0);
}
