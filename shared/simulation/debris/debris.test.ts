import { beforeAll, expect, it } from 'vitest';
import { buildingOf } from '../../testing/projects';
import { loadPhysics } from '../physics';
import { FRAGMENT_FIELD, FRAGMENT_STRIDE } from '../frame';
import { advance, box, destroy, post, reportAfter, start } from '../testing/runs';

beforeAll(loadPhysics);

const crateOf = (material: string, config: object = {}) =>
  buildingOf(
    { parts: [box('a', [0, 1, 0], [0.5, 0.5, 0.5], { grounded: true, material })] },
    { debrisConfigs: { [material]: { fragmentCountRange: [12, 12], ...config } } },
  );

/** The fragments' mean distance from the crate. */
function spread(material: string, ticks: number): number {
  const { fragments } = advance(start(crateOf(material), [destroy('a')]), ticks).takeFrame();
  let sum = 0;
  for (let at = FRAGMENT_FIELD.position; at < fragments.length; at += FRAGMENT_STRIDE) {
    sum += Math.hypot(fragments[at], fragments[at + 1] - 1, fragments[at + 2]);
  }
  return sum / 12;
}

it('wood lands wider than stone', () => {
  expect(spread('wood', 240)).toBeGreaterThan(2 * spread('stone', 240));
});

it('glass leaves fastest', () => {
  for (const other of ['wood', 'stone', 'metal'])
    expect(spread('glass', 10)).toBeGreaterThan(spread(other, 10));
});

it('fragments fade through their last two seconds and then go', () => {
  const simulation = start(crateOf('wood', { lifetime: 3 }), [destroy('a')]);
  const opacityAfter = (ticks: number) =>
    advance(simulation, ticks).takeFrame().fragments[FRAGMENT_FIELD.opacity];
  expect([60, 60, 61].map(opacityAfter)).toEqual([1, 0.5, undefined]);
});

it('fragments never take the total past the budget', () => {
  const parts = Array.from({ length: 20 }, (_, i) => post(`p${i}`, i));
  const peak = (bodyBudget: number) =>
    reportAfter(
      buildingOf({ parts }, { settings: { bodyBudget } }),
      parts.map(({ id }) => destroy(id)),
      2,
    ).stats.peakBodies;
  expect(peak(40)).toBeLessThanOrEqual(40);
  expect(peak(600)).toBeGreaterThanOrEqual(100);
});
