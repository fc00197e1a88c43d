import { readProject } from '../../shared/project/file/open/readProject';
import { toWholeDocument } from '../../shared/project/file/writeProject';
import type { Project } from '../../shared/project/project';
import { LIMITS } from '../../shared/project/schema/limits';
import { loadPhysics, tickAt } from '../../shared/simulation';
import { chain } from '../../shared/simulation/testing/chains';
import {
  fragile,
  generatedHouse,
  SIDES,
  sticksAlong,
} from '../../shared/simulation/testing/houses';
import { rig } from '../../shared/simulation/testing/rigs';
import { box, reportAfter } from '../../shared/simulation/testing/runs';
import { projectOf } from '../../shared/testing/projects';
import { median, processorMilliseconds, type Benchmark, type Figure } from './figure';

const SECONDS = 5;
const PILE = 3000;
/** Metres. The lamp would hang underground from a sill. */
const HEADROOM = 2;

function runTime(project: Project, actions: object[] = []): number {
  return processorMilliseconds(() => reportAfter(project, actions, tickAt(SECONDS)));
}

/** From the middle of the ground floor's ceiling. */
function withLamp(house: Project): Project {
  const [{ id, position, size }] = [...house.parts.values()]
    .filter(({ kind, position }) => kind === 'beam' && position[1] > HEADROOM)
    .sort((a, b) => Math.hypot(...a.position) - Math.hypot(...b.position));
  const from = [position[0], position[1] - size[1] / 2, position[2]] as const;
  const { parts, joints } = chain({ links: 12, from, holder: id, lamp: 20 });
  const document = toWholeDocument(house) as { buildings: object[] };
  return projectOf({ ...document, buildings: [...document.buildings, { id: 'l', parts }], joints });
}

function lampFigure(): Figure {
  const house = fragile(generatedHouse({ storeys: 2 }));
  const both = [house, withLamp(house)];
  const total = (project: Project): number =>
    Object.values(SIDES).reduce((sum, side) => sum + runTime(project, sticksAlong(house, side)), 0);
  // The first round compiles the code.
  const [bare, lit] = [...both, ...both].map(total).slice(2);
  return {
    name: 'A house collapses each way, with a 20 kg lamp on a 12-link chain',
    value: lit,
    unit: 'ms',
    baseline: { name: 'without it', value: bare },
    target: { text: 'at most 1.3×', met: lit <= 1.3 * bare },
  };
}

function chainFigures(): Figure[] {
  const counts = [30, LIMITS.jointsTogether];
  const [short, long] = counts.map((links) => {
    const { parts, joints } = chain({ links, from: [0, 60, 0], along: [1, 0, 0] });
    return median([1, 2, 3].map(() => runTime(rig(parts, joints))));
  });
  return [
    {
      name: 'A chain of 30 links swings',
      value: short,
      unit: 'ms',
      baseline: { name: 'real time', value: 1000 * SECONDS },
    },
    {
      name: `A chain of ${counts[1]} links, for each link`,
      value: long / counts[1],
      unit: 'ms',
      baseline: { name: '30 links', value: short / counts[0] },
    },
  ];
}

function refusalFigure(): Figure {
  const [refusing, reading] = [0, 1].map((gap) => {
    const parts = Array.from({ length: PILE }, (_, i) => box(`c${i}`, [gap * i, 1, 0], [1, 1, 1]));
    const buildings = [{ id: 'crates', parts }];
    const text = JSON.stringify({ format: 'matchwood-project', version: 1, buildings });
    return median([1, 2, 3].map(() => processorMilliseconds(() => readProject(text))));
  });
  return {
    name: 'Refuse 3,000 loose parts in one spot',
    value: refusing,
    unit: 'ms',
    baseline: { name: 'reading them in a row', value: reading },
  };
}

const benchmark: Benchmark = async () => {
  await loadPhysics();
  return [lampFigure(), ...chainFigures(), refusalFigure()];
};

export default benchmark;
