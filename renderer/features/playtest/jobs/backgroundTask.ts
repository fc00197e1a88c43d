import { ReducedRuns } from '../../../../shared/playtest/jobs/fireDetail';
import type { RunJob } from '../../../../shared/playtest/jobs/job';
import { Pool } from '../../../../shared/playtest/jobs/pool';
import type { Project } from '../../../../shared/project/project';
import { referenceErrors } from '../../../../shared/project/references';
import { Cancelled } from '../../../../shared/workers/workerClient';
import { perEditor, webThread, type Editor } from '../../../editor';

const MOST_WORKERS = 8;

const startThread = webThread(
  () => new Worker(new URL('./job.worker.ts', import.meta.url), { type: 'module' }),
);

/** One core is left for the window, unless that would leave a single worker. */
function poolSize(): number {
  const cores = typeof navigator === 'undefined' ? 1 : navigator.hardwareConcurrency;
  return Math.min(MOST_WORKERS, Math.max(2, cores - 1));
}

type OnBusy = (editor: Editor, busy: boolean) => unknown;

export function backgroundTask(onBusy: OnBusy): (editor: Editor) => BackgroundTask {
  return perEditor((editor) => new BackgroundTask(editor, onBusy));
}

/** Work on a pool of workers that end with it. Starting again, or opening a project, cancels it. */
class BackgroundTask {
  private pool: Pool | null = null;

  constructor(
    private readonly editor: Editor,
    private readonly onBusy: OnBusy,
  ) {
    editor.onClose(() => this.cancel());
  }

  /** A failure is shown as a notice, unless `onFailure` has a place for it. */
  async start(
    project: Project,
    work: (runJob: RunJob) => Promise<unknown>,
    onFailure = (message: string): void => this.editor.notify(message, 'error'),
  ): Promise<void> {
    this.cancel();
    const error = referenceErrors(project).at(0);
    if (error) return onFailure(`The project cannot run: ${error.message}`);
    const pool = new Pool(project, startThread, poolSize());
    this.pool = pool;
    this.onBusy(this.editor, true);
    try {
      const reduced = new ReducedRuns();
      await work(reduced.watching(pool.run));
      for (const line of reduced.lines) this.editor.notify(line);
    } catch (failure) {
      if (!(failure instanceof Cancelled)) onFailure((failure as Error).message);
    } finally {
      if (this.pool === pool) this.cancel();
    }
  }

  cancel(): void {
    if (!this.pool) return;
    this.pool.close();
    this.pool = null;
    this.onBusy(this.editor, false);
  }
}
