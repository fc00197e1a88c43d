import { beforeAll, describe, expect, it } from 'vitest';
import { findProblems } from '../shared/authoring/checks/findProblems';
import { loadPhysics } from '../shared/simulation';
import { expectToPass, isShort, SAMPLES } from './support/samples';

beforeAll(loadPhysics);

describe.each(SAMPLES)('$name', ({ project, problems }) => {
  it('has no problems, and has objectives and scenarios', () => {
    expect(problems).toEqual([]);
    expect(findProblems(project!)).toEqual([]);
    expect(project!.mission.objectives).not.toEqual([]);
    expect(project!.scenarios).not.toEqual([]);
  });

  it.each(project?.scenarios.filter(isShort) ?? [])('passes the scenario $id', (scenario) => {
    expectToPass(project!, scenario);
  });
});
