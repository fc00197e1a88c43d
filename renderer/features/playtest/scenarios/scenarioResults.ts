import type { JobResult } from '../../../../shared/playtest/jobs/job';
import { runsAlike } from '../../../../shared/playtest/staleness';
import type { Project } from '../../../../shared/project/project';
import type { Scenario } from '../../../../shared/project/schema';
import { hookFor, projectState, type Editor } from '../../../editor';
import { backgroundTask } from '../jobs/backgroundTask';

export interface Tested {
  readonly project: Project;
  readonly scenario: Scenario;
  readonly result: JobResult;
}

interface ScenarioResults {
  readonly byId: ReadonlyMap<string, Tested>;
  readonly running: ReadonlySet<string>;
}

export const scenarioResultsState = projectState<ScenarioResults>({
  byId: new Map(),
  running: new Set(),
});
export const useScenarioResults = hookFor(scenarioResultsState);

const taskOf = backgroundTask(
  (editor, busy) => busy || scenarioResultsState(editor).setState({ running: new Set() }),
);

export function isStale(
  tested: Pick<Tested, 'project' | 'scenario'>,
  project: Project,
  scenario: Scenario,
): boolean {
  return tested.scenario !== scenario || !runsAlike(tested.project, project);
}

/** Left out, all of them run. */
export function testScenarios(editor: Editor, only?: Scenario): Promise<void> {
  const project = editor.project;
  const scenarios = only ? [only] : project.scenarios;
  return taskOf(editor).start(project, (runJob) => {
    scenarioResultsState(editor).setState({
      running: new Set(scenarios.map(({ id }) => id)),
    });
    return Promise.all(
      scenarios.map(async (scenario) => {
        const result = await runJob({ scenario });
        scenarioResultsState(editor).setState(({ byId, running }) => ({
          byId: new Map(byId).set(scenario.id, { project, scenario, result }),
          running: new Set([...running].filter((id) => id !== scenario.id)),
        }));
      }),
    );
  });
}

export function cancelTests(editor: Editor): void {
  taskOf(editor).cancel();
}
