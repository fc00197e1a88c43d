import type { Project } from '../project/project';
import type { Scenario } from '../project/schema';
import { isExpectedIn } from '../project/variants';
import { tickAt, TICKS_PER_SECOND } from '../simulation';
import {
  firstFailure,
  judgementsOf,
  type Check,
  type Judgement,
  type PlaytestReport,
} from './expectations';
import { MissionRun } from './missionRun';
import { sticksCheck } from './sticksCheck';
import type { Outcome } from './weakPoints/search';

export interface ScenarioResult {
  readonly report: PlaytestReport;
  readonly passed: boolean;
  /** In the order of the scenario's expectations. After an early stop, only those that were decided. */
  readonly checks: Check[];
  /** The same checks, for each expectation. */
  readonly checksOf: Check[][];
  /** How many ticks were run. */
  readonly ticks: number;
}

export interface ScenarioOptions {
  /** In place of the scenario's own. */
  readonly seed?: number;
  /** Ends the run once `passed` cannot change. The report is then of that moment. */
  readonly stopEarly?: boolean;
  /** Called after each simulated second and at the end, with a share from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** How often a run that may stop early is asked for its verdict, which costs a report. */
const TICKS_BETWEEN_VERDICTS = 10;

function isDecided(judgements: readonly Judgement[]): boolean {
  return (
    judgements.every(({ final }) => final) ||
    judgements.some(({ final, check }) => final && !check.passed)
  );
}

/** How many ticks will have run when each expectation is checked, and at the end. */
export function checkTicksOf(scenario: Scenario): { dueAfter: number[]; lastTick: number } {
  const lastTick = tickAt(scenario.duration);
  const dueAfter = scenario.expect.map(({ at }) =>
    at === undefined ? lastTick : Math.min(lastTick, tickAt(at) + 1),
  );
  return { dueAfter, lastTick };
}

/** Fragments that are only shown change neither a verdict nor the hash, unless they are counted. */
export function withoutNeedlessDebris(project: Project, { expect }: Scenario): Project {
  if (expect.some(({ fragments }) => fragments)) return project;
  return { ...project, settings: { ...project.settings, bodyBudget: 0 } };
}

function attempt(project: Project, scenario: Scenario): Outcome {
  const { passed, report } = runScenario(withoutNeedlessDebris(project, scenario), scenario, {
    stopEarly: true,
  });
  return { passed, objectives: report.objectives };
}

/** Runs a scenario and checks its expectations. Await `loadPhysics` first. */
export function runScenario(
  project: Project,
  scenario: Scenario,
  { seed = scenario.seed, stopEarly = false, onProgress }: ScenarioOptions = {},
): ScenarioResult {
  const { dueAfter, lastTick } = checkTicksOf(scenario);
  const stops = new Set([...dueAfter, lastTick]);
  const judged: Judgement[][] = [];
  const { actions, viewpoint } = scenario;
  const run = new MissionRun(project, { seed, actions, viewpoint });
  const { simulation } = run;

  function judge(): PlaytestReport {
    const report = run.report();
    scenario.expect.forEach((expectation, i) => {
      if (dueAfter[i] < simulation.tick) return;
      const due = dueAfter[i] === simulation.tick;
      judged[i] = judgementsOf(expectation, project, scenario, report).map(({ check, final }) => ({
        check,
        final: final || due,
      }));
    });
    return report;
  }

  function finish(report: PlaytestReport): ScenarioResult {
    const checksOf = judged.map((own) => own.flatMap(({ check, final }) => (final ? [check] : [])));
    scenario.expect.forEach((expectation, i) => {
      const isSettled = stopEarly && firstFailure(checksOf.flat()) !== null;
      if (expectation.sticksNeeded && isExpectedIn(project, expectation) && !isSettled)
        checksOf[i].push(sticksCheck(project, expectation, seed, attempt));
    });
    const checks = checksOf.flat();
    onProgress?.(1);
    return {
      report,
      passed: checks.every(({ passed }) => passed),
      checks,
      checksOf,
      ticks: simulation.tick,
    };
  }

  try {
    for (let eventsJudged = -1; ; run.step()) {
      const { tick } = simulation;
      const events = simulation.view.log.events.length;
      const worthAsking = stopEarly && tick % TICKS_BETWEEN_VERDICTS === 0 && events > eventsJudged;
      if (stops.has(tick) || worthAsking) {
        const report = judge();
        eventsJudged = events;
        if (tick === lastTick || (stopEarly && isDecided(judged.flat()))) return finish(report);
      }
      if (tick > 0 && tick % TICKS_PER_SECOND === 0) onProgress?.(tick / lastTick);
    }
  } finally {
    simulation.dispose();
  }
}
