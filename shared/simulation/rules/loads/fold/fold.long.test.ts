import { beforeAll, describe, expect, it } from 'vitest';
import { dot } from '../../../../geometry/vec3';
import { loadPhysics } from '../../../physics/rapier/loadPhysics';
import {
  fragile,
  generatedHouse,
  postAndBeam,
  roofTravel,
  SIDES,
  sticksAlong,
} from '../../../testing/houses';
import { advance, reportAfter, start } from '../../../testing/runs';

beforeAll(loadPhysics);

const HOUSES = {
  'a narrow house': () => generatedHouse({ width: 3, depth: 6 }),
  'a long house': () => generatedHouse({ width: 18, depth: 5, storeys: 1, roof: 'gable' }),
  'a tall house': () => generatedHouse({ width: 5, depth: 5, storeys: 4, roof: 'flat' }),
  'a stone house': () => generatedHouse({ material: 'stone', balcony: true }),
  'a narrow frame': () => postAndBeam(1, 2, 2),
  'a long frame': () => postAndBeam(6, 1, 1),
  'a tall frame': () => postAndBeam(1, 1, 5),
};

describe.each(Object.entries(HOUSES))('%s', (_, build) => {
  it.each(Object.keys(SIDES))('folds to the %s when blown up on that side', (side) => {
    const house = fragile(build());
    for (const seed of [1, 2]) {
      const travel = roofTravel(
        house,
        reportAfter(house, sticksAlong(house, SIDES[side]), 300, seed),
      );
      expect(dot(travel, SIDES[side])).toBeGreaterThan(1);
      expect(travel[1]).toBeLessThan(-2);
    }
  });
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
