import type { StartThread } from '../../../shared/workers/workerClient';

/** `create` is written where the worker's script is, since the bundler must see `new Worker(new URL(…))`. */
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
