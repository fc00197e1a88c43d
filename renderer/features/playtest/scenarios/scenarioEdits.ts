import { changeScenario } from '../../../../shared/authoring/edits/scenarios';
import { scenarioIdFor } from '../../../../shared/playtest/proposeScenario';
import type { Draft } from '../../../../shared/project/edit';
import { displayName } from '../../../../shared/project/project';
import {
  actionSchema,
  scenarioSchema,
  type Action,
  type Scenario,
} from '../../../../shared/project/schema';
import { usePlay, useProject, type ActionInput, type Editor } from '../../../editor';
import { labViewState } from './labView';

/** Seconds. */
const FIRST_ACTION_AT = 0.5;

/** The scenario that Play would start, which is also the one being edited. */
export function chosenScenario(editor: Editor): Scenario | undefined {
  return editor.project.scenarios.find(({ id }) => id === editor.play.state.scenarioId);
}

export function useChosenScenario(): Scenario | undefined {
  const scenarioId = usePlay((state) => state.scenarioId);
  return useProject(({ scenarios }) => scenarios.find(({ id }) => id === scenarioId));
}

export function putAction(draft: Draft, id: string, index: number, action: Action): void {
  changeScenario(draft, id, ({ actions }) => ({ actions: actions.with(index, action) }));
}

/** Adds it with an id made from its name, and chooses it. */
export function addScenario(
  editor: Editor,
  name: string,
  like: Partial<Scenario> = {},
  also?: (draft: Draft) => void,
): void {
  const id = scenarioIdFor(editor.project, name);
  const scenario = scenarioSchema.parse({ ...like, id, name });
  editor.edit('Add scenario', (draft) => {
    draft.set('scenarios', [...draft.project.scenarios, scenario]);
    also?.(draft);
  });
  editor.play.setState({ scenarioId: id });
}

export function duplicateScenario(editor: Editor, scenario: Scenario): void {
  addScenario(editor, `${displayName(scenario)} copy`, scenario);
}

export function removeScenario(editor: Editor, { id }: Scenario): void {
  const others = editor.project.scenarios.filter((scenario) => scenario.id !== id);
  editor.edit('Delete scenario', (draft) => draft.set('scenarios', others));
}

/** Adds it to the chosen scenario, at the time of its latest action. */
export function addAction(editor: Editor, input: ActionInput): void {
  const scenario = chosenScenario(editor);
  if (!scenario) return;
  const at = scenario.actions.reduce((latest, action) => Math.max(latest, action.at), 0);
  const first = Math.min(FIRST_ACTION_AT, scenario.duration / 2);
  const action = actionSchema.parse({ ...input, at: scenario.actions.length > 0 ? at : first });
  editor.edit('Add action', (draft) =>
    changeScenario(draft, scenario.id, ({ actions }) => ({ actions: [...actions, action] })),
  );
  labViewState(editor).setState({ actionIndex: scenario.actions.length });
}

export function removeAction(editor: Editor, { id }: Scenario, index: number): void {
  editor.edit('Delete action', (draft) =>
    changeScenario(draft, id, ({ actions }) => ({ actions: actions.toSpliced(index, 1) })),
  );
  labViewState(editor).setState({ actionIndex: null });
}
