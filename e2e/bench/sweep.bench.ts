import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scenarioSchema } from '../../shared/project/schema';
import { matchwoodJson } from '../support/commandLine';
import type { Benchmark } from './figure';

const SCENARIOS = ['three-sticks', 'two-sticks', 'stray-shots'];
const RANGE = 'buildings.saloon.compromiseThreshold=0.1:0.9:0.1';
const VALUES = 9;
const SEEDS = 3;

/** The whole command, with starting Node and its workers. */
async function secondsToSweep(file: string, workers: number): Promise<number> {
  const start = performance.now();
  await matchwoodJson(
    'sweep',
    file,
    '--set',
    RANGE,
    '--seeds',
    `${SEEDS}`,
    '--workers',
    `${workers}`,
  );
  return (performance.now() - start) / 1000;
}

const benchmark: Benchmark = async () => {
  const saloon = JSON.parse(await readFile('sample-projects/saloon.matchwood.json', 'utf8'));
  const scenarios = scenarioSchema
    .array()
    .parse(saloon.scenarios)
    .filter(({ id }) => SCENARIOS.includes(id));
  const watching = VALUES * SEEDS * scenarios.reduce((sum, { duration }) => sum + duration, 0);
  const folder = await mkdtemp(join(tmpdir(), 'matchwood-bench-'));
  try {
    const file = join(folder, 'saloon.matchwood.json');
    await writeFile(file, JSON.stringify({ ...saloon, scenarios }));
    const onOne = await secondsToSweep(file, 1);
    const onTwo = await secondsToSweep(file, 2);
    const measured = { value: onTwo, unit: 's' };
    return [
      {
        ...measured,
        name: `Sweep the saloon: ${VALUES} values × ${scenarios.length} scenarios × ${SEEDS} seeds`,
        baseline: { name: 'watching it', value: watching },
        target: { text: '10 times faster', met: watching / onTwo >= 10 },
      },
      {
        ...measured,
        name: 'The same sweep on two workers',
        baseline: { name: 'one worker', value: onOne },
        target: { text: '1.7 times faster', met: onOne / onTwo >= 1.7 },
      },
    ];
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
};

export default benchmark;
