import { counted } from '../../project/names';
import type { RunJob } from './job';

const WHY = 'it reached its cap on cells, and spread more coarsely';

/** What a report says of a run whose fire outgrew its grid; nothing for any other. */
export function fireDetailLines(reducedAt: number | null): string[] {
  return reducedAt === null
    ? []
    : [`Fire detail was reduced from ${reducedAt.toFixed(2)} s: ${WHY}.`];
}

/** Counts such runs, for work that reports on many. */
export class ReducedRuns {
  count = 0;

  get lines(): string[] {
    return this.count === 0
      ? []
      : [`Fire detail was reduced in ${counted(this.count, 'run')}: ${WHY}.`];
  }

  watching(runJob: RunJob): RunJob {
    return async (job) => {
      const result = await runJob(job);
      if (result.fireDetailReducedAt !== null) this.count++;
      return result;
    };
  }
}
