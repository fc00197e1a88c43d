import type { StartThread } from '../../../shared/workers/workerClient';

/** The caller writes `new Worker(new URL(…))` itself, since that is how Vite finds the script. */
export function webThread(create: () => Worker): StartThread {
  return (onCrash) => {
    const worker = create();
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      onCrash(new Error(event.message || 'its worker could not be loaded'));
    });
    return { endpoint: worker, terminate: () => worker.terminate() };
  };
}
