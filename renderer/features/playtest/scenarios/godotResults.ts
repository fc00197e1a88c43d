import { exportMission } from '../../../../shared/export/exportMission';
import { runInGodot } from '../../../../shared/playtest/godotScenarios';
import type { ScenarioResult } from '../../../../shared/playtest/runScenario';
import type { Project } from '../../../../shared/project/project';
import type { Scenario } from '../../../../shared/project/schema';
import { hookFor, projectState, type Editor } from '../../../editor';
import { required } from '../../files';

export interface TestedInGodot {
  readonly project: Project;
  readonly scenario: Scenario;
  readonly result: Omit<ScenarioResult, 'report'>;
  /** Whether any building caught fire. */
  readonly burnt: boolean;
}

interface GodotResults {
  readonly byId: ReadonlyMap<string, TestedInGodot>;
  /** The project whose scenarios Godot is playing. */
  readonly running: Project | null;
}

export const godotResultsState = projectState<GodotResults>({ byId: new Map(), running: null });
export const useGodotResults = hookFor(godotResultsState);

export async function testInGodot(editor: Editor): Promise<void> {
  const { project } = editor;
  const store = godotResultsState(editor);
  // Opening another project resets the state, and then the answer is not wanted.
  const isWanted = (): boolean => store.state.running === project;
  store.setState({ running: project });
  try {
    const results = await runInGodot(project, project.scenarios, (numbered, stops) => {
      const mission = exportMission(numbered);
      if ('errors' in mission) throw new Error(mission.errors[0].message);
      return required(editor.host.storage.testInGodot(mission.text, stops));
    });
    const entries = project.scenarios.map((scenario, i) => {
      const { report, ...result } = results[i];
      const burnt = Object.values(report.buildings).some(({ ignitedAt }) => ignitedAt !== null);
      return [scenario.id, { project, scenario, result, burnt }] as const;
    });
    if (isWanted()) store.setState({ byId: new Map(entries) });
  } finally {
    if (isWanted()) store.setState({ running: null });
  }
}
