import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { runScenario } from '../../shared/playtest/runScenario';
import { PROJECT_EXTENSION } from '../../shared/project/schema/extensions';
import { readProject } from '../../shared/project/file/open/readProject';
import type { Project } from '../../shared/project/project';
import type { Scenario } from '../../shared/project/schema';

const FOLDER = new URL('../../sample-projects/', import.meta.url);

export const SAMPLES = readdirSync(FOLDER)
  .filter((name) => name.endsWith(PROJECT_EXTENSION))
  .map((name) => ({ name, ...readProject(readFileSync(new URL(name, FOLDER), 'utf8')) }));

/** The others are fires that take minutes, and are left to `npm run test:long`. */
export function isShort({ duration }: Scenario): boolean {
  return duration <= 10;
}

export function expectToPass(project: Project, scenario: Scenario): void {
  const { checks } = runScenario(project, scenario);
  expect(checks).not.toEqual([]);
  expect(checks.filter((check) => !check.passed)).toEqual([]);
}
