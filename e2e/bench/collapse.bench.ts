import { readFileSync } from 'node:fs';
import { PhysicsPipeline } from '@dimforge/rapier3d-deterministic-compat';
import { generateHouse } from '../../shared/authoring/generators/generateHouse';
import { Draft } from '../../shared/project/edit';
import { readProject } from '../../shared/project/file/open/readProject';
import { writeProject } from '../../shared/project/file/writeProject';
import type { Project } from '../../shared/project/project';
import { loadPhysics, Simulation, tickAt, type SimulationOptions } from '../../shared/simulation';
import { median, milliseconds, type Benchmark } from './figure';

const SALOON = 'sample-projects/saloon.matchwood.json';
const SECONDS = 6;
const REPEATS = 3;
const HOUSES = 90;

function read(text: string): Project {
  const { project, problems } = readProject(text);
  if (!project) throw new Error(problems[0].message);
  return project;
}

/** Small houses in rows, 14 m apart, the nearest beside the saloon. */
function amongHouses(saloon: Project): Project {
  const draft = new Draft(saloon);
  let count = 0;
  for (let i = 0; i < HOUSES; i++) {
    const centre = [14 * (i % 10) - 63, -14 * (1 + Math.floor(i / 10))] as const;
    const options = { centre, width: 4, depth: 4, bayWidth: 4, storeys: 1, porch: false };
    generateHouse(draft, options, (stem) => `town-${stem}-${count++}`);
  }
  return draft.project;
}

/** Milliseconds for the ticks of one run, and for the engine's steps within them. */
function timeRun(project: Project, options: SimulationOptions): { whole: number; engine: number } {
  const simulation = new Simulation(project, options);
  const original = Object.getOwnPropertyDescriptors(PhysicsPipeline.prototype).step;
  let engine = 0;
  PhysicsPipeline.prototype.step = function (...given) {
    engine += milliseconds(() => original.value?.apply(this, given));
  };
  const whole = milliseconds(() => {
    while (simulation.tick < tickAt(SECONDS)) simulation.step();
  });
  Object.defineProperty(PhysicsPipeline.prototype, 'step', original);
  simulation.dispose();
  return { whole, engine };
}

function longestTick(project: Project, options: SimulationOptions): number {
  const simulation = new Simulation(project, options);
  const times = Array.from({ length: tickAt(SECONDS) }, () =>
    milliseconds(() => simulation.step()),
  );
  simulation.dispose();
  return Math.max(...times);
}

/** From a project that has just been read, so nothing about it is cached. */
function timeStart(text: string): { reading: number; starting: number } {
  const before = performance.now();
  const project = read(text);
  const reading = performance.now() - before;
  const starting = milliseconds(() => {
    const simulation = new Simulation(project, { seed: 1 });
    simulation.step();
    simulation.dispose();
  });
  return { reading, starting };
}

const collapse: Benchmark = async () => {
  await loadPhysics();
  const saloon = read(readFileSync(SALOON, 'utf8'));
  const scenario = saloon.scenarios.find(({ id }) => id === 'three-sticks');
  if (!scenario) throw new Error(`${SALOON} has no scenario "three-sticks".`);
  // A building that an objective names is never baked.
  const scenery = { ...saloon, mission: { ...saloon.mission, objectives: [] } };
  const town = amongHouses(saloon);
  const townText = writeProject(town);
  timeRun(saloon, scenario);
  const afar = { ...scenario, viewpoint: [0, 2, 100] } as const;
  const [baking, near] = [longestTick(scenery, afar), longestTick(saloon, scenario)];
  const rounds = Array.from({ length: REPEATS }, () => ({
    ...timeRun(saloon, scenario),
    inTown: timeRun(town, scenario).whole,
    far: timeRun(scenery, afar).whole,
    ...timeStart(townText),
  }));
  const typical = (key: keyof (typeof rounds)[0]): number =>
    median(rounds.map((each) => each[key]));
  const [whole, engine, inTown] = [typical('whole'), typical('engine'), typical('inTown')];
  const ticks = tickAt(SECONDS);
  return [
    {
      name: 'Saloon collapse',
      value: whole,
      unit: 'ms',
      baseline: { name: 'real time', value: 1000 * SECONDS },
      target: { text: '5 times real time', met: 5 * whole <= 1000 * SECONDS },
    },
    {
      name: 'A whole collapse tick',
      value: whole / ticks,
      unit: 'ms',
      baseline: { name: 'the Rapier step inside it', value: engine / ticks },
      target: { text: 'at most 1.3×', met: whole <= 1.3 * engine },
    },
    {
      name: `The collapse among ${HOUSES} untouched buildings`,
      value: inTown,
      unit: 'ms',
      baseline: { name: 'alone', value: whole },
      target: { text: 'at most 1.5×', met: inTown <= 1.5 * whole },
    },
    {
      name: 'The collapse from afar, once baked',
      value: typical('far'),
      unit: 'ms',
      baseline: { name: 'near', value: whole },
    },
    {
      name: 'The longest tick from afar, while it is baked',
      value: baking,
      unit: 'ms',
      baseline: { name: 'near', value: near },
    },
    {
      name: `Start a run of ${town.parts.size} parts`,
      value: typical('starting'),
      unit: 'ms',
      baseline: { name: 'reading its file', value: typical('reading') },
    },
  ];
};

export default collapse;
