import { beforeAll, describe, expect, it } from 'vitest';
import { exportMission } from '../shared/export/exportMission';
import { runScenario } from '../shared/playtest/runScenario';
import { readProject } from '../shared/project/file/open/readProject';
import { loadPhysics, tickAt } from '../shared/simulation';
import { reportAfter } from '../shared/simulation/testing/runs';
import { expectToPass, isShort, SAMPLES } from './support/samples';

beforeAll(loadPhysics);

describe.each(SAMPLES)('$name', (sample) => {
  const project = sample.project!;

  it('stands untouched for ten minutes with no damage', () => {
    const { parts } = reportAfter(project, [], tickAt(600));
    for (const { id, health } of project.parts.values()) {
      expect(parts[id], id).toMatchObject({ health, fellAt: null, destroyedAt: null });
    }
  });

  it('runs the same from its exported mission', () => {
    const mission = readProject(exportMission(project).text!).project!;
    const scenario = project.scenarios.find(isShort)!;
    expect(runScenario(mission, scenario).report.hash).toBe(
      runScenario(project, scenario).report.hash,
    );
  });

  it.each(project.scenarios.filter((one) => !isShort(one)))(
    'passes the scenario $id',
    (scenario) => {
      expectToPass(project, scenario);
    },
  );
});
