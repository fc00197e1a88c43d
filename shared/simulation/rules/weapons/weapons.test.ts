import { beforeAll, expect, it } from 'vitest';
import { buildingOf } from '../../../testing/projects';
import { loadPhysics } from '../../physics/rapier/loadPhysics';
import { box, reportAfter } from '../../testing/runs';

beforeAll(loadPhysics);

/** A wall whose west face is at `x`. */
const wall = (id: string, x: number, fields: object = {}) =>
  box(id, [x + 0.05, 1, 0], [0.1, 2, 2], { grounded: true, health: 5000, ...fields });
const charge = (sticks = 1, x = 0) => ({ type: 'dynamite', position: [x, 1, 0], sticks });
const shot = { type: 'shot', origin: [0, 1, 0], direction: [1, 0, 0] };

function damageTo(target: object, others: object[], actions: object[]): number {
  return 5000 - reportAfter(buildingOf({ parts: [target, ...others] }), actions).parts.t.health;
}

it('a blast falls off to its radius, and grows with the sticks', () => {
  expect(damageTo(wall('t', 1.25), [], [charge()])).toBeCloseTo(150);
  expect(damageTo(wall('t', 2.5), [], [charge()])).toBeCloseTo(0);
  expect(damageTo(wall('t', 2.5), [], [charge(8)])).toBeCloseTo(1200);
  expect(damageTo(wall('t', 1.25, { material: 'stone' }), [], [charge()])).toBeCloseTo(75);
});

it('cover must survive the blast, and must not contain the charge', () => {
  expect(damageTo(wall('t', 1.25), [wall('c', 0.5)], [charge()])).toBeCloseTo(37.5);
  expect(damageTo(wall('t', 1.25), [wall('c', 0.5, { health: 200 })], [charge()])).toBeCloseTo(150);
  expect(damageTo(wall('t', 1.25), [wall('c', -0.05)], [charge()])).toBeCloseTo(150);
});

it('a door stops shots and gives cover only while it is closed', () => {
  const door = [wall('d', 0.5, { kind: 'door' })];
  const open = { type: 'open', part: 'd' };
  expect(damageTo(wall('t', 1.25), door, [open, shot])).toBe(10);
  expect(damageTo(wall('t', 1.25), door, [open, { type: 'close', part: 'd' }, shot])).toBe(0);
  expect(damageTo(wall('t', 1.25), door, [open, charge()])).toBeCloseTo(150);
});

it('a blast throws a loose thing and not a standing one', () => {
  const xAfter = (grounded: boolean) =>
    reportAfter(buildingOf({ parts: [wall('t', 1, { grounded })] }), [charge()], 20).parts.t
      .position[0];
  expect(xAfter(false)).toBeGreaterThan(1.3);
  expect(xAfter(true)).toBe(1.05);
});
