import { create } from 'zustand';
import { showPanel } from '../../chrome/docking';
import { usePlay } from '../../play/playStore';
import type { Tool } from '../../tools/tool';

/** What the Mission panel is showing. None of it is saved. */
export interface LabView {
  readonly page: 'Rules' | 'Scenario';
  /** The objective whose targets are lit. */
  readonly objectiveId: string | null;
  /** The tool that was last lent the pointer to pick an objective's targets. */
  readonly picker: Tool | null;
  /** The index of the chosen scenario's action that is being edited. */
  readonly actionIndex: number | null;
}

export const useLabView = create<LabView>(() => ({
  page: 'Rules',
  objectiveId: null,
  picker: null,
  actionIndex: null,
}));

export function showScenarioEditor(actionIndex: number | null = null): void {
  useLabView.setState({ page: 'Scenario', actionIndex });
  showPanel('mission');
}

usePlay.subscribe(({ scenarioId, phase }, previous) => {
  if (phase === 'starting' && previous.phase === 'editing')
    useLabView.setState({ objectiveId: null });
  if (scenarioId !== previous.scenarioId) useLabView.setState({ actionIndex: null });
});
