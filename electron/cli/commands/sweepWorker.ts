import { parentPort } from 'node:worker_threads';
import { serveJobs, type JobRequest } from '../../../shared/playtest/jobs/serveJobs';

const answer = serveJobs();

parentPort?.on('message', (request: JobRequest) => {
  void answer(request).then((reply) => parentPort?.postMessage(reply));
});
