import type { Project } from '../project/project';
import type { Scenario } from '../project/schema';
import { isExpectedIn } from '../project/variants';
import { judgementsOf, type Check, type PlaytestReport } from './expectations';
import { checkTicksOf, type ScenarioResult } from './runScenario';

/**
 * Plays the scenarios of a project in Godot. `stops` has, for each, the ascending ticks after which
 * a report is wanted, and the answer has those reports.
 */
export type GodotEngine = (project: Project, stops: number[][]) => Promise<PlaytestReport[][]>;

const NO_SEARCH: Check = {
  subject: 'scene',
  check: 'sticks needed',
  at: null,
  passed: false,
  expected: 'a search',
  actual: 'none, since only the editor searches',
};

function judged(
  project: Project,
  scenario: Scenario,
  stops: number[],
  reports: PlaytestReport[],
): ScenarioResult {
  const { dueAfter, lastTick } = checkTicksOf(scenario);
  const report = reports[stops.indexOf(lastTick)];
  const checksOf = scenario.expect.map((expectation, i) => [
    ...judgementsOf(expectation, project, scenario, reports[stops.indexOf(dueAfter[i])]).map(
      ({ check }) => check,
    ),
    ...(expectation.sticksNeeded && isExpectedIn(project, expectation) ? [NO_SEARCH] : []),
  ]);
  const checks = checksOf.flat();
  return {
    report,
    passed: checks.every(({ passed }) => passed),
    checks,
    checksOf,
    ticks: lastTick,
  };
}

/** Runs scenarios in Godot, all in one go, and checks them as the editor's own runs are checked. */
export async function runInGodot(
  project: Project,
  scenarios: readonly Scenario[],
  engine: GodotEngine,
): Promise<ScenarioResult[]> {
  const stops = scenarios.map((scenario) => {
    const { dueAfter, lastTick } = checkTicksOf(scenario);
    return [...new Set([...dueAfter, lastTick])].sort((a, b) => a - b);
  });
  // Tries of one scenario share its id.
  const numbered = scenarios.map((scenario, i) => ({ ...scenario, id: `run-${i}` }));
  const reports = await engine({ ...project, scenarios: numbered }, stops);
  return scenarios.map((scenario, i) => judged(project, scenario, stops[i], reports[i]));
}
