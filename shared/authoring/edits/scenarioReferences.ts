import type { Draft } from '../../project/edit';
import type { Project } from '../../project/project';
import type { Action, Expectation } from '../../project/schema';
import type { Objective } from '../../project/schema/mission';

/** False for an action that names a part or a building that the project lacks. */
export function canPerform({ parts, buildings }: Project, action: Action): boolean {
  if ('building' in action) return buildings.has(action.building);
  return !('part' in action) || parts.has(action.part);
}

function survivingObjective({ parts, buildings }: Project, objective: Objective): Objective[] {
  const partsLeft = (ids: readonly string[] = []): string[] => ids.filter((id) => parts.has(id));
  switch (objective.type) {
    case 'sever':
      return parts.has(objective.a) && parts.has(objective.b) ? [objective] : [];
    case 'destroy': {
      const left = partsLeft(objective.parts);
      return left.length > 0 ? [{ ...objective, parts: left }] : [];
    }
    case 'protect': {
      const left = partsLeft(objective.parts);
      const building = buildings.get(objective.building ?? '')?.id;
      if (building === undefined && left.length === 0) return [];
      return [{ ...objective, building, parts: left.length > 0 ? left : undefined }];
    }
    default:
      return buildings.has(objective.building) ? [objective] : [];
  }
}

/** Takes out the objectives and the scenarios' steps that name something that is gone. */
export function dropDanglingSteps(draft: Draft): void {
  const { parts, joints, buildings, scenarios, mission } = draft.project;
  const objectives = mission.objectives.flatMap((one) => survivingObjective(draft.project, one));
  draft.set('mission', { ...mission, objectives });

  function surviving(expectation: Expectation): Expectation[] {
    const { part, joint, building, objective } = expectation;
    if (objective !== undefined && !objectives.some(({ id }) => id === objective)) return [];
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
      actions: scenario.actions.filter((action) => canPerform(draft.project, action)),
      expect: scenario.expect.flatMap(surviving),
    })),
  );
}
