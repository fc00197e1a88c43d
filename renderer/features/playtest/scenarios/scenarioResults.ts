import { create } from 'zustand';
import type { JobResult } from '../../../../shared/playtest/jobs/job';
import { runsAlike } from '../../../../shared/playtest/staleness';
import type { Project } from '../../../../shared/project/project';
import type { Scenario } from '../../../../shared/project/schema';
import { BackgroundTask } from '../../../play/backgroundTask';
import { currentProject, onProjectChange } from '../../../stores/document';

export interface Tested {
  readonly project: Project;
  readonly scenario: Scenario;
  readonly result: JobResult;
}

interface ScenarioResults {
  readonly byId: ReadonlyMap<string, Tested>;
  readonly running: ReadonlySet<string>;
}

export const useScenarioResults = create<ScenarioResults>(() => ({
  byId: new Map(),
  running: new Set(),
}));

const task = new BackgroundTask(
  (busy) => busy || useScenarioResults.setState({ running: new Set() }),
);

export function isStale(tested: Tested, project: Project, scenario: Scenario): boolean {
  return tested.scenario !== scenario || !runsAlike(tested.project, project);
}

export function testScenarios(): Promise<void> {
  const project = currentProject();
  return task.start(project, (runJob) => {
    useScenarioResults.setState({ running: new Set(project.scenarios.map(({ id }) => id)) });
    return Promise.all(
      project.scenarios.map(async (scenario) => {
        const result = await runJob({ scenario });
        useScenarioResults.setState(({ byId, running }) => ({
          byId: new Map(byId).set(scenario.id, { project, scenario, result }),
          running: new Set([...running].filter((id) => id !== scenario.id)),
        }));
      }),
    );
  });
}

export function cancelTests(): void {
  task.cancel();
}

onProjectChange((_, changes) => {
  if (changes) return;
  task.cancel();
  useScenarioResults.setState({ byId: new Map() });
});
