import type { Project } from '../../project/project';
import type { Scenario } from '../../project/schema';
import type { Check } from '../expectations';
import type { MissionStatus } from '../mission/referee';
import { runScenario } from '../runScenario';
import { withValues, type Setting } from './parameters';
import { thresholdSpan, type ThresholdSpan } from './thresholdSpan';

/** One run, for a worker that already has the project. */
export interface Job {
  readonly scenario: Scenario;
  readonly settings?: readonly Setting[];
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
  readonly hash: string;
  readonly ticks: number;
  readonly span?: ThresholdSpan;
}

export type RunJob = (job: Job) => Promise<JobResult>;

/** Await `loadPhysics` first. */
export function runJob(project: Project, job: Job): JobResult {
  const { scenario, settings = [], stopEarly, spanOf } = job;
  const { report, ...result } = runScenario(withValues(project, settings), scenario, { stopEarly });
  const { hash, objectives, outcome, events } = report;
  const span = spanOf === undefined ? undefined : thresholdSpan(events, spanOf);
  return { ...result, hash, objectives, outcome, span };
}
