import { readFileSync } from 'node:fs';
import { readProject } from '../../shared/project/file/open/readProject';
import { actionSchema, type Action } from '../../shared/project/schema';
import { loadPhysics, Simulation, tickAt, TICKS_PER_SECOND } from '../../shared/simulation';
import { milliseconds, type Benchmark } from './figure';

const MAIN_STREET = 'sample-projects/main-street.matchwood.json';
/** On the boardwalks of the hotel, the gunsmith and the hardware store. */
const TORCHES = [
  [-56, 0.3, -8.8],
  [8, 0.3, -8.8],
  [-3, 0.3, 8.8],
];
/** Seconds: the fires have taken hold by then, and the saloon's fall is timed from there. */
const [BLAST_AT, TIMED] = [40, 10];
const MEGABYTE = 1024 * 1024;

const benchmark: Benchmark = async () => {
  await loadPhysics();
  const { project, problems } = readProject(readFileSync(MAIN_STREET, 'utf8'));
  if (!project) throw new Error(problems[0].message);
  const loaded = process.memoryUsage.rss() / MEGABYTE;
  const [{ actions: charges, viewpoint }] = project.scenarios;
  const actions: Action[] = [
    ...TORCHES.map((position) => actionSchema.parse({ type: 'ignite', position, radius: 0.6 })),
    ...charges.map((charge) => ({ ...charge, at: BLAST_AT })),
  ];
  const simulation = new Simulation(project, { seed: 1, actions, viewpoint });
  function playUntil(seconds: number): void {
    while (simulation.tick < tickAt(seconds)) {
      simulation.step();
      if (simulation.tick % 2 === 0) simulation.takeFrame();
    }
  }
  playUntil(BLAST_AT);
  const taken = milliseconds(() => playUntil(BLAST_AT + TIMED));
  const { buildings } = simulation.takeFrame();
  const burning = buildings.filter(({ integrity, collapsed }) => integrity < 1 && !collapsed);
  if (burning.length < TORCHES.length || !buildings.some(({ collapsed }) => collapsed)) {
    throw new Error('Main Street did not burn and fall as this benchmark needs.');
  }
  const tick = taken / tickAt(TIMED);
  const realTime = 1000 / TICKS_PER_SECOND;
  const peak = process.resourceUsage().maxRSS / 1024;
  return [
    {
      name: 'Main Street, three burning and one collapsing: mean tick',
      value: tick,
      unit: 'ms',
      baseline: { name: 'real time', value: realTime },
      target: { text: 'real time', met: tick <= realTime },
    },
    {
      name: 'The same: peak memory',
      value: peak,
      unit: 'MB',
      baseline: { name: 'with the project loaded', value: loaded },
      target: { text: 'under 1 GB', met: peak < 1024 },
    },
  ];
};

export default benchmark;
