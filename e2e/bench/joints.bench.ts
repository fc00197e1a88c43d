import type { Project } from '../../shared/project/project';
import { rig, UNBREAKABLE, weight } from '../../shared/simulation/testing/rigs';
import { loadPhysics } from '../../shared/simulation';
import { advance, start } from '../../shared/simulation/testing/runs';
import { median, milliseconds, type Benchmark } from './figure';

const CHAINS = 10;
const LINKS = 10;
const TICKS = 90;

/** Chains that are let go level, high enough that neither they nor loose links reach the ground. */
function chains(jointed: boolean): Project {
  const places = Array.from({ length: CHAINS * LINKS }, (_, i) => ({
    i,
    x: (i % LINKS) / 3,
    z: Math.floor(i / LINKS),
  }));
  const joints = places.map(({ i, x, z }) => ({
    id: `j${i}`,
    type: 'revolute',
    a: `w${i}`,
    b: x > 0 ? `w${i - 1}` : undefined,
    anchor: [x - 1 / 6, 30, z],
    axis: [0, 0, 1],
    ...UNBREAKABLE,
  }));
  return rig(
    places.map(({ i, x, z }) => weight(`w${i}`, [x, 30, z], 2)),
    jointed ? joints : [],
  );
}

function tickTime(project: Project): number {
  const run = advance(start(project), 20);
  const times = Array.from({ length: TICKS }, () => milliseconds(() => run.step()));
  run.dispose();
  return median(times);
}

const benchmark: Benchmark = async () => {
  await loadPhysics();
  return [
    {
      name: `One tick of ${CHAINS * LINKS} swinging joints, with their loads measured (median)`,
      value: tickTime(chains(true)),
      unit: 'ms',
      baseline: { name: 'the same bodies falling freely', value: tickTime(chains(false)) },
    },
  ];
};

export default benchmark;
