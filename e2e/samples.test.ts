import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { findProblems } from '../shared/authoring/checks/findProblems';
import { runScenario } from '../shared/playtest/runScenario';
import { readProject } from '../shared/project/file/readProject';
import { PROJECT_EXTENSION } from '../shared/project/extensions';
import { loadPhysics } from '../shared/simulation/physics';

const FOLDER = new URL('../sample-projects/', import.meta.url);
const SAMPLES = readdirSync(FOLDER).filter((name) => name.endsWith(PROJECT_EXTENSION));

beforeAll(loadPhysics);

describe.each(SAMPLES)('%s', (name) => {
  const { project, problems } = readProject(readFileSync(new URL(name, FOLDER), 'utf8'));

  it('has no problems, and has scenarios', () => {
    expect(problems).toEqual([]);
    expect(findProblems(project!)).toEqual([]);
    expect(project!.scenarios).not.toEqual([]);
  });

  it.each([...(project?.scenarios ?? [])])('passes the scenario $id', (scenario) => {
    const { checks } = runScenario(project!, scenario);
    expect(checks).not.toEqual([]);
    expect(checks.filter((check) => !check.passed)).toEqual([]);
  });
});
