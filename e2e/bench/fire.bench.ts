import { readFileSync } from 'node:fs';
import { fillAtlas, ATLAS_SIZE } from '../../renderer/features/fire/picture/brickAtlas';
import { generateHouse } from '../../shared/authoring/generators/generateHouse';
import { boundsOfPoints, unionOf, type Bounds } from '../../shared/geometry/bounds';
import { boundsOf } from '../../shared/geometry/solid';
import { mapVec3, type Vec3 } from '../../shared/geometry/vec3';
import { Draft } from '../../shared/project/edit';
import { readProject } from '../../shared/project/file/open/readProject';
import type { Project } from '../../shared/project/project';
import { actionSchema } from '../../shared/project/schema';
import { loadPhysics, Simulation, tickAt, TICKS_PER_SECOND } from '../../shared/simulation';
import { CHUNK_EDGE, type FireFrame } from '../../shared/simulation/fire/fireFrame';
import { TICKS_PER_STEP } from '../../shared/simulation/fire/cells/gasGrid';
import { Run } from '../../shared/simulation/run/run';
import { denseFireStepper } from './denseFireGrid';
import { median, milliseconds, type Benchmark, type Figure } from './figure';

const SALOON = 'sample-projects/saloon.matchwood.json';
/** Against the inside of the west wall. */
const TORCH = actionSchema.parse({ type: 'ignite', position: [-4.4, 0.5, 1.5] });
const CELLS = 20_000;
const TIMED_STEPS = 40;
const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Seconds: the longest that the saloon is given to fall, and how long it is watched afterwards. */
const [LONGEST, AFTERMATH] = [240, 5];

function tenTimesLarger(saloon: Project): Project {
  const draft = new Draft(saloon);
  // Their ids sort after the saloon's, so its parts keep their indices and burn just the same.
  let count = 0;
  for (let house = 0; draft.project.parts.size < 10 * saloon.parts.size; house++) {
    const centre = [16 * (house % 6) - 40, -24 - 16 * Math.floor(house / 6)] as const;
    generateHouse(draft, { centre }, (stem) => `yonder-${stem}-${count++}`);
  }
  return draft.project;
}

/** Fire alone, grown to CELLS: nothing breaks or falls. Gives a way to take one more step. */
function grownFire(project: Project): { step: () => void; frame: () => FireFrame } {
  const { fire } = new Run(project, { seed: 1 }).burning;
  let tick = 0;
  function step(): void {
    for (let i = 0; i < TICKS_PER_STEP; i++) fire.step(tick++);
  }
  if (TORCH.type === 'ignite') fire.act(TORCH, null);
  while (fire.activeCells < CELLS) {
    if (tick > tickAt(LONGEST)) throw new Error('The fire did not grow.');
    step();
  }
  return { step, frame: () => fire.frame() };
}

function boundsOfFire(saloon: Project, { chunkOrigins, cellSize }: FireFrame): Bounds {
  const corners: Vec3[] = [];
  for (let at = 0; at < chunkOrigins.length; at += 3) {
    const origin: Vec3 = [chunkOrigins[at], chunkOrigins[at + 1], chunkOrigins[at + 2]];
    corners.push(
      origin,
      mapVec3(origin, (metres) => metres + CHUNK_EDGE * cellSize),
    );
  }
  return unionOf([boundsOfPoints(corners), ...[...saloon.parts.values()].map(boundsOf)]);
}

function stepFigures(saloon: Project): Figure[] {
  const [small, large] = [saloon, tenTimesLarger(saloon)].map(grownFire);
  const { activeCells, cellSize } = small.frame();
  const dense = denseFireStepper(boundsOfFire(saloon, small.frame()), cellSize);
  const turns = Array.from({ length: TIMED_STEPS }, () =>
    [small.step, large.step].map(milliseconds),
  );
  const [own, inTown] = [0, 1].map((which) => median(turns.map((turn) => turn[which])));
  const plain = median(Array.from({ length: TIMED_STEPS }, () => milliseconds(dense)));
  const denseGrid = 'a dense grid of cell objects';
  return [
    {
      name: "The burning saloon's fire step",
      value: own,
      unit: 'ms',
      baseline: { name: denseGrid, value: plain },
      target: { text: 'at least 60 times faster', met: plain >= 60 * own },
    },
    {
      name: 'The same fire step in a world ten times larger',
      value: inTown,
      unit: 'ms',
      baseline: { name: 'the saloon alone', value: own },
      target: { text: 'at most 1.2 times as much', met: inTown <= 1.2 * own },
    },
    {
      name: `A tick of fire with ${activeCells.toLocaleString('en')} active cells`,
      value: own / TICKS_PER_STEP,
      unit: 'ms',
      baseline: { name: denseGrid, value: plain / TICKS_PER_STEP },
      target: { text: 'at most 2 ms', met: own / TICKS_PER_STEP <= 2 },
    },
  ];
}

function collapseFigures(saloon: Project): Figure[] {
  const simulation = new Simulation(saloon, { seed: 1, actions: [TORCH] });
  const times: number[] = [];
  let largest = simulation.takeFrame().fire;
  for (let end = tickAt(LONGEST); simulation.tick < end;) {
    times.push(milliseconds(() => simulation.step()));
    if (simulation.tick % TICKS_PER_SECOND !== 0) continue;
    const { buildings, fire } = simulation.takeFrame();
    if (fire.activeCells > largest.activeCells) largest = fire;
    if (buildings[0].collapsed) end = Math.min(end, simulation.tick + tickAt(AFTERMATH));
  }
  simulation.dispose();
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  const slow = times.toSorted((a, b) => a - b)[Math.floor(0.99 * times.length)];
  const atlas = new Uint32Array(ATLAS_SIZE[0] * ATLAS_SIZE[1] * ATLAS_SIZE[2]);
  const drawing = median(
    Array.from({ length: TIMED_STEPS }, () => milliseconds(() => fillAtlas(atlas, largest))),
  );
  const baseline = { name: 'real time', value: TICK_MS };
  return [
    {
      name: 'The saloon burning down, mean tick',
      value: mean,
      unit: 'ms',
      baseline,
      target: { text: '12 times real time', met: mean <= TICK_MS / 12 },
    },
    {
      name: 'The saloon burning down, 99th percentile tick',
      value: slow,
      unit: 'ms',
      baseline,
      target: { text: 'at most 16 ms', met: slow <= 16 },
    },
    {
      name: `Filling the fire's texture from ${largest.activeCells.toLocaleString('en')} cells`,
      value: drawing,
      unit: 'ms',
      baseline,
      target: { text: 'under 4 ms', met: drawing < 4 },
    },
  ];
}

const benchmark: Benchmark = async () => {
  await loadPhysics();
  const { project, problems } = readProject(readFileSync(SALOON, 'utf8'));
  if (!project) throw new Error(problems[0].message);
  return [...stepFigures(project), ...collapseFigures(project)];
};

export default benchmark;
