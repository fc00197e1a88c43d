import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { buildingOf } from '../../../testing/projects';
import { loadPhysics } from '../../physics/rapier/bodies/loadPhysics';
import { box, reportAfter } from '../../testing/runs';

beforeAll(loadPhysics);

const HEALTH = 5000;
const CHARGE = { type: 'dynamite', position: [0, 1, 0] };

/** A wall whose west face is at `x`. */
const wall = (id: string, x: number, fields: object = {}) =>
  box(id, [x + 0.05, 1, 0], [0.1, 2, 2], { grounded: true, health: HEALTH, ...fields });

function damageBehind(...covers: object[]): number {
  const project = buildingOf({ parts: [wall('t', 1.25), ...covers] });
  return HEALTH - reportAfter(project, [CHARGE]).parts.t.health;
}

it('two covers are no better than one', () => {
  expect(damageBehind(wall('c', 0.5), wall('d', 0.8))).toBeCloseTo(37.5);
});

it('cover needs more health than the blast would take from it', () => {
  expect(damageBehind(wall('c', 0.5, { health: 239 }))).toBeCloseTo(150);
  expect(damageBehind(wall('c', 0.5, { health: 241 }))).toBeCloseTo(37.5);
  expect(damageBehind(wall('c', 0.5, { health: 121, material: 'stone' }))).toBeCloseTo(37.5);
});

it('a loose part, one beside the line and one that the line ends in give no cover', () => {
  expect(damageBehind(wall('c', 0.5, { grounded: false }))).toBeCloseTo(150);
  expect(damageBehind(wall('c', 0.5, { position: [0.55, 1, 1.1] }))).toBeCloseTo(150);
  expect(damageBehind(wall('c', 1.2))).toBeCloseTo(150);
});

it('a blast throws light things farther than heavy ones, and less from behind cover', () => {
  const thrown = (mass: number, ...covers: object[]) => {
    const crate = box('t', [1.5, 1, 0], [0.5, 0.5, 0.5], { mass, health: HEALTH });
    const { parts } = reportAfter(buildingOf({ parts: [crate, ...covers] }), [CHARGE], 12);
    return parts.t.position[0] - 1.5;
  };
  expect(thrown(10) / thrown(40)).toBeCloseTo(4, 1);
  expect(thrown(10) / thrown(10, wall('c', 0.5))).toBeCloseTo(4, 1);
  expect(thrown(0.01)).toBeLessThan(15 * 0.2 + 0.01);
});

it.each([
  ['blast', [CHARGE], 1],
  ['shot', [{ type: 'shot', origin: [0, 4, 0], direction: [1, 0, 0] }], 1],
  ['impact', [], 70],
  ['fire', [{ type: 'ignite', position: [1.5, 1, 0], radius: 0.6 }], 300],
])('the %s multiplier scales that source, and the others do not', (source, actions, ticks) => {
  const height = source === 'blast' || source === 'fire' ? 1 : 4;
  const fields = { health: HEALTH, grounded: source === 'fire' };
  const damageWith = (damageMultipliers: object) => {
    const parts = [box('t', [1.5, height, 0], [0.5, 0.5, 0.5], fields)];
    const project = buildingOf({ parts }, { materials: { wood: { damageMultipliers } } });
    return HEALTH - reportAfter(project, actions, ticks).parts.t.health;
  };
  const plain = damageWith({});
  expect(plain).toBeGreaterThan(1);
  expect(damageWith({ [source]: 3 })).toBeCloseTo(3 * plain);
  expect(damageWith({ blast: 3, shot: 3, impact: 3, fire: 3, [source]: 1 })).toBeCloseTo(plain);
});

it('charges in one tick and one place are one charge, and others are not', () => {
  const damageBy = (...charges: object[]) =>
    HEALTH - reportAfter(buildingOf({ parts: [wall('t', 3)] }), charges, 3).parts.t.health;
  const at = (z: number) => ({ ...CHARGE, position: [0, 1, z] });
  expect(damageBy(at(-0.1), at(0), at(0.1))).toBeCloseTo(damageBy({ ...CHARGE, sticks: 3 }));
  expect(damageBy(at(-0.1), at(0), at(0.1))).toBeGreaterThan(100);
  expect(damageBy(at(-0.3), at(0), at(0.3))).toBe(0);
  expect(damageBy(CHARGE, { ...CHARGE, at: 1 / 60 }, { ...CHARGE, at: 2 / 60 })).toBe(0);
});

it("the order of a tick's actions changes no part's health", () => {
  const project = buildingOf({ parts: [wall('t', 1.25), wall('c', 0.5, { health: 300 })] });
  const actions = [
    CHARGE,
    { ...CHARGE, position: [-0.6, 1, 0.3] },
    { type: 'damage', part: 'c', amount: 100 },
    { type: 'shot', origin: [-5, 1, 0], direction: [1, 0, 0] },
  ];
  const healths = (order: object[]) =>
    Object.values(reportAfter(project, order).parts).map(({ health }) => health);
  const expected = healths(actions);
  expect(expected[0]).toBe(0);
  fc.assert(
    fc.property(fc.shuffledSubarray(actions, { minLength: actions.length }), (order) => {
      expect(healths(order)).toEqual(expected);
    }),
    { seed: 3, numRuns: 12 },
  );
});
