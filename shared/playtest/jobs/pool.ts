import { toWholeDocument } from '../../project/file/writeProject';
import type { Project } from '../../project/project';
import { Cancelled, WorkerClient, type StartThread } from '../../workers/workerClient';
import type { Job, JobResult, RunJob } from './job';
import type { JobRunner, SentDocument } from './jobRunner';

interface Ticket {
  readonly job: Job;
  resolve(result: JobResult): void;
  reject(reason: Error): void;
}

/** Runs one project's jobs on workers that it starts as they are needed. */
export class Pool {
  private readonly sent: SentDocument;
  private readonly workers: WorkerClient<JobRunner>[] = [];
  private readonly idle: WorkerClient<JobRunner>[] = [];
  private readonly waiting: Ticket[] = [];
  private closedBy: Error | null = null;

  constructor(
    project: Project,
    private readonly startThread: StartThread,
    private readonly size: number,
  ) {
    this.sent = { document: toWholeDocument(project), appliedVariant: project.appliedVariant };
  }

  readonly run: RunJob = (job) =>
    new Promise((resolve, reject) => {
      if (this.closedBy) return reject(this.closedBy);
      this.waiting[job.urgent ? 'unshift' : 'push']({ job, resolve, reject });
      this.dispatch();
    });

  /** Ends the workers at once. Unfinished jobs, and any later ones, are rejected with `reason`. */
  close(reason: Error = new Cancelled()): void {
    this.closedBy ??= reason;
    for (const worker of this.workers) worker.stop(reason);
    for (const ticket of this.waiting.splice(0)) ticket.reject(reason);
  }

  private dispatch(): void {
    if (this.idle.length === 0 && this.workers.length >= this.size) return;
    const ticket = this.waiting.shift();
    if (!ticket) return;
    const idle = this.idle.pop();
    const worker = idle ?? new WorkerClient<JobRunner>(this.startThread);
    if (!idle) this.workers.push(worker);
    worker
      .call((runner) => runner.run(ticket.job, idle ? undefined : this.sent))
      .then(
        (result) => {
          ticket.resolve(result);
          this.idle.push(worker);
          this.dispatch();
        },
        (reason: Error) => {
          ticket.reject(reason);
          this.close(reason);
        },
      );
  }
}
