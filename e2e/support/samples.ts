import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { loadModels } from '../../shared/import/edits/loadModels';
import { runScenario } from '../../shared/playtest/runScenario';
import { PROJECT_EXTENSION } from '../../shared/project/schema/extensions';
import { readProject } from '../../shared/project/file/open/readProject';
import type { Project } from '../../shared/project/project';
import type { Scenario } from '../../shared/project/schema';
import { withVariant } from '../../shared/project/variants';

const FOLDER = new URL('../../sample-projects/', import.meta.url);

async function sample(name: string) {
  const file = fileURLToPath(new URL(name, FOLDER));
  const read = readProject(await readFile(file, 'utf8'));
  const models =
    read.project && (await loadModels(read.project, file, (path) => readFile(path), false));
  const problems = [...read.problems, ...(models?.problems ?? [])];
  return { name, file, project: models?.project ?? null, models: models?.contents, problems };
}

export const SAMPLES = await Promise.all(
  readdirSync(FOLDER)
    .filter((name) => name.endsWith(PROJECT_EXTENSION))
    .map(sample),
);

/** The others are fires that take minutes, and are left to `npm run test:long`. */
export function isShort({ duration }: Scenario): boolean {
  return duration <= 10;
}

/** In the base, or the variant, that each of its expectations is for. */
export function expectToPass(project: Project, scenario: Scenario): void {
  for (const variant of new Set(scenario.expect.map((one) => one.variant ?? null))) {
    const { checks } = runScenario(withVariant(project, variant), scenario);
    expect(checks).not.toEqual([]);
    expect(checks.filter((check) => !check.passed)).toEqual([]);
  }
}
