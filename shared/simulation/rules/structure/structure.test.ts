import { beforeAll, expect, it } from 'vitest';
import { buildingOf } from '../../../testing/projects';
import { loadPhysics } from '../../physics/rapier/bodies/loadPhysics';
import { destroy, link, post, reportAfter } from '../../testing/runs';

beforeAll(loadPhysics);

it.each([
  ['STRUCTURAL', 20],
  ['SURFACE', 60],
  ['WEAK', 100],
])('overkill through a %s link, even repeated, leaves a neighbour %d', (type, health) => {
  const links = [link('a', 'b', 'WEAK'), link('b', 'a', type), link('a', 'b', type)];
  const project = buildingOf({ parts: [post('a', 0), post('b', 1)], links });
  expect(reportAfter(project, [destroy('a')]).parts.b.health).toBe(health);
});

it('damage that came through a link is not passed on', () => {
  const parts = [post('a', 0), post('b', 1, 0, { health: 50 }), post('c', 2)];
  const project = buildingOf({ parts, links: [link('a', 'b'), link('b', 'c')] });
  expect(reportAfter(project, [destroy('a')]).parts).toMatchObject({
    b: { state: 'destroyed' },
    c: { health: 100 },
  });
  expect(reportAfter(project, [destroy('b')]).parts.c.health).toBe(60);
});

it('a building is compromised at its threshold and not above it', () => {
  const project = buildingOf({ parts: [post('a', 0, 0, { integrityCost: 100 })] });
  const after = (amount: number) =>
    reportAfter(project, [{ type: 'damage', part: 'a', amount }]).buildings.b;
  expect(after(70)).toMatchObject({ compromisedAt: 0, collapsedAt: null });
  expect(after(69).compromisedAt).toBeNull();
});

it('a WEAK link holds a fitting but never a frame part', () => {
  const parts = [post('pole', 0), post('lamp', 0, 1), post('c', 1, 1), post('d', 2, 1)];
  const links = [link('pole', 'lamp', 'WEAK'), link('pole', 'c', 'WEAK'), link('c', 'd')];
  expect(reportAfter(buildingOf({ parts, links }), []).parts).toMatchObject({
    lamp: { state: 'standing' },
    c: { state: 'loose' },
  });
});

const stack = (totalHealth: number) =>
  buildingOf(
    {
      totalHealth,
      parts: [post('a', 0), post('b', 0, 1), post('c', 0, 2)],
      links: [link('a', 'b'), link('b', 'c')],
    },
    { settings: { supportModel: 'links' } },
  );

it('the cascade takes a storey a tick and hurts the next, where a sound building lets go at once', () => {
  const cascade = reportAfter(stack(10), [destroy('a')], 3);
  expect(cascade.parts).toMatchObject({ b: { fellAt: 0 }, c: { fellAt: 0.0167 } });
  expect(cascade.parts.c.health).toBeCloseTo(100 - 60 * 9.8 * 0.8 * 0.1);
  expect(cascade.buildings.b).toMatchObject({
    integrity: 0,
    compromisedAt: 0,
    collapsedAt: 0.0333,
  });
  expect(reportAfter(stack(100), [destroy('a')], 3).parts.c).toMatchObject({
    fellAt: 0,
    health: 100,
  });
});

it('causes lead from a collapse back to the action', () => {
  const { events } = reportAfter(stack(10), [destroy('a')], 3);
  const story: string[] = [];
  for (let id: number | null = events.length - 1; id !== null; id = events[id].cause)
    story.push(events[id].type);
  expect(story).toEqual([
    'structure_collapsed',
    'structure_compromised',
    'integrity_changed',
    'part_destroyed',
    'action',
  ]);
});
