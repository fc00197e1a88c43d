import { beforeAll, expect, test } from 'vitest';
import { loadPhysics } from '../shared/simulation';
import { ARSONS, fireTimes } from './support/fireTimes';
import { SAMPLES } from './support/samples';

beforeAll(loadPhysics);

const SEEDS = [1, 2, 3];

test.each(ARSONS)(
  'lit from its $side, $sample’s $building burns within 30% as fast under both models',
  (arson) => {
    const { project } = SAMPLES.find(({ name }) => name.startsWith(arson.sample))!;
    const [cells, surfaces] = (['cells', 'surfaces'] as const).map((model) =>
      SEEDS.map((seed) => fireTimes(project!, arson, model, seed)).reduce((sum, times) =>
        sum.map((time, i) => time + times[i]),
      ),
    );
    for (const [i, seconds] of cells.entries()) {
      expect(seconds / SEEDS.length).toBeLessThan(200);
      expect(surfaces[i] / seconds).toBeGreaterThan(0.7);
      expect(surfaces[i] / seconds).toBeLessThan(1.3);
    }
  },
);
