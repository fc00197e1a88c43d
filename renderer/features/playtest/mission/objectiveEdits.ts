import { partsById } from '../../../../shared/authoring/edits/parts';
import { partsOf } from '../../../../shared/project/derived';
import type { Draft } from '../../../../shared/project/edit';
import { numberedId } from '../../../../shared/project/ids';
import type { Project } from '../../../../shared/project/project';
import type { Part } from '../../../../shared/project/schema';
import { objectiveSchema, type Objective } from '../../../../shared/project/schema/mission';
import { toggled, type Editor } from '../../../editor';
import { partTool } from '../../play';
import { labViewState } from '../scenarios/labView';

export interface ObjectiveKind {
  readonly label: string;
  readonly help: string;
  readonly type: Objective['type'];
  readonly target: 'parts' | 'building' | 'pair';
}

export const OBJECTIVE_KINDS: readonly ObjectiveKind[] = [
  {
    label: 'Destroy parts',
    type: 'destroy',
    target: 'parts',
    help: 'Every one must be destroyed.',
  },
  { label: 'Collapse', type: 'collapse', target: 'building', help: 'A building must come down.' },
  { label: 'Sever', type: 'sever', target: 'pair', help: 'No path may be left between two parts.' },
  { label: 'Burn', type: 'burn', target: 'building', help: 'A share of a building must burn.' },
  {
    label: 'Keep building',
    type: 'protect',
    target: 'building',
    help: 'It must not be compromised.',
  },
  { label: 'Keep parts', type: 'protect', target: 'parts', help: 'None may fall or be destroyed.' },
];

const HINTS: Record<ObjectiveKind['target'], string> = {
  parts: 'Click each part to add it or take it out. Esc when done.',
  building: 'Click any part of the building.',
  pair: 'Click a part at one end, then a part at the other.',
};

export function kindOf(objective: Objective): ObjectiveKind {
  const ofType = OBJECTIVE_KINDS.filter(({ type }) => type === objective.type);
  return ofType[objective.type === 'protect' && objective.parts ? 1 : 0];
}

export function targetsOf(project: Project, objective: Objective): string[] {
  if (objective.type === 'sever') return [objective.a, objective.b];
  if (objective.type === 'destroy') return [...objective.parts];
  const whole = objective.building === undefined ? [] : partsOf(project, objective.building);
  return [
    ...whole.map(({ id }) => id),
    ...((objective.type === 'protect' && objective.parts) || []),
  ];
}

export function putObjective(draft: Draft, objective: Objective): void {
  const { mission } = draft.project;
  const index = mission.objectives.findIndex(({ id }) => id === objective.id);
  const objectives =
    index < 0 ? [...mission.objectives, objective] : mission.objectives.with(index, objective);
  draft.set('mission', { ...mission, objectives });
}

export function removeObjective(editor: Editor, id: string): void {
  editor.edit('Delete objective', (draft) => {
    const { mission } = draft.project;
    const objectives = mission.objectives.filter((objective) => objective.id !== id);
    draft.set('mission', { ...mission, objectives });
  });
}

function objectiveWith(editor: Editor, id: string): Objective | undefined {
  return editor.project.mission.objectives.find((objective) => objective.id === id);
}

/** Makes the objective, or gives it other targets. False if the parts are too few or too many. */
function aimAt(
  editor: Editor,
  { type, target }: ObjectiveKind,
  id: string,
  parts: readonly Part[],
): boolean {
  if (target === 'pair' ? parts.length !== 2 : parts.length === 0) return false;
  const fields = {
    parts: { parts: parts.map((part) => part.id) },
    building: { building: parts[0].buildingId },
    pair: { a: parts[0].id, b: parts.at(1)?.id },
  }[target];
  const before = objectiveWith(editor, id);
  const objective = objectiveSchema.parse({ ...before, id, type, ...fields });
  editor.edit(before ? 'Change objective' : 'Add objective', (draft) =>
    putObjective(draft, objective),
  );
  return true;
}

/** Takes the selected parts if they suit, and otherwise borrows the pointer to pick some. */
export function chooseTargets(editor: Editor, kind: ObjectiveKind, existingId?: string): void {
  const id =
    existingId ?? numberedId(kind.type, (taken) => objectiveWith(editor, taken) !== undefined);
  labViewState(editor).setState({ objectiveId: id });
  if (aimAt(editor, kind, id, editor.selection.selectedParts())) return;
  let picked = new Set<string>();
  const tool = partTool(HINTS[kind.target], (_, part) => {
    const objective = objectiveWith(editor, id);
    if (kind.target === 'parts')
      picked = new Set(objective && 'parts' in objective ? objective.parts : []);
    picked = toggled(picked, part.id);
    const done = aimAt(editor, kind, id, partsById(editor.project, picked));
    if (done && kind.target !== 'parts') editor.tools.borrow(null);
  });
  labViewState(editor).setState({ picker: tool });
  editor.tools.borrow(tool);
}
