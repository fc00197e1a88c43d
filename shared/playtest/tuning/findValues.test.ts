import { beforeAll, expect, it } from 'vitest';
import type { Project } from '../../project/project';
import { loadPhysics } from '../../simulation';
import { withValues } from '../../project/parameters';
import { passRateOf, runTries, SOUND_RATE } from '../margin/margin';
import { runScenario } from '../runScenario';
import { parseRange } from '../sweep/axis';
import { bridge, inThisThread, TUNING_SCENARIOS } from '../testing/sites';
import { findValues } from './findValues';

beforeAll(loadPhysics);

const THRESHOLD = 'buildings.bridge.compromiseThreshold=0:1';

const blast = (id: string, gap: number, state: string) => ({
  id,
  duration: 0.1,
  actions: [{ type: 'dynamite', position: [6.1 + gap, 1, 0] }],
  expect: [{ part: 'east', state }],
});

function search(project: Project, ...sets: string[]) {
  const spec = {
    ranges: sets.map(parseRange),
    scenarios: project.scenarios,
    tries: 8,
    scatter: 0.3,
  };
  return findValues(project, spec, inThisThread(project));
}

it('finds three numbers that pass what the project fails, the same each time', async () => {
  const project = bridge({ scenarios: TUNING_SCENARIOS });
  const sets = [THRESHOLD, 'buildings.bridge.totalHealth=10:400', 'parts.west.health=20:400'];
  const result = await search(project, ...sets);
  expect(result.before.map(({ passed }) => passed)).toEqual([false, true]);
  expect(result.before.map(({ passRate }) => passRate !== null)).toEqual([false, true]);
  expect(result.conflict).toEqual([]);
  const found = withValues(project, result.settings);
  expect(found.scenarios.map((scenario) => runScenario(found, scenario).passed)).toEqual([
    true,
    true,
  ]);
  expect(await search(project, ...sets)).toEqual(result);
});

it('moves a value that only just passes to where a less exact player passes too', async () => {
  // They deal 102 and 6, each give or take 36.
  const project = bridge({
    scenarios: [blast('near', 1.65, 'destroyed'), blast('far', 2.45, 'standing')],
  });
  const { before, after, settings } = await search(project, 'parts.east.health=1:110');
  expect(before.map(({ passed }) => passed)).toEqual([true, true]);
  expect(after.map(({ passRate }) => passRate)).toEqual([1, 1]);
  expect(settings[0].value).toBeGreaterThan(30);
  expect(settings[0].value).toBeLessThan(80);
});

it('gives margins that rest on every try, and before too where that passes', async () => {
  const project = bridge({
    scenarios: [blast('near', 1.65, 'destroyed'), blast('far', 2.1, 'standing')],
  });
  const spec = {
    ranges: [parseRange('parts.east.health=1:110')],
    scenarios: project.scenarios,
    tries: 16,
    scatter: 0.3,
  };
  const rates = (of: Project) =>
    Promise.all(
      of.scenarios.map(async (one) => passRateOf(await runTries(one, spec, inThisThread(of)))),
    );
  const { before, after, settings } = await findValues(project, spec, inThisThread(project));
  const [was, is] = [await rates(project), await rates(withValues(project, settings))];
  expect([
    after.map(({ tries }) => tries),
    before.map(({ passRate }) => passRate),
    after.map(({ passRate }) => passRate),
  ]).toEqual([[16, 16], was, is]);
  expect(Math.min(...was)).toBeLessThan(SOUND_RATE);
  expect(Math.min(...is)).toBeGreaterThanOrEqual(SOUND_RATE);
});

it('a scenario that waits for a whole collapse gets fewer tries', async () => {
  const [enough, tooLittle] = TUNING_SCENARIOS;
  const watched = {
    ...enough,
    expect: [...enough.expect, { parts: ['east'], moved: { y: [null, 9] } }],
  };
  const project = bridge({ scenarios: [watched, tooLittle] });
  const spec = { ranges: [parseRange(THRESHOLD)], scenarios: project.scenarios, scatter: 0.3 };
  const { after } = await findValues(
    project,
    { ...spec, tries: 4, fewerTries: 2 },
    inThisThread(project),
  );
  expect(after.map(({ tries }) => tries)).toEqual([2, 4]);
});

it('names the scenarios that conflict, and not one that does not', async () => {
  const [enough, tooLittle] = TUNING_SCENARIOS;
  const contrary = { ...enough, id: 'contrary', expect: tooLittle.expect };
  const { conflict } = await search(
    bridge({ scenarios: [enough, tooLittle, contrary] }),
    THRESHOLD,
  );
  expect(conflict.map(({ id }) => id)).toEqual(['enough', 'contrary']);
});

it.each([
  [[THRESHOLD, THRESHOLD], /varied twice/],
  [['buildings.bridge.totalHealth=9:1'], /runs backward/],
  [Array.from({ length: 7 }, () => THRESHOLD), /from 1 to 6 numbers/],
])('refuses %j', async (sets, message) => {
  await expect(search(bridge({ scenarios: TUNING_SCENARIOS }), ...sets)).rejects.toThrow(message);
});
