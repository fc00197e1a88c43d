import type { Project } from '../project/project';
import type { Scenario } from '../project/schema';
import { tickAt, TICKS_PER_SECOND } from '../simulation/clock';
import type { Report } from '../simulation/report';
import { Simulation } from '../simulation/simulation';
import { checksOf, type Check } from './expectations';

export interface ScenarioResult {
  readonly report: Report;
  readonly passed: boolean;
  /** In the order of the scenario's expectations. */
  readonly checks: Check[];
}

export interface ScenarioOptions {
  /** In place of the scenario's own. */
  readonly seed?: number;
  /** Called after each simulated second and at the end, with a share from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** Runs a scenario to its end and checks its expectations. Await `loadPhysics` first. */
export function runScenario(
  project: Project,
  scenario: Scenario,
  { seed = scenario.seed, onProgress }: ScenarioOptions = {},
): ScenarioResult {
  const ticks = tickAt(scenario.duration);
  // How many ticks will have run when each expectation is checked.
  const dueAfter = scenario.expect.map(({ at }) =>
    at === undefined ? ticks : Math.min(ticks, tickAt(at) + 1),
  );
  const checks: Check[][] = [];
  const { actions, viewpoint } = scenario;
  const simulation = new Simulation(project, { seed, actions, viewpoint });

  const runUntil = (stop: number): Report => {
    while (simulation.tick < stop) {
      simulation.step();
      const { tick } = simulation;
      if (tick % TICKS_PER_SECOND === 0 && tick < ticks) onProgress?.(tick / ticks);
    }
    const report = simulation.report();
    scenario.expect.forEach((expectation, i) => {
      if (dueAfter[i] === stop) checks[i] = checksOf(expectation, project, report);
    });
    return report;
  };

  try {
    const earlyStops = new Set(dueAfter.filter((stop) => stop < ticks).sort((a, b) => a - b));
    for (const stop of earlyStops) runUntil(stop);
    const report = runUntil(ticks);
    onProgress?.(1);
    return { report, passed: checks.flat().every(({ passed }) => passed), checks: checks.flat() };
  } finally {
    simulation.dispose();
  }
}
