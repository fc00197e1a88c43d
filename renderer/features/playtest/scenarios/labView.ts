import { hookFor, projectState, type Editor, type Tool } from '../../../editor';

/** What the Mission panel is showing. None of it is saved. */
export interface LabView {
  readonly page: 'Rules' | 'Scenario';
  /** The objective whose targets are lit. */
  readonly objectiveId: string | null;
  /** The last tool that was borrowed to pick an objective's targets. */
  readonly picker: Tool | null;
  /** The index of the chosen scenario's action that is being edited. */
  readonly actionIndex: number | null;
}

export const labViewState = projectState<LabView>({
  page: 'Rules',
  objectiveId: null,
  picker: null,
  actionIndex: null,
});
export const useLabView = hookFor(labViewState);

export function showScenarioEditor(editor: Editor, actionIndex: number | null = null): void {
  labViewState(editor).setState({ page: 'Scenario', actionIndex });
  editor.showPanel('mission');
}

export function followPlayInMissionPanel(editor: Editor): void {
  editor.play.subscribe(({ scenarioId, phase }, previous) => {
    if (phase === 'starting' && previous.phase === 'editing')
      labViewState(editor).setState({ objectiveId: null });
    if (scenarioId !== previous.scenarioId) labViewState(editor).setState({ actionIndex: null });
  });
}
