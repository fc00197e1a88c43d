import { expect, it } from 'vitest';
import { destroy } from '../../simulation/testing/runs';
import { localThreads } from '../../testing/threads';
import { Cancelled } from '../../workers/workerClient';
import { bridge, play, scenarioOf } from '../testing/sites';
import { JobRunner } from './jobRunner';
import { Pool } from './pool';

function poolOf(size: number) {
  const { start, counts } = localThreads(() => new JobRunner());
  return { workers: counts, pool: new Pool(bridge(), start, size) };
}

it('each job gets its own result, from no more workers than the pool may have', async () => {
  const { pool, workers } = poolOf(2);
  const parts = ['west', 'east', 'deck', 'near', 'prop'];
  const results = await Promise.all(
    parts.map((part) => pool.run({ scenario: scenarioOf([destroy(part)]) })),
  );
  expect(results.map(({ hash }) => hash)).toEqual(
    parts.map((part) => play(bridge(), [destroy(part)]).report.hash),
  );
  pool.close();
  expect(workers).toEqual({ started: 2, alive: 0 });
});

it('closing a pool cancels its running, waiting and later jobs', async () => {
  const { pool, workers } = poolOf(1);
  const job = { scenario: scenarioOf([]) };
  const before = [pool.run(job), pool.run(job)];
  pool.close();
  await Promise.all(
    [...before, pool.run(job)].map((run) => expect(run).rejects.toThrow(Cancelled)),
  );
  expect(workers).toEqual({ started: 1, alive: 0 });
});

it('a job that fails ends the pool with its reason', async () => {
  const { pool, workers } = poolOf(1);
  const runs = [destroy('nothing'), destroy('west')].map((action) =>
    pool.run({ scenario: scenarioOf([action]) }),
  );
  await Promise.all(runs.map((run) => expect(run).rejects.toThrow(/no part "nothing"/)));
  expect(workers.alive).toBe(0);
});

it('an urgent job goes ahead of those that are waiting', async () => {
  const { pool } = poolOf(1);
  const finished: number[] = [];
  const runs = [false, false, true, false].map((urgent, i) =>
    pool.run({ scenario: scenarioOf([]), urgent }).then(() => finished.push(i)),
  );
  await Promise.all(runs);
  pool.close();
  expect(finished).toEqual([0, 2, 1, 3]);
});
