import { beforeAll, describe, expect, test } from 'vitest';
import { resultsFromGodot } from '../../electron/cli/godotEngine';
import { Output } from '../../electron/cli/output';
import { folderWith } from '../../electron/testing/folders';
import { loadPhysics } from '../../shared/simulation';
import { roofRemains, SIDES } from '../../shared/simulation/testing/houses';
import { gameWithAddon, HAS_GODOT } from '../support/godot';
import { blastedHouse } from '../support/godotCases';
import { replayed } from '../support/replays';
import { isShort, SAMPLES } from '../support/samples';

beforeAll(loadPhysics);

const silent = new Output({ out: () => undefined, err: () => undefined }, true);

/** These count on a shut barn starving its fire, which the "surfaces" model does not do. */
const NEED_DRAUGHT = ['wet-yard', 'doors-shut'];
const LONG_SCENARIOS = SAMPLES.flatMap(({ project }) =>
  project!.scenarios
    .filter((one) => !isShort(one))
    .map((scenario) => ({ project: project!, scenario })),
);

const HOUSES = [1, 2, 3, 4].flatMap((storeys) =>
  Object.keys(SIDES).map((side, i) => ({ storeys, side, width: i % 2 ? 9 : 6, seed: storeys + i })),
);

describe.skipIf(!HAS_GODOT)('the add-on', () => {
  test.each(SAMPLES)('replays every scenario of $name', async (sample) => {
    const project = sample.project!;
    const cases = project.scenarios.map((scenario) => ({ project, scenario }));
    for (const { ours, theirs } of await replayed(gameWithAddon(folderWith()), cases))
      expect(theirs).toEqual(ours);
  });

  test.each(LONG_SCENARIOS)(
    'passes $scenario.id live, unless it needs draught',
    async ({ project, scenario }) => {
      const [{ passed }] = await resultsFromGodot(project, [scenario], silent);
      expect(passed).toBe(!NEED_DRAUGHT.includes(scenario.id));
    },
  );

  test.each(HOUSES)(
    'replays a house of $storeys storeys blasted from the $side, and fells it that way',
    async ({ side, seed, ...options }) => {
      const house = blastedHouse(options, side, seed);
      const [{ ours, theirs }] = await replayed(gameWithAddon(folderWith()), [house]);
      expect(theirs).toEqual(ours);

      const [{ report }] = await resultsFromGodot(house.project, [house.scenario], silent);
      expect(Object.values(report!.buildings)[0].collapsedAt).not.toBeNull();
      expect(roofRemains(house.project, report!, SIDES[side])?.toward ?? 1).toBeGreaterThan(0);
    },
  );
});
