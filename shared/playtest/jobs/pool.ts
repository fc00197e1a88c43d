import { toDocument } from '../../project/file/writeProject';
import type { Project } from '../../project/project';
import type { Job, JobResult, RunJob } from './job';
import type { JobReply, JobRequest } from './serveJobs';

/** A Web Worker or a worker thread that is running `serveJobs`. */
export interface JobWorker {
  post(request: JobRequest): void;
  terminate(): void;
}

/** A worker that crashes or cannot load replies with an error. */
export type StartWorker = (onReply: (reply: JobReply) => void) => JobWorker;

interface Ticket {
  readonly job: Job;
  resolve(result: JobResult): void;
  reject(reason: Error): void;
}

interface Seat {
  readonly worker: JobWorker;
  ticket: Ticket | null;
}

export class Cancelled extends Error {}

/** Runs one project's jobs on workers that it starts as they are needed. */
export class Pool {
  private readonly document: object;
  private readonly seats: Seat[] = [];
  private readonly waiting: Ticket[] = [];
  private closedBy: Error | null = null;

  constructor(
    project: Project,
    private readonly startWorker: StartWorker,
    private readonly size: number,
  ) {
    this.document = toDocument(project);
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
    for (const { worker, ticket } of this.seats.splice(0)) {
      worker.terminate();
      ticket?.reject(reason);
    }
    for (const ticket of this.waiting.splice(0)) ticket.reject(reason);
  }

  private dispatch(): void {
    const idle = this.seats.find(({ ticket }) => !ticket);
    if (!idle && this.seats.length >= this.size) return;
    const ticket = this.waiting.shift();
    if (!ticket) return;
    const seat = idle ?? this.addSeat();
    seat.ticket = ticket;
    seat.worker.post({ job: ticket.job, document: idle ? undefined : this.document });
  }

  private addSeat(): Seat {
    const worker = this.startWorker((reply) => {
      if ('error' in reply) return this.close(new Error(reply.error));
      seat.ticket?.resolve(reply.result);
      seat.ticket = null;
      this.dispatch();
    });
    const seat: Seat = { worker, ticket: null };
    this.seats.push(seat);
    return seat;
  }
}
