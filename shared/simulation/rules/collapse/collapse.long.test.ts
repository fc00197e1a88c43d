import { beforeAll, describe, expect, it } from 'vitest';
import type { HouseOptions } from '../../../authoring/generators/houseOptions';
import { loadPhysics } from '../../physics/rapier/bodies/loadPhysics';
import { Random } from '../../state/random';
import { auditEnergy } from '../../testing/energy';
import {
  cutAlong,
  fragile,
  generatedHouse,
  postAndBeam,
  roofRemains,
  roofTravel,
  SIDES,
  sticksAlong,
  tuned,
} from '../../testing/houses';
import { advance, reportAfter, start } from '../../testing/runs';

beforeAll(loadPhysics);

/** Metres: the mean height of a roof that lies on the rubble, or whose 4.5 m panels broke as they landed on edge. */
const ON_THE_GROUND = 2.5;
const PLANS = { narrow: { width: 4, depth: 6 }, wide: { width: 12, depth: 8 } };
const HOUSES = Object.entries(PLANS).flatMap(([plan, options]) =>
  [1, 2, 3, 4].map((storeys) => ({ plan, storeys, options: { ...options, storeys } })),
);

describe.each(HOUSES)('a $plan house of $storeys storeys', ({ plan, storeys, options }) => {
  const house = fragile(generatedHouse(options));
  const bare = { ...house, settings: { ...house.settings, bodyBudget: 0 } };

  it.each(Object.keys(SIDES))('comes down toward the %s when that side goes', (name) => {
    const side = SIDES[name];
    const isWideAndLow = plan === 'wide' && storeys === 1;
    // The seed scatters only the debris, so the charges are scattered by it too.
    const scattered = [1, 2].map((seed) => {
      const random = new Random(seed, 'charges');
      return sticksAlong(house, side, 0.5).map((stick) => ({
        ...stick,
        at: random.between(0, 0.1),
      }));
    });
    const weakened = cutAlong(house, side).map((cut) => ({ ...cut, amount: 120 }));
    for (const [seed, actions] of [weakened, cutAlong(house, side), ...scattered].entries()) {
      const roof = roofRemains(house, reportAfter(bare, actions, 600, seed), side);
      // The loss of a low house's whole side can take its roof with it.
      if (!roof && storeys === 1 && actions !== weakened) continue;
      expect(roof!.toward, `try ${seed}`).toBeGreaterThan(isWideAndLow ? 0 : 1);
      expect(roof!.height, `try ${seed}`).toBeLessThan(ON_THE_GROUND);
    }
  });

  it('comes down with no bias', () => {
    const report = reportAfter(tuned(bare, { collapseBias: 0 }), cutAlong(house, SIDES.north), 600);
    expect(roofRemains(house, report, SIDES.north)!.height).toBeLessThan(ON_THE_GROUND);
  });
});

describe('over 30 s', () => {
  it.each(Array.from({ length: 100 }, (_, seed) => seed))(
    'collapse %d gains no energy, and its heap stays at rest',
    (seed) => {
      const random = new Random(seed, 'audit');
      const options: Partial<HouseOptions> = {
        width: random.integer(3, 10),
        depth: random.integer(4, 7),
        storeys: random.pick([1, 1, 2, 2, 3, 4]),
        roof: random.pick(['flat', 'gable', 'false front'] as const),
        porch: random.next() < 0.5,
        material: random.pick(['wood', 'wood', 'stone']),
      };
      const house = tuned(fragile(generatedHouse(options)), {
        collapseBias: random.pick([0, 0.2, 0.2, 0.5]),
      });
      const sticks = sticksAlong(house, random.pick(Object.values(SIDES)), random.pick([1, 1, 2]));
      const audit = auditEnergy(house, sticks, 30);
      expect(audit.gain).toBeLessThan(0.25);
      expect(audit.overshoot).toBeLessThan(2);
      expect(audit.farthest).toBeLessThan(40);
      expect(audit.restedAt).toBeLessThan(25);
      expect(audit.stirred).toBeLessThan(0.25);
      expect(audit.embedded).toBeLessThan(0.1);
    },
  );
});

describe('a building that fire compromises', () => {
  it('folds toward the fire', () => {
    const house = fragile(postAndBeam(2, 1, 1));
    const simulation = start(
      house,
      [-1.5, 1.5].map((z) => ({ at: 0, type: 'ignite', position: [-3.1, 0.3, z] })),
    );
    const [building] = simulation.view.town.buildings;
    while (!building.compromised && simulation.tick < 9000) simulation.step();
    const travel = roofTravel(house, advance(simulation, 240).report());
    simulation.dispose();
    expect(travel[0]).toBeLessThan(-1);
    expect(travel[1]).toBeLessThan(-2);
  });
});
