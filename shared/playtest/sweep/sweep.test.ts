import { beforeAll, expect, it } from 'vitest';
import type { Project } from '../../project/project';
import { loadPhysics } from '../../simulation';
import { post } from '../../simulation/testing/runs';
import { projectOf } from '../../testing/projects';
import { runScenario } from '../runScenario';
import { bridge, inThisThread, TUNING_SCENARIOS } from '../testing/sites';
import { parseAxis, valuesOf } from './axis';
import { sweepableParameters } from './catalogue';
import { sweepCsv } from './csv';
import { valueAt, withValues } from '../../project/parameters';
import { passesIn, passingRanges, passingWindow } from './results';
import { planSweep, runSweep } from './sweep';

beforeAll(loadPhysics);

const THRESHOLD = 'buildings.bridge.compromiseThreshold';
const tuned = bridge({ scenarios: TUNING_SCENARIOS });

async function swept(project: Project, sets: string[], seeds = 1) {
  const sweep = planSweep(project, { axes: sets.map(parseAxis), seeds });
  return { sweep, cost: await runSweep(project, sweep, inThisThread(project)) };
}

it('a sweep finds the window with failures on both sides, and its middle', async () => {
  const { sweep } = await swept(tuned, [`${THRESHOLD}=0.6:0.95:0.05`], 2);
  expect(sweep.grid[0].map(passesIn)).toEqual([2, 2, 4, 4, 4, 4, 2, 2]);
  expect(passingRanges(sweep)).toEqual([[0.7, 0.85]]);
  expect(passingWindow(sweep)?.middle.settings).toEqual([{ path: THRESHOLD, value: 0.75 }]);
  expect(sweep.grid[0][0].trials.map(({ scenario }) => scenario.seed)).toEqual([1, 2, 1, 2]);
});

it('sharing runs between thresholds and stopping early give what running every cell in full gives', async () => {
  const { sweep, cost } = await swept(tuned, [
    'buildings.bridge.totalHealth=20:40:20',
    `${THRESHOLD}=0:1:0.1`,
  ]);
  const trials = sweep.grid.flat().flatMap(({ settings, trials }) =>
    trials.map(({ scenario, passed }) => ({
      passed,
      inFull: runScenario(withValues(tuned, settings), scenario).passed,
    })),
  );
  expect(trials.map(({ passed }) => passed)).toEqual(trials.map(({ inFull }) => inFull));
  expect(cost.simulations).toBeLessThan(trials.length / 2);
  expect(passingWindow(sweep)?.ranges).toEqual([
    [20, 20],
    [0.4, 0.7],
  ]);
});

it('a sweep in which nothing passes has no window', async () => {
  const { sweep } = await swept(tuned, [`${THRESHOLD}=0.1:0.3:0.1`]);
  expect([passingRanges(sweep), passingWindow(sweep)]).toEqual([[], null]);
});

it('a range reaches its end without rounding errors', () => {
  expect(valuesOf(parseAxis(' a = -0.3 : .3 : 1e-1 '))).toEqual([
    -0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3,
  ]);
  expect(valuesOf(parseAxis('a=1:2.5:1'))).toEqual([1, 2]);
});

it.each([
  ['buildings.bridge.totalHealth=1:2', /is not PATH=FROM:TO:STEP/],
  ['buildings.bridge.totalHealth=1:2:0', /step must be more than 0/],
  ['buildings.bridge.totalHealth=2:1:1', /runs backward/],
  ['buildings.bridge.totalHealth=1:1e999:1', /from 1 to 1,000 values/],
  ['buildings.brigde.totalHealth=1:2:1', /"brigde". Did you mean "bridge"/],
  ['buildings.bridge.total_health=1:2:1', /Did you mean "totalHealth"/],
  ['settings.__proto__.x=1:2:1', /no field "__proto__"/],
  ['settings.propagation=1:2:1', /not a number. Try settings.propagation.STRUCTURAL/],
  [`${THRESHOLD}=0.5:1.5:0.5`, /cannot be 1.5/],
])('%s is refused before anything runs', (set, message) => {
  expect(() => planSweep(tuned, { axes: [parseAxis(set)], seeds: 1 })).toThrow(message);
});

it('a sweep with nothing to check is refused', () => {
  const axes = [parseAxis(`${THRESHOLD}=0:1:1`)];
  expect(() => planSweep(bridge(), { axes, seeds: 1 })).toThrow(/needs a scenario/);
});

it('a path reaches ids with dots, ends of ranges, unset fields, and all that the window offers', () => {
  const project = projectOf({ buildings: [{ id: 'st. mary', parts: [post('p.1', 0)] }] });
  for (const path of [
    'buildings.st. mary.totalHealth',
    'buildings.st. mary.parts.p.1.mass',
    'debrisConfigs.wood.fragmentCountRange.1',
  ]) {
    expect(valueAt(withValues(project, [{ path, value: 77 }]), path)).toBe(77);
    expect(valueAt(project, path)).not.toBe(77);
  }
  const offered = sweepableParameters(project).map(({ path }) => path);
  expect(offered).toEqual(
    expect.arrayContaining(['settings.propagation.SURFACE', 'burnables.wood.burnRate']),
  );
  expect(offered.filter((path) => valueAt(project, path) === undefined)).toEqual([]);
});

it('names in a CSV stay text, and negative numbers stay numbers', async () => {
  const names = ['=1+1', ' @SUM(A1)', 'a "b", c', 'Café'];
  const scenarios = names.map((name, i) => ({ ...TUNING_SCENARIOS[1], id: `s${i}`, name }));
  const { sweep } = await swept(bridge({ scenarios }), ['settings.wind.0=-1:-1:1']);
  expect(sweepCsv(sweep)).toBe(
    `\uFEFFsettings.wind.0,passed,runs,'=1+1,' @SUM(A1),"a ""b"", c",Café\r\n-1,4,4,1,1,1,1\r\n`,
  );
});
