import { DEFAULT_GAMEPLAY } from '../../shared/project/schema';
import { Statics } from '../../shared/simulation/rules/loads/statics';
import { assembleTown } from '../../shared/simulation/state/assemble';
import type { SimBuilding } from '../../shared/simulation/state/parts';
import { generatedHouse } from '../../shared/simulation/testing/houses';
import { median, milliseconds, type Benchmark } from './figure';

const TARGET_MILLISECONDS = 4;
const ROUNDS = 5;
const LOSSES_PER_ROUND = 8;

const HOUSE = generatedHouse({ width: 18, depth: 9, storeys: 3, porch: false });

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

const benchmark: Benchmark = () => {
  const { scratch, again } = solveTimes();
  const baseline = { name: 'a solve from scratch', value: median(scratch) };
  const links = HOUSE.links.size.toLocaleString('en-US');
  return Promise.resolve([
    {
      name: `Re-solve after one lost part, ${links} links (median)`,
      value: median(again),
      unit: 'ms',
      baseline,
      target: { text: `under ${TARGET_MILLISECONDS} ms`, met: median(again) < TARGET_MILLISECONDS },
    },
  ]);
};

export default benchmark;
