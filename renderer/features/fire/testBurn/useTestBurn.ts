import { useEffect, useState } from 'react';
import type { BurnableMaterial } from '../../../../shared/project/schema';
import type { BurnMoment } from '../../../../shared/simulation';

/** Milliseconds for which a value must hold still, so that a scrub does not start a worker a pixel. */
const SETTLING = 80;

export interface TestBurnState {
  /** Of the latest burn that finished. */
  readonly moments: readonly BurnMoment[];
  readonly status: 'burning' | 'done' | 'failed';
}

/** Burns a board of this material in a worker of its own, again whenever it changes. */
export function useTestBurn(material: BurnableMaterial): TestBurnState {
  const [result, setResult] = useState<TestBurnState & { of: BurnableMaterial | null }>({
    of: null,
    moments: [],
    status: 'burning',
  });
  useEffect(() => {
    let worker: Worker | undefined;
    const timer = setTimeout(() => {
      worker = new Worker(new URL('./testBurn.worker.ts', import.meta.url), { type: 'module' });
      worker.addEventListener('message', ({ data }: MessageEvent<BurnMoment[]>) => {
        setResult({ of: material, moments: data, status: 'done' });
        worker?.terminate();
      });
      worker.addEventListener('error', () =>
        setResult({ of: material, moments: [], status: 'failed' }),
      );
      worker.postMessage(material);
    }, SETTLING);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [material]);
  return result.of === material ? result : { moments: result.moments, status: 'burning' };
}
