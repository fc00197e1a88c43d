import { serveJobs, type JobRequest } from '../../shared/playtest/jobs/serveJobs';

const answer = serveJobs();

self.addEventListener('message', ({ data }: MessageEvent<JobRequest>) => {
  void answer(data).then((reply) => self.postMessage(reply));
});
