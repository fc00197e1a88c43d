import { loadPhysics } from '../../../../shared/simulation';
import { runDrop, type Drop } from './dropTest';

self.addEventListener('message', ({ data }: MessageEvent<Drop>) => {
  loadPhysics()
    .then(() => self.postMessage(runDrop(data)))
    .catch((error: unknown) => self.postMessage(String(error)));
});
