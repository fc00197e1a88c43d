import { beforeAll, expect, it } from 'vitest';
import { actionSchema } from '../../project/schema';
import { buildingOf } from '../../testing/projects';
import { PART_STRIDE } from './frame';
import { loadPhysics } from '../physics/rapier/bodies/loadPhysics';
import { advance, destroy, link, post, reportAfter, start } from '../testing/runs';
import { assertFileOrderIsIrrelevant } from '../testing/shuffling';

beforeAll(loadPhysics);

const tower = buildingOf({ parts: [post('a', 0), post('b', 0, 1)], links: [link('a', 'b')] });

it('the order of parts and links changes neither the results nor the hash', () => {
  assertFileOrderIsIrrelevant(8);
});

it('a watched live run has the hash of its replay, and another seed does not', () => {
  const live = advance(start(tower), 10);
  live.schedule(actionSchema.parse(destroy('a', 0)));
  while (live.tick < 40) {
    advance(live, 1).takeFrame();
    live.report();
  }
  const replay = [destroy('a', 10 / 60)];
  expect(reportAfter(tower, replay, 40).hash).toBe(live.report().hash);
  expect(reportAfter(tower, replay, 40, 2).hash).not.toBe(live.report().hash);
});

it('the first frame has every part, and later ones only those that changed', () => {
  const simulation = start(tower, [{ at: 1, type: 'damage', part: 'a', amount: 1 }]);
  const partsAfter = (ticks: number) =>
    advance(simulation, ticks).takeFrame().parts.length / PART_STRIDE;
  expect([0, 60, 1].map(partsAfter)).toEqual([2, 0, 1]);
});

it('an action on a part that does not exist is refused when it is scheduled', () => {
  expect(() => start(tower, [destroy('nope')])).toThrow('There is no part "nope"');
});
