import type { RunJob } from '../../shared/playtest/jobs/job';
import { Cancelled, Pool, type StartWorker } from '../../shared/playtest/jobs/pool';
import type { JobReply } from '../../shared/playtest/jobs/serveJobs';
import type { Project } from '../../shared/project/project';
import { referenceErrors } from '../../shared/project/references';
import { notify, notifyError } from '../stores/notices';

const MOST_WORKERS = 8;

const startWorker: StartWorker = (onReply) => {
  const worker = new Worker(new URL('./job.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }: MessageEvent<JobReply>) => onReply(data));
  worker.addEventListener('error', ({ message }) =>
    onReply({ error: `A background run stopped: ${message || 'it could not be loaded'}.` }),
  );
  return { post: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
};

/** One core is left for the window, unless that would leave a single worker. */
function poolSize(): number {
  return Math.min(MOST_WORKERS, Math.max(2, navigator.hardwareConcurrency - 1));
}

/** Work on a pool of workers that last only as long as it does. Starting again cancels it. */
export class BackgroundTask {
  private pool: Pool | null = null;

  constructor(private readonly onBusy: (busy: boolean) => void) {}

  /** A failure is shown to the designer. */
  async start(project: Project, work: (runJob: RunJob) => Promise<unknown>): Promise<void> {
    this.cancel();
    const error = referenceErrors(project).at(0);
    if (error) return notify(`The project cannot run: ${error.message}`, 'error');
    const pool = new Pool(project, startWorker, poolSize());
    this.pool = pool;
    this.onBusy(true);
    try {
      await work(pool.run);
    } catch (failure) {
      if (!(failure instanceof Cancelled)) notifyError(failure);
    } finally {
      if (this.pool === pool) this.cancel();
    }
  }

  cancel(): void {
    if (!this.pool) return;
    this.pool.close();
    this.pool = null;
    this.onBusy(false);
  }
}
