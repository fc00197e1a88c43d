import type { RunJob } from '../../../../shared/playtest/jobs/job';
import { Pool } from '../../../../shared/playtest/jobs/pool';
import type { Project } from '../../../../shared/project/project';
import { referenceErrors } from '../../../../shared/project/references';
import { Cancelled } from '../../../../shared/workers/workerClient';
import { webThread, type Editor } from '../../../editor';

const MOST_WORKERS = 8;

const startThread = webThread(
  () => new Worker(new URL('./job.worker.ts', import.meta.url), { type: 'module' }),
);

/** One core is left for the window, unless that would leave a single worker. */
function poolSize(): number {
  return Math.min(MOST_WORKERS, Math.max(2, navigator.hardwareConcurrency - 1));
}

/** Work on a pool of workers that last only as long as it does. Starting again, or opening another project, cancels it. */
export class BackgroundTask {
  private pool: Pool | null = null;

  constructor(
    private readonly editor: Editor,
    private readonly onBusy: (busy: boolean) => void,
  ) {
    editor.onClose(() => this.cancel());
  }

  /** A failure is shown to the designer. */
  async start(project: Project, work: (runJob: RunJob) => Promise<unknown>): Promise<void> {
    this.cancel();
    const error = referenceErrors(project).at(0);
    if (error) return this.editor.notify(`The project cannot run: ${error.message}`, 'error');
    const pool = new Pool(project, startThread, poolSize());
    this.pool = pool;
    this.onBusy(true);
    try {
      await work(pool.run);
    } catch (failure) {
      if (!(failure instanceof Cancelled)) this.editor.notifyError(failure);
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
