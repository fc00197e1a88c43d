import { beforeAll, expect, it } from 'vitest';
import { buildingOf } from '../../../testing/projects';
import { loadPhysics } from '../../physics/rapier/bodies/loadPhysics';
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

it('a door stops shots and gives cover only if it is closed at the start of the tick', () => {
  const project = buildingOf({ parts: [wall('t', 1.25), wall('d', 0.5, { kind: 'door' })] });
  const damageBy = (...actions: object[]) => 5000 - reportAfter(project, actions, 7).parts.t.health;
  const [open, close] = ['open', 'close'].map((type) => ({ type, part: 'd' }));
  const later = (action: object) => ({ ...action, at: 0.1 });
  expect(damageBy(open, later(shot))).toBe(10);
  expect(damageBy(open, close, later(shot))).toBe(0);
  expect(damageBy(open, later(charge()))).toBeCloseTo(150);
  expect(damageBy(open, charge())).toBeCloseTo(37.5);
  expect(damageBy(charge(), open)).toBeCloseTo(37.5);
});

it('the gameplay table sets what weapons deal', () => {
  const settings = { gameplay: { stickDamage: 100, stickRadius: 5, shotDamage: 7 } };
  const project = buildingOf({ parts: [wall('t', 1.25)] }, { settings });
  expect(5000 - reportAfter(project, [charge()]).parts.t.health).toBeCloseTo(75);
  expect(5000 - reportAfter(project, [shot]).parts.t.health).toBe(7);
});

it('a blast throws a loose thing and not a standing one', () => {
  const xAfter = (grounded: boolean) =>
    reportAfter(buildingOf({ parts: [wall('t', 1, { grounded })] }), [charge()], 20).parts.t
      .position[0];
  expect(xAfter(false)).toBeGreaterThan(1.3);
  expect(xAfter(true)).toBe(1.05);
});
