import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { RunJob } from '../../shared/playtest/jobs/job';
import { Pool } from '../../shared/playtest/jobs/pool';
import type { Project } from '../../shared/project/project';
import type { StartThread } from '../../shared/workers/workerClient';
import type { Output } from './output';

const WORKER_FILE = './sweepWorker.mjs';

const startThread: StartThread = (onCrash) => {
  const worker = new Worker(new URL(WORKER_FILE, import.meta.url));
  worker.on('error', (error) => onCrash(new Error(`a worker stopped: ${error.message}`)));
  return { endpoint: nodeEndpoint(worker), terminate: () => void worker.terminate() };
};

/** Lends workers, one a core at most, that end with the work. An error is given the file's name. */
export async function withWorkers<Result>(
  { file, project, workers = Infinity }: { file: string; project: Project; workers?: number },
  output: Output,
  work: (runJob: RunJob) => Promise<Result>,
): Promise<Result> {
  if (workers < 1) throw new Error('--workers must be at least 1.');
  const pool = new Pool(project, startThread, Math.min(workers, availableParallelism()));
  try {
    return await work(pool.run);
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`, { cause: error });
  } finally {
    pool.close();
    output.clearProgress();
  }
}
