import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { PROJECT_EXTENSION } from '../shared/project/extensions';
import { readProject } from '../shared/project/file/readProject';
import { tickAt } from '../shared/simulation/clock';
import { loadPhysics } from '../shared/simulation/physics';
import { reportAfter } from '../shared/simulation/testing/runs';

const FOLDER = new URL('../sample-projects/', import.meta.url);
const SAMPLES = readdirSync(FOLDER).filter((name) => name.endsWith(PROJECT_EXTENSION));

beforeAll(loadPhysics);

it.each(SAMPLES)('%s stands untouched for ten minutes with no damage', (name) => {
  const project = readProject(readFileSync(new URL(name, FOLDER), 'utf8')).project!;
  const { parts } = reportAfter(project, [], tickAt(600));
  for (const { id, health } of project.parts.values()) {
    expect(parts[id], id).toMatchObject({ health, fellAt: null, destroyedAt: null });
  }
});
