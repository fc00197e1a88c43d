import { useEffect, useState } from 'react';
import type { Scatter, Trial } from '../../../shared/simulation';

export interface TrialReply {
  readonly scatter?: Scatter;
  readonly failure?: string;
}

export type TrialResult = TrialReply & { readonly trial: Trial };

interface Request {
  readonly trial: Trial;
  readonly done: (result: TrialResult) => void;
}

let worker: Worker | null = null;
let running: Request | null = null;
/** Only the newest request waits, so scrubbing a value never builds a queue. */
let waiting: Request | null = null;

function finish(reply: TrialReply): void {
  running?.done({ ...reply, trial: running.trial });
  running = null;
  runNext();
}

function startWorker(): Worker {
  const started = new Worker(new URL('./preview.worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data }: MessageEvent<TrialReply>) => finish(data));
  started.addEventListener('error', ({ message }) => {
    started.terminate();
    worker = null;
    finish({ failure: message || 'it could not be loaded' });
  });
  return started;
}

function runNext(): void {
  if (running || !waiting) return;
  [running, waiting] = [waiting, null];
  worker ??= startWorker();
  worker.postMessage(running.trial);
}

function request(trial: Trial, done: Request['done']): void {
  waiting = { trial, done };
  runNext();
}

/** The latest trial that has finished, which may be one before this. */
export function useScatter(trial: Trial): TrialResult | null {
  const [result, setResult] = useState<TrialResult | null>(null);
  useEffect(() => request(trial, setResult), [trial]);
  return result;
}
