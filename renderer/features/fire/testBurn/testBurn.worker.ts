import type { BurnableMaterial } from '../../../../shared/project/schema';
import { testBurn } from '../../../../shared/simulation';

self.addEventListener('message', ({ data }: MessageEvent<BurnableMaterial>) => {
  self.postMessage([...testBurn(data)]);
});
