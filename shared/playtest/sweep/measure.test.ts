import { beforeAll, expect, it } from 'vitest';
import { loadPhysics } from '../../simulation';
import { box, destroy, post } from '../../simulation/testing/runs';
import { buildingOf, projectOf } from '../../testing/projects';
import { withValues } from '../../project/parameters';
import { bridge, inThisThread, play, scenarioOf } from '../testing/sites';
import { parseAxis } from './axis';
import { parseMeasure, spreadsIn } from './measure';
import { planSweep, runSweep } from './sweep';

beforeAll(loadPhysics);

it('a time passes only inside its range, and never if it did not happen', () => {
  const passes = (check: object) =>
    play(bridge(), [destroy('prop', 0.5)], { expect: [{ building: 'shed', ...check }] }).passed;
  expect(
    [
      [0.4, 0.6],
      [0.5, null],
      [0.6, 0.9],
      [null, 0.4],
    ].map((compromisedAt) => passes({ compromisedAt })),
  ).toEqual([true, true, false, false]);
  const felled = (...posts: string[]) =>
    play(
      bridge(),
      posts.map((part) => destroy(part)),
      { expect: [{ building: 'bridge', collapsedAt: [0, 1] }] },
    ).passed;
  expect([felled('west', 'east'), felled('west')]).toEqual([true, false]);
  expect(passes({ ignitedAt: [null, null] })).toBe(false);
});

it('a building catches fire when its first part does', () => {
  const sheet = box('sheet', [0, 0.4, 0], [0.6, 0.8, 0.01], { material: 'paper', grounded: true });
  const match = { at: 0.5, type: 'ignite', position: [0, 0.2, 0] };
  const checks = [
    [0.5, 2],
    [0, 0.4],
  ].map((ignitedAt) => ({ building: 'b', ignitedAt }));
  const result = play(buildingOf({ parts: [sheet] }), [match], { duration: 2, expect: checks });
  expect(result.report.buildings.b.ignitedAt).toBe(result.report.parts.sheet.ignitedAt);
  expect(result.checks.map(({ passed }) => passed)).toEqual([true, false]);
});

it("a building's multiplier scales its own damage from one source, and no other", () => {
  const project = projectOf({
    buildings: [
      { id: 'tough', damageMultipliers: { shot: 0.5 }, parts: [post('a', -2)] },
      { id: 'plain', parts: [post('b', 2)] },
    ],
  });
  const healthAfter = (actions: object[]) =>
    ['a', 'b'].map((id) => play(project, actions).report.parts[id].health);
  expect(
    healthAfter([-2, 2].map((x) => ({ type: 'shot', origin: [x, 1, 5], direction: [0, 0, -1] }))),
  ).toEqual([95, 90]);
  expect(healthAfter([{ type: 'dynamite', position: [0, 1, 0] }])).toEqual([28, 28]);
});

it('a group varies every part of one kind in one building', () => {
  const kinds = (id: string) =>
    ['post', 'post', 'beam'].map((kind, i) => post(`${id}${i}`, i, 0, { kind }));
  const project = projectOf({ buildings: ['a', 'b'].map((id) => ({ id, parts: kinds(id) })) });
  const { parts } = withValues(project, [{ path: 'groups.a:post.health', value: 7 }]);
  expect([...parts.filter(({ health }) => health === 7).keys()].sort()).toEqual(['a0', 'a1']);
});

it('a sweep measures a value, with its spread over seeds, and counts what never happened', async () => {
  const project = bridge();
  const stray = scenarioOf([{ type: 'stray', building: 'bridge' }], { duration: 4 });
  const sweep = planSweep(project, {
    axes: [parseAxis('buildings.bridge.damageMultipliers.shot=0:1:1')],
    seeds: 4,
    scenarios: [stray],
    measures: true,
  });
  await runSweep(project, sweep, inThisThread(project));
  const spreads = (quantity: string) =>
    sweep.grid[0].map((cell) =>
      spreadsIn(cell, parseMeasure(project, `buildings.bridge.${quantity}`)).get('s')!,
    );
  const [immune, shot] = spreads('integrity');
  expect(immune).toEqual({ min: 1, mean: 1, max: 1, never: 0 });
  expect(shot.min).toBeLessThan(shot.max!);
  expect(spreads('ignitedAt')[1]).toEqual({ min: null, mean: null, max: null, never: 4 });
  expect(() => parseMeasure(project, 'buildings.brige.integrity')).toThrow('Did you mean "bridge"');
});
