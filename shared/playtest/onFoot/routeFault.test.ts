import { describe, expect, it } from 'vitest';
import { exportMission } from '../../export/exportMission';
import { scenarioSchema } from '../../project/schema';
import { buildingOf } from '../../testing/projects';
import { routeFault } from './routeFault';

const START = { at: 0, position: [0, 0, 0] };
const WALK = [START, { at: 5, position: [20, 0, 0] }];

function faultOf(route: object[] | undefined, ...actions: object[]): string | null {
  return routeFault(scenarioSchema.parse({ id: 's', route, actions }));
}

describe('routeFault', () => {
  it('finds nothing in a scenario without a route', () => {
    expect(faultOf(undefined, { type: 'dynamite', position: [70, 9, 0] })).toBeNull();
  });

  it('allows a run, and nothing faster, in one leg or in many', () => {
    const legs = (speed: number): object[] =>
      Array.from({ length: 61 }, (_, i) => ({ at: i / 60, position: [(speed * i) / 60, 0, 0] }));
    expect(faultOf(legs(7))).toBeNull();
    expect(faultOf(legs(7.5))).toMatch(/faster than a run/);
    expect(faultOf([START, { at: 1, position: [20, 0, 0] }])).toMatch(/covers 20.0 m/);
    expect(faultOf([START, { at: 0.1, position: [0, 9, 0] }])).toMatch(/rises 9.0 m/);
  });

  it('wants a charge to be passed before it goes off', () => {
    const charge = { type: 'dynamite', position: [10, 1, 1] };
    expect(faultOf(WALK, { ...charge, at: 5 })).toBeNull();
    expect(faultOf(WALK, { ...charge, at: 1 })).toMatch(/the charge at 1 s is 6.1 m from/);
  });

  it('allows a throw that the arm and the time allow', () => {
    const thrown = (x: number, at: number): string | null =>
      faultOf([{ ...START, charge: [x, 0, 0] }], { type: 'dynamite', position: [x, 0, 0], at });
    expect(thrown(14, 2)).toBeNull();
    expect(thrown(14, 0.5)).toMatch(/who reaches/);
    expect(thrown(30, 9)).toMatch(/who reaches/);
  });

  it('wants flames, oil and shots to come from where the player is', () => {
    const match = { type: 'ignite', position: [1, 1, 0] };
    const shot = { type: 'shot', origin: [4, 1.6, 0], direction: [1, 0, 0] };
    const oil = (z: number): object => ({ type: 'oil', at: 4, path: [START.position, [9, 0, z]] });
    expect(faultOf(WALK, match, { ...shot, at: 1 }, oil(1))).toBeNull();
    expect(faultOf(WALK, { ...match, at: 4 })).toMatch(/the torch at 4 s/);
    expect(faultOf(WALK, { ...shot, at: 2 })).toMatch(/fired 4.0 m from/);
    expect(faultOf(WALK, oil(8))).toMatch(/the oil trail/);
    expect(faultOf(WALK, match, { ...match, at: 0.1 })).toMatch(/acts again within 0.5 s/);
    expect(faultOf(WALK, { type: 'damage', part: 'x', amount: 1 })).toMatch(/not something/);
  });

  it('checks the start and the doors against a project', () => {
    const faultIn = (marker: number, door: number): string | null => {
      const project = buildingOf(
        { parts: [{ id: 'door', kind: 'door', position: [door, 1, 0], size: [1, 2, 0.1] }] },
        {
          markers: [{ id: 'p', kind: 'player', position: [marker, 0, 0] }],
          scenarios: [{ id: 's', route: WALK, actions: [{ type: 'open', part: 'door' }] }],
        },
      );
      return routeFault(project.scenarios[0], project);
    };
    expect(faultIn(0, 2)).toBeNull();
    expect(faultIn(-9, 2)).toMatch(/starts 9.0 m from the player's marker/);
    expect(faultIn(0, 12)).toMatch(/the opening/);
  });
});

it('a route must go forward in time, and is in a mission only where there is one', () => {
  expect(() => faultOf(WALK.toReversed())).toThrow(/later than the one before/);
  const missionWith = (route?: object[]): string =>
    JSON.stringify(exportMission(buildingOf({}, { scenarios: [{ id: 's', route }] })));
  expect(missionWith(WALK)).toContain('route');
  expect(missionWith()).not.toContain('route');
});
