import { expect, it } from 'vitest';
import { localThreads } from '../testing/threads';
import { Cancelled, WorkerClient } from './workerClient';

function doubler() {
  const asked: number[] = [];
  const api = {
    double(value: number): number {
      asked.push(value);
      if (value < 0) throw new Error('negative');
      return 2 * value;
    },
    hang: () => new Promise<void>(() => undefined),
  };
  const threads = localThreads(() => api);
  return { ...threads, asked, worker: new WorkerClient<typeof api>(threads.start) };
}

const outcomes = (answers: Promise<unknown>[]) =>
  Promise.all(answers.map((answer) => answer.catch((error: Error) => error)));

it('`latest` skips the requests between the running one and the newest, and `call` skips none', async () => {
  const { worker, asked } = doubler();
  const first = worker.latest((api) => api.double(1));
  await Promise.resolve();
  const later = [2, 3].map((value) => worker.latest((api) => api.double(value)));
  expect(await outcomes([first, ...later])).toEqual([2, expect.any(Cancelled), 6]);
  await outcomes([4, 5].map((value) => worker.call((api) => api.double(value))));
  expect(asked).toEqual([1, 3, 4, 5]);
  worker.stop();
});

it('an error in the worker reaches the caller, and the same worker goes on', async () => {
  const { worker, counts } = doubler();
  await expect(worker.latest((api) => api.double(-1))).rejects.toThrow('negative');
  expect(await worker.latest((api) => api.double(1))).toBe(2);
  expect(counts.started).toBe(1);
  worker.stop();
});

it('a crash fails the running request and a new worker takes the next, while `stop` cancels both', async () => {
  const { worker, counts, crashes } = doubler();
  async function interrupted(interrupt: () => void) {
    const running = worker.latest((api) => api.hang());
    await new Promise((resolve) => setImmediate(resolve));
    const waiting = worker.latest((api) => api.double(1));
    interrupt();
    return outcomes([running, waiting]);
  }
  expect(await interrupted(() => crashes[0](new Error('crashed')))).toEqual([
    new Error('crashed'),
    2,
  ]);
  expect(await interrupted(() => worker.stop())).toEqual([
    expect.any(Cancelled),
    expect.any(Cancelled),
  ]);
  expect(counts).toEqual({ started: 2, alive: 0 });
});
