import type { BurnableMaterial } from '../../../../shared/project/schema';
import { testBurn } from '../../../../shared/simulation/fire/testBurn';

self.addEventListener('message', ({ data }: MessageEvent<BurnableMaterial>) => {
  self.postMessage([...testBurn(data)]);
});
