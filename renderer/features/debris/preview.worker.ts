import { loadPhysics, runScatterTrial, type Trial } from '../../../shared/simulation';
import type { TrialReply } from './useScatter';

function reply(message: TrialReply): void {
  self.postMessage(message);
}

self.addEventListener('message', ({ data }: MessageEvent<Trial>) => {
  loadPhysics()
    .then(() => reply({ scatter: runScatterTrial(data) }))
    .catch((error: unknown) => reply({ failure: String(error) }));
});
