import type { Project } from '../project/project';
import type { Scenario } from '../project/schema';
import { judgementsOf, type Check, type PlaytestReport } from './expectations';
import { checkTicksOf, type ScenarioResult } from './runScenario';

/**
 * Plays the scenarios of a project in Godot. `stops` has, for each, the ascending ticks after which
 * a report is wanted, and the answer has those reports.
 */
export type GodotEngine = (project: Project, stops: number[][]) => Promise<PlaytestReport[][]>;

/** With no report, Godot could not play it, and its one failed check says why. */
export type GodotResult = Omit<ScenarioResult, 'report'> & { readonly report?: PlaytestReport };

/** What in a scenario needs fire, which the add-on does not have; null if nothing does. */
export function fireNeededBy({ mission }: Project, { actions, expect }: Scenario): string | null {
  const action = actions.find(({ type }) => type === 'ignite' || type === 'oil');
  if (action) return `an ${action.type} action`;
  const burns = mission.objectives.filter(({ type }) => type === 'burn').map(({ id }) => id);
  const checksFire = expect.some(
    ({ fuel, ignited, ignitedAt, objective = '' }) =>
      (fuel ?? ignited ?? ignitedAt) !== undefined || burns.includes(objective),
  );
  return checksFire ? 'a check on what burns' : null;
}

function unplayed(reason: string): GodotResult {
  const check: Check = {
    subject: 'scene',
    check: 'in Godot',
    at: null,
    passed: false,
    expected: 'no fire, which the add-on lacks',
    actual: reason,
  };
  return { passed: false, checks: [check], checksOf: [], ticks: 0 };
}

function judged(
  project: Project,
  scenario: Scenario,
  stops: number[],
  reports: PlaytestReport[],
): GodotResult {
  const { dueAfter, lastTick } = checkTicksOf(scenario);
  const report = reports[stops.indexOf(lastTick)];
  const spillsOil = report.events.some(
    (event) => event.type === 'contents_spilled' && event.liquid === 'oil',
  );
  if (spillsOil && scenario.actions.some(({ type }) => type === 'dynamite'))
    return { ...unplayed('spilt oil, which a blast can light'), report };
  const checksOf = scenario.expect.map((expectation, i) =>
    judgementsOf(expectation, project, reports[stops.indexOf(dueAfter[i])]).map((one) => one.check),
  );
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
): Promise<GodotResult[]> {
  const playable = scenarios.filter((scenario) => fireNeededBy(project, scenario) === null);
  const stops = playable.map((scenario) => {
    const { dueAfter, lastTick } = checkTicksOf(scenario);
    return [...new Set([...dueAfter, lastTick])].sort((a, b) => a - b);
  });
  // Tries of one scenario share its id.
  const numbered = playable.map((scenario, i) => ({ ...scenario, id: `run-${i}` }));
  const reports = await engine({ ...project, scenarios: numbered }, stops);
  return scenarios.map((scenario) => {
    const [reason, i] = [fireNeededBy(project, scenario), playable.indexOf(scenario)];
    return reason === null ? judged(project, scenario, stops[i], reports[i]) : unplayed(reason);
  });
}
