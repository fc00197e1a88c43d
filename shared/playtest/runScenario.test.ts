import { beforeAll, expect, it } from 'vitest';
import { scenarioSchema } from '../project/schema';
import { loadPhysics } from '../simulation';
import { destroy, post } from '../simulation/testing/runs';
import { buildingOf } from '../testing/projects';
import { MissionRun } from './missionRun';
import { proposeScenario } from './proposeScenario';
import { runScenario } from './runScenario';
import { runsAlike } from './staleness';
import { withValues } from '../project/parameters';
import { bridge, scenarioOf } from './testing/sites';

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

it.each([
  [{ building: 'bridge', compromised: true }, true],
  [{ building: 'bridge', collapsed: false }, true],
  [{ building: 'bridge', integrity: [0.9, 1] }, true],
  [{ part: 'deck', state: ['loose', 'destroyed'] }, true],
  [{ part: 'west', health: [null, 10] }, true],
  // Each of these could still change, until the run's last action changes it.
  [{ part: 'deck', state: 'loose' }, false],
  [{ part: 'prop', health: [50, null] }, false],
  [{ building: 'shed', compromised: true }, false],
  [{ parts: ['deck'], moved: { y: [null, -1] } }, false],
])('stopping early keeps the verdict of %j, and saves time: %s', (expectation, saves) => {
  const actions = [destroy('west'), destroy('east'), destroy('deck', 1.9), destroy('prop', 1.9)];
  const scenario = scenarioOf(actions, { duration: 2, expect: [expectation] });
  const early = runScenario(bridge(), scenario, { stopEarly: true });
  expect(early.passed).toBe(runScenario(bridge(), scenario).passed);
  expect(early.ticks < 100).toBe(saves);
});

it('a run saved as a scenario passes its proposed expectations, which another run fails', () => {
  const project = bridge({
    mission: { objectives: [{ id: 'goal', type: 'collapse', building: 'bridge' }] },
  });
  const { seed, actions } = scenarioOf([
    destroy('west', 0.1),
    destroy('east', 0.2),
    destroy('prop', 5),
  ]);
  const run = new MissionRun(project, { seed, actions });
  for (let i = 0; i < 47; i++) run.step();
  const { events, buildings } = run.simulation.takeFrame();
  const played = { seed, actions, ticks: 47, events, buildings, mission: run.referee.status() };
  const saved = proposeScenario(project, played, 'Both posts!');
  expect(saved).toMatchObject({ id: 'both-posts', actions: actions.slice(0, 2) });
  expect(saved.expect).toContainEqual({ objective: 'goal', met: true });
  expect(runScenario(project, saved)).toMatchObject({
    passed: true,
    report: { hash: run.report().hash },
  });
  expect(runScenario(project, { ...saved, actions: [] }).passed).toBe(false);
  run.simulation.dispose();
});

it('a result goes stale when a value changes, but not when it is changed back or the project is renamed', () => {
  const project = bridge();
  const path = 'buildings.bridge.totalHealth';
  const changed = withValues(project, [{ path, value: 41 }]);
  expect(runsAlike(project, changed)).toBe(false);
  expect(runsAlike(project, { ...withValues(changed, [{ path, value: 40 }]), name: 'New' })).toBe(
    true,
  );
});
