import { create } from 'zustand';
import { showPanel } from '../../chrome/docking';
import { usePlay } from '../../play/playStore';

/** What the Mission panel is showing. None of it is saved. */
export interface LabView {
  readonly page: 'Rules' | 'Scenario';
  /** The objective whose targets are lit. */
  readonly objectiveId: string | null;
  /** The index of the chosen scenario's action that is being edited. */
  readonly actionIndex: number | null;
}

export const useLabView = create<LabView>(() => ({
  page: 'Rules',
  objectiveId: null,
  actionIndex: null,
}));

export function showScenarioEditor(actionIndex: number | null = null): void {
  useLabView.setState({ page: 'Scenario', actionIndex });
  showPanel('mission');
}

usePlay.subscribe(({ scenarioId }, previous) => {
  if (scenarioId !== previous.scenarioId) useLabView.setState({ actionIndex: null });
});
