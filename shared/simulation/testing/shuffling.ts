import fc from 'fast-check';
import { expect } from 'vitest';
import { CONNECTION_TYPES } from '../../project/schema';
import { buildingOf } from '../../testing/projects';
import { destroy, link, post, reportAfter } from './runs';

const PARTS = Array.from({ length: 9 }, (_, i) =>
  post(`p${i}`, (i % 3) * 0.5, Math.floor(i / 3), { rotation: [0, 10 * i, 0] }),
);
const anyId = fc.constantFrom(...PARTS.map(({ id }) => id));
const anyLink = fc
  .tuple(anyId, anyId, fc.constantFrom(...CONNECTION_TYPES))
  .filter(([a, b]) => a !== b)
  .map((fields) => link(...fields));
const shuffled = <Item>(items: Item[]) => fc.shuffledSubarray(items, { minLength: items.length });

export function assertFileOrderIsIrrelevant(numRuns: number): void {
  const cases = fc.array(anyLink, { minLength: 6, maxLength: 20 }).chain((links) =>
    fc.record({
      links: fc.constant(links),
      otherLinks: shuffled(links.map(({ a, b, type }) => link(b, a, type))),
      otherParts: shuffled(PARTS),
      victim: anyId,
      totalHealth: fc.integer({ min: 10, max: 100 }),
    }),
  );
  fc.assert(
    fc.property(cases, ({ links, otherLinks, otherParts, victim, totalHealth }) => {
      const actions = [destroy(victim), { at: 0.1, type: 'dynamite', position: [2, 1, 1] }];
      const original = buildingOf({ parts: PARTS, links, totalHealth });
      const reordered = buildingOf({ parts: otherParts, links: otherLinks, totalHealth });
      expect(reportAfter(reordered, actions, 40)).toEqual(reportAfter(original, actions, 40));
    }),
    { seed: 7, numRuns },
  );
}
