import { beforeAll, expect, it } from 'vitest';
import { distance } from '../../geometry/vec3';
import { loadPhysics } from '../../simulation';
import { runScenario } from '../runScenario';
import { parseAxis } from '../sweep/axis';
import { marginOf, rankedByMargin } from '../sweep/results';
import { planSweep, runSweep } from '../sweep/sweep';
import { bridge, inThisThread, scenarioOf } from '../testing/sites';
import { passRateOf, runTries, triesOf } from './margin';

beforeAll(loadPhysics);

const project = bridge();
const SPEC = { tries: 12, scatter: 0.3 };

/** A stick destroys the post from up to 1.67 m away. */
function blastFrom(gap: number) {
  const actions = [{ type: 'dynamite', position: [6.1 + gap, 1, 0] }];
  return scenarioOf(actions, { duration: 0.1, expect: [{ part: 'east', state: 'destroyed' }] });
}

it('a charge at the edge of its reach passes exactly but is fragile, and one well inside is not', async () => {
  const [edge, inside] = await Promise.all(
    [1.65, 0.5].map((gap) => runTries(blastFrom(gap), SPEC, inThisThread(project))),
  );
  expect(runScenario(project, blastFrom(1.65)).passed).toBe(true);
  expect(passRateOf(edge)).toBeGreaterThan(0.1);
  expect(passRateOf(edge)).toBeLessThan(0.9);
  expect(passRateOf(inside)).toBe(1);
  for (const { scenario, failure } of edge)
    expect(runScenario(project, scenario).passed).toBe(failure === null);
});

it('tries move charges and flames within the scatter, and nothing else, each on its own seed', () => {
  const position = [0, 0.1, 0] as const;
  const scenario = scenarioOf(['dynamite', 'ignite', 'water'].map((type) => ({ type, position })));
  const tries = triesOf(scenario, SPEC);
  expect(new Set([scenario, ...tries].map(({ seed }) => seed)).size).toBe(SPEC.tries + 1);
  for (const { actions } of tries) {
    const places = actions.map((action) => ('position' in action ? action.position : position));
    expect(places.map((place) => distance(place, position) > 0)).toEqual([true, true, false]);
    expect(places.every((place) => distance(place, position) <= 0.3001 && place[1] >= 0)).toBe(
      true,
    );
  }
  expect(triesOf(scenario, SPEC)).toEqual(tries);
});

it('a sweep ranks values that all pass by their margin', async () => {
  const sweep = planSweep(project, {
    axes: [parseAxis('parts.east.health=50:100:50')],
    seeds: 1,
    scenarios: [blastFrom(1.65)],
    margin: SPEC,
  });
  await runSweep(project, sweep, inThisThread(project));
  const ranked = rankedByMargin(sweep);
  expect(ranked.map(({ settings, trials }) => [settings[0].value, trials[0].passed])).toEqual([
    [50, true],
    [100, true],
  ]);
  expect(ranked.map((cell) => marginOf(cell) === 1)).toEqual([true, false]);
});
