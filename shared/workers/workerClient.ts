import { wrap, type Endpoint, type Remote } from 'comlink';

/** A Web Worker or a worker thread, whose script gives an object to Comlink's `expose`. */
export interface Thread {
  readonly endpoint: Endpoint;
  terminate(): void;
}

export type StartThread = (onCrash: (reason: Error) => void) => Thread;

export type WorkerRequest<Api, Answer> = (api: Remote<Api>) => Promise<Answer>;

/** Rejects a request whose answer is no longer wanted. It is not a failure to report. */
export class Cancelled extends Error {}

/** The one way to talk to a worker. It starts at the first request, and again after a crash or `stop`. */
export class WorkerClient<Api> {
  private running: { readonly thread: Thread; readonly api: Remote<Api> } | null = null;
  private readonly unanswered = new Set<(reason: Error) => void>();
  private queue: Promise<unknown> = Promise.resolve();
  private newest: object | null = null;

  /** `onCrash` hears of a crash even while no request is under way. */
  constructor(
    private readonly startThread: StartThread,
    private readonly onCrash?: (reason: Error) => void,
  ) {}

  /** Sends the request at once. Comlink alone would never settle it if the worker died. */
  call<Answer>(request: WorkerRequest<Api, Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (!this.running) {
        const thread = this.startThread((reason) => {
          if (this.running?.thread !== thread) return;
          this.end(reason);
          this.onCrash?.(reason);
        });
        this.running = { thread, api: wrap<Api>(thread.endpoint) };
      }
      void request(this.running.api)
        .then(resolve, reject)
        .finally(() => this.unanswered.delete(reject));
      this.unanswered.add(reject);
    });
  }

  /** Sends one request at a time. While one is under way only the newest waits; the rest are cancelled. */
  latest<Answer>(request: WorkerRequest<Api, Answer>): Promise<Answer> {
    const ticket = (this.newest = {});
    const answer = this.queue.then(() =>
      this.newest === ticket ? this.call(request) : Promise.reject(new Cancelled()),
    );
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  /** Ends the worker at once, and rejects every request with `reason`. */
  stop(reason: Error = new Cancelled()): void {
    this.newest = null;
    this.end(reason);
  }

  private end(reason: Error): void {
    this.running?.thread.terminate();
    this.running = null;
    for (const reject of this.unanswered) reject(reason);
    this.unanswered.clear();
  }
}
