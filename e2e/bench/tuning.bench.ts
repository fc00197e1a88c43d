import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withValues } from '../../shared/project/parameters';
import { readProject } from '../../shared/project/file/open/readProject';
import { writeProject } from '../../shared/project/file/writeProject';
import { matchwoodJson } from '../support/commandLine';
import type { Benchmark } from './figure';

/** Each is set so badly that the saloon would not fold, and may be searched over its range. */
const NUMBERS = [
  { path: 'buildings.saloon.compromiseThreshold', value: 0.05, range: '0:0.9' },
  { path: 'buildings.saloon.totalHealth', value: 900, range: '100:1000' },
  { path: 'groups.saloon:post.health', value: 400, range: '40:500' },
];

const benchmark: Benchmark = async () => {
  const { project } = readProject(await readFile('sample-projects/saloon.matchwood.json', 'utf8'));
  if (!project) throw new Error('The saloon sample has errors.');
  const folder = await mkdtemp(join(tmpdir(), 'matchwood-bench-'));
  try {
    const file = join(folder, 'saloon.matchwood.json');
    await writeFile(file, writeProject(withValues(project, NUMBERS)));
    const sets = NUMBERS.flatMap(({ path, range }) => ['--set', `${path}=${range}`]);
    const start = performance.now();
    // It exits 1, and so throws, if it finds nothing.
    const { setsTried } = await matchwoodJson('tune', file, ...sets, '--workers', '2');
    const value = (performance.now() - start) / 1000;
    const watching = setsTried * project.scenarios.reduce((sum, { duration }) => sum + duration, 0);
    return [
      {
        name: 'Find values for a saloon with three numbers badly set',
        value,
        unit: 's',
        baseline: { name: 'watching each set that it tried', value: watching },
        target: { text: 'under 2 minutes', met: value < 120 },
      },
    ];
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
};

export default benchmark;
