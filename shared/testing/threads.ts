import { expose } from 'comlink';
import type { StartThread } from '../workers/workerClient';

/** Workers that run in this thread, behind a real message channel. */
export function localThreads(makeApi: () => object) {
  const counts = { started: 0, alive: 0 };
  const crashes: ((reason: Error) => void)[] = [];
  const start: StartThread = (onCrash) => {
    const { port1, port2 } = new MessageChannel();
    expose(makeApi(), port1);
    counts.started++;
    counts.alive++;
    crashes.push(onCrash);
    return {
      endpoint: port2,
      terminate() {
        counts.alive--;
        port2.close();
      },
    };
  };
  return { start, counts, crashes };
}
