import type { JobResult, RunJob } from '../playtest/jobs/job';
import { passRateOf, runTries, USUAL_SCATTER } from '../playtest/margin/margin';
import { neededObjectives } from '../playtest/mission/referee';
import { findWeakPoints, type WeakPoints } from '../playtest/weakPoints/search';
import type { Project } from '../project/project';
import type { Scenario } from '../project/schema';

export const USUAL_REVIEW_TRIES = 5;

export interface ReviewSpec {
  /** The ids of those to run. Left out, all are. */
  readonly scenarios?: readonly string[];
  /** For each margin; 0 leaves margins out. */
  readonly tries: number;
  readonly weakPoints: boolean;
}

export interface ScenarioFinding {
  readonly scenario: Scenario;
  readonly result: JobResult;
  /** From 0 to 1; null if it was not measured. */
  readonly margin: number | null;
}

/** What running one version of a mission showed. */
export interface Findings {
  /** Such as "Hard", or a file's name. */
  readonly label: string;
  readonly project: Project;
  readonly scenarios: readonly ScenarioFinding[];
  /** Within a player's reach. Null if there was no search. */
  readonly weakPoints: WeakPoints | null;
}

function canSearch({ mission }: Project): boolean {
  const hasGoal = neededObjectives(mission.objectives).some(({ type }) => type !== 'protect');
  return hasGoal && mission.loadout.sticks !== 0;
}

/** `runJob` runs in `project`. */
export async function findingsOf(
  label: string,
  project: Project,
  { scenarios: ids, tries, weakPoints }: ReviewSpec,
  runJob: RunJob,
): Promise<Findings> {
  const chosen = project.scenarios.filter(({ id }) => ids?.includes(id) ?? true);
  const running = chosen.map(async (scenario): Promise<ScenarioFinding> => {
    const result = await runJob({ scenario });
    if (tries === 0 || result.checks.length === 0) return { scenario, result, margin: null };
    const played = await runTries(scenario, { tries, scatter: USUAL_SCATTER }, runJob);
    return { scenario, result, margin: passRateOf(played) };
  });
  const [scenarios, found] = await Promise.all([
    Promise.all(running),
    weakPoints && canSearch(project)
      ? findWeakPoints(project, runJob, undefined, { reachable: true })
      : null,
  ]);
  return { label, project, scenarios, weakPoints: found };
}
