import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scenarioSchema } from '../../shared/project/schema';
import { matchwoodJson } from '../support/commandLine';
import { median, type Benchmark } from './figure';

const SCENARIOS = ['three-sticks', 'two-sticks', 'stray-shots'];
const RANGE = 'buildings.saloon.compromiseThreshold=0.1:0.9:0.1';
const VALUES = 9;
const SEEDS = 4;
const ROUNDS = 3;
const LEAST_SHARE = 0.9;

/** The whole commands, one a file and all at once, with starting Node and its workers. */
async function secondsToSweep(
  files: readonly string[],
  seeds: number,
  workers: number,
): Promise<number> {
  const options = ['--set', RANGE, '--seeds', `${seeds}`, '--workers', `${workers}`];
  const start = performance.now();
  await Promise.all(files.map((file) => matchwoodJson('sweep', file, ...options)));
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
    // The second file's seeds follow on from the first's, so that both ways make the same runs.
    const files = await Promise.all(
      [0, SEEDS / 2].map(async (skipped) => {
        const file = join(folder, `from-${skipped}.matchwood.json`);
        const later = scenarios.map((scenario) => ({ ...scenario, seed: scenario.seed + skipped }));
        await writeFile(file, JSON.stringify({ ...saloon, scenarios: later }));
        return file;
      }),
    );
    const times = { pooled: [] as number[], apart: [] as number[] };
    for (let round = 0; round < ROUNDS; round++) {
      times.pooled.push(await secondsToSweep([files[0]], SEEDS, 2));
      times.apart.push(await secondsToSweep(files, SEEDS / 2, 1));
    }
    const [onTwo, apart] = [median(times.pooled), median(times.apart)];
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
        baseline: { name: 'two processes, with half the seeds each', value: apart },
        target: { text: `${100 * LEAST_SHARE}% as fast`, met: apart / onTwo >= LEAST_SHARE },
      },
    ];
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
};

export default benchmark;
