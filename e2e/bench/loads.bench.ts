import { DEFAULT_GAMEPLAY } from '../../shared/project/schema';
import { sectionOf } from '../../shared/simulation/rules/loads/section';
import { Statics } from '../../shared/simulation/rules/loads/statics';
import { assembleTown } from '../../shared/simulation/state/assemble';
import type { SimBuilding } from '../../shared/simulation/state/parts';
import { generatedHouse } from '../../shared/simulation/testing/houses';
import { blastSolver, type Solver } from './blastSolver';
import { median, milliseconds, processorMilliseconds, type Benchmark, type Figure } from './figure';
import { worstTextbookError } from './textbookCases';

const TARGET_MILLISECONDS = 4;
const ROUNDS = 5;
const LOSSES_PER_ROUND = 8;
const WARM_UPS = 10;
const SOLVES = 21;

const HOUSE = generatedHouse({ width: 18, depth: 9, storeys: 3, porch: false });
const LINKS = `${HOUSE.links.size.toLocaleString('en-US')} links`;

function freshBuilding(): SimBuilding {
  return assembleTown(HOUSE).buildings[0];
}

/** Each round solves from scratch, then loses frame parts and panels from all over the house. */
function solveTimes(): { scratch: number[]; again: number[] } {
  const times = { scratch: [] as number[], again: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    const building = freshBuilding();
    const start = performance.now();
    const statics = Statics.of(building, DEFAULT_GAMEPLAY);
    times.scratch.push(performance.now() - start);
    if (!statics) throw new Error('The house is too large to solve.');
    const fabric = building.parts.filter((part) => part.role !== 'fitting');
    for (let loss = 0; loss < LOSSES_PER_ROUND; loss++) {
      fabric[Math.floor(((loss + round / ROUNDS) / LOSSES_PER_ROUND) * fabric.length)].state =
        'destroyed';
      times.again.push(milliseconds(() => statics.update()));
    }
  }
  return times;
}

/** It also measures each link's contact, unless that has been done. */
const fromParts: Solver = (building) => () => {
  const statics = Statics.of(building, DEFAULT_GAMEPLAY);
  return (link) => {
    const load = statics?.loads.find((one) => one.link === link);
    if (!load) throw new Error('The link was not solved.');
    return load;
  };
};

/** Blast is handed its contacts, so this is the same job. */
const fromContacts: Solver = (building) => {
  for (const part of building.parts) part.links.forEach(sectionOf);
  return fromParts(building);
};

/** Median milliseconds of processor time. The solvers take turns, so that a busy host slows all alike. */
function processorTimes(solvers: readonly Solver[]): number[] {
  const times = solvers.map((): number[] => []);
  for (let round = 0; round < WARM_UPS + SOLVES; round++) {
    solvers.forEach((solver, i) => {
      const solve = solver(freshBuilding());
      const time = processorMilliseconds(solve);
      if (round >= WARM_UPS) times[i].push(time);
    });
  }
  return times.map(median);
}

function against(name: string, value: number, unit: string, baseline: Figure['baseline']): Figure {
  return { name, value, unit, baseline, target: { text: 'less', met: value < baseline.value } };
}

function againstBlast(): Figure[] {
  const peers = [
    { name: 'Blast, equal masses', solver: blastSolver(true) },
    { name: 'Blast, true masses', solver: blastSolver(false) },
  ];
  const solvers = [fromContacts, fromParts, ...peers.map(({ solver }) => solver)];
  const [time, withContacts, ...peerTimes] = processorTimes(solvers);
  const error = worstTextbookError(fromParts);
  return [
    ...peers.flatMap(({ name, solver }, i) => [
      against(`First solve, ${LINKS}: processor time`, time, 'ms', { name, value: peerTimes[i] }),
      against('Worst error in the textbook cases', error, '%', {
        name,
        value: worstTextbookError(solver),
      }),
    ]),
    {
      name: 'The first solve, with measuring its contacts',
      value: withContacts,
      unit: 'ms',
      baseline: { name: 'given them', value: time },
    },
  ];
}

const benchmark: Benchmark = () => {
  const { scratch, again } = solveTimes();
  const baseline = { name: 'a solve from scratch', value: median(scratch) };
  return Promise.resolve([
    {
      name: `Re-solve after one lost part, ${LINKS} (median)`,
      value: median(again),
      unit: 'ms',
      baseline,
      target: { text: `under ${TARGET_MILLISECONDS} ms`, met: median(again) < TARGET_MILLISECONDS },
    },
    ...againstBlast(),
  ]);
};

export default benchmark;
