import { beforeAll, expect, it } from 'vitest';
import { scenarioSchema } from '../project/schema';
import { loadPhysics } from '../simulation/physics';
import { destroy, post } from '../simulation/testing/runs';
import { buildingOf } from '../testing/projects';
import { runScenario } from './runScenario';

beforeAll(loadPhysics);

function run(...expectations: object[]) {
  const scenario = { id: 's', duration: 1, actions: [destroy('a', 0.5)], expect: expectations };
  return runScenario(buildingOf({ parts: [post('a', 0)] }), scenarioSchema.parse(scenario));
}

it('an expectation is checked after the tick of its time, or at the end if that is sooner', () => {
  const { checks } = run(...[29 / 60, 0.5, 9].map((at) => ({ at, part: 'a', state: 'destroyed' })));
  expect(checks.map(({ passed }) => passed)).toEqual([false, true, true]);
});

it('a failed check says what was expected and what was found', () => {
  expect(run({ part: 'a', health: [1, null] })).toMatchObject({
    passed: false,
    checks: [{ subject: 'part a', check: 'health', expected: 'at least 1', actual: '0' }],
  });
  expect(
    run({ part: 'a', health: [0, 0], ignited: false }, { parts: ['a'], moved: { y: [0, 0] } })
      .passed,
  ).toBe(true);
});
