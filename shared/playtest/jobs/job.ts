import type { Project } from '../../project/project';
import type { Scenario } from '../../project/schema';
import type { Objective } from '../../project/schema/mission';
import { withVariant } from '../../project/variants';
import type { Report } from '../../simulation';
import type { Check } from '../expectations';
import type { MissionStatus } from '../mission/referee';
import { whyNotWon } from '../mission/win';
import { runScenario, withoutNeedlessDebris } from '../runScenario';
import { withObjectives } from '../weakPoints/search';
import { withValues, type Setting } from '../../project/parameters';
import { thresholdSpan, type ThresholdSpan } from './thresholdSpan';

/** One run, for a worker that already has the project. */
export interface Job {
  readonly scenario: Scenario;
  readonly settings?: readonly Setting[];
  /** The variant to run, of a project that is a base. */
  readonly variant?: string | null;
  /** In place of the mission's, which then has no time limit. */
  readonly objectives?: readonly Objective[];
  /** Only the verdict is wanted: the run ends once that is known, and its hash means nothing. */
  readonly stopEarly?: boolean;
  /** The building whose `thresholdSpan` is wanted. */
  readonly spanOf?: string;
  /** Goes ahead of the jobs that are waiting. */
  readonly urgent?: boolean;
}

/** Much less than a report, so that it is cheap to send. */
export interface JobResult extends MissionStatus {
  readonly passed: boolean;
  readonly checks: readonly Check[];
  readonly checksOf: readonly (readonly Check[])[];
  readonly hash: string;
  readonly ticks: number;
  readonly buildings: Report['buildings'];
  readonly fireDetailReducedAt: number | null;
  /** Null for a win that the loadout and the clock allow. */
  readonly whyLost: string | null;
  /** Each change, unless the run stopped early. */
  readonly integrity: readonly { tick: number; building: string; integrity: number }[];
  readonly span?: ThresholdSpan;
}

export type RunJob = (job: Job) => Promise<JobResult>;

/** Await `loadPhysics` first. */
export function runJob(project: Project, job: Job): JobResult {
  const { scenario, settings = [], stopEarly, spanOf } = job;
  const varied = withVariant(project, job.variant ?? null);
  const aimed = job.objectives ? withObjectives(varied, job.objectives) : varied;
  const tried = withoutNeedlessDebris(withValues(aimed, settings), scenario);
  const { report, ...result } = runScenario(tried, scenario, { stopEarly });
  const { hash, buildings, objectives, outcome, events } = report;
  const { fireDetailReducedAt } = report.stats;
  const span = spanOf === undefined ? undefined : thresholdSpan(events, spanOf);
  const whyLost = whyNotWon(tried, scenario, report);
  const integrity = stopEarly
    ? []
    : events.flatMap((event) =>
        event.type === 'integrity_changed'
          ? { tick: event.tick, building: event.building, integrity: event.integrity }
          : [],
      );
  return {
    ...result,
    whyLost,
    integrity,
    hash,
    buildings,
    objectives,
    outcome,
    fireDetailReducedAt,
    span,
  };
}
