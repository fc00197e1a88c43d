import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { Pool } from '../../../shared/playtest/jobs/pool';
import { parseAxis } from '../../../shared/playtest/sweep/axis';
import { sweepCsv } from '../../../shared/playtest/sweep/csv';
import {
  describeWindow,
  passesIn,
  passingRanges,
  passingWindow,
} from '../../../shared/playtest/sweep/results';
import { planSweep, runSweep, type Cell, type Sweep } from '../../../shared/playtest/sweep/sweep';
import type { StartThread } from '../../../shared/workers/workerClient';
import { loadFile, refuse, remarkOnProblems } from '../loadFile';
import { EXIT, type Output } from '../output';
import { checkOutput, writeReport } from '../outputFiles';

interface SweepOptions {
  readonly set: readonly string[];
  readonly seeds?: number;
  readonly workers?: number;
  readonly csv?: string;
}

const WORKER_FILE = './sweepWorker.mjs';

const startThread: StartThread = (onCrash) => {
  const worker = new Worker(new URL(WORKER_FILE, import.meta.url));
  worker.on('error', (error) => onCrash(new Error(`a worker stopped: ${error.message}`)));
  return { endpoint: nodeEndpoint(worker), terminate: () => void worker.terminate() };
};

function failingIn({ trials }: Cell): string[] {
  return [...new Set(trials.filter(({ passed }) => !passed).map(({ scenario }) => scenario.id))];
}

function valuesIn({ settings }: Cell): number[] {
  return settings.map(({ value }) => value);
}

function sweepJson(result: Sweep): object {
  const window = passingWindow(result);
  return {
    paths: result.axes.map(({ path }) => path),
    rows: result.grid.flat().map((cell) => {
      const [value, value2] = valuesIn(cell);
      const runs = cell.trials.length;
      return { value, value2, passed: passesIn(cell), runs, failing: failingIn(cell) };
    }),
    passing: passingRanges(result),
    window: window && { ranges: window.ranges, middle: valuesIn(window.middle) },
  };
}

function sweepLines(result: Sweep): string[] {
  const cells = result.grid.flat();
  const labels = cells.map((cell) => valuesIn(cell).join(', '));
  const width = labels.reduce((widest, label) => Math.max(widest, label.length), 0);
  const rows = cells.map((cell, i) => {
    const failing = failingIn(cell);
    const verdict = failing.length === 0 ? 'pass' : `FAIL  ${failing.join(', ')}`;
    return `  ${labels[i].padEnd(width)}  ${passesIn(cell)}/${cell.trials.length}  ${verdict}`;
  });
  const paths = result.axes.map(({ path }) => path);
  const window = passingWindow(result);
  const summary = window
    ? `${describeWindow(window, paths)}. The middle is ${valuesIn(window.middle).join(', ')}.`
    : 'No value passes everything.';
  return [paths.join(', '), ...rows, '', summary];
}

export async function sweep(file: string, options: SweepOptions, output: Output): Promise<number> {
  const { seeds = 1, workers = availableParallelism(), csv } = options;
  const axes = options.set.map(parseAxis);
  if (workers < 1) throw new Error('--workers must be at least 1.');
  if (csv !== undefined) checkOutput('--csv', csv, [file]);
  const loaded = await loadFile(file);
  remarkOnProblems(loaded, output);
  const { project } = loaded;
  if (!project) return refuse(loaded, output);

  const pool = new Pool(project, startThread, Math.min(workers, availableParallelism()));
  let result: Sweep;
  try {
    result = planSweep(project, { axes, seeds });
    await runSweep(project, result, pool.run, (share) => output.progress('sweep', share));
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`, { cause: error });
  } finally {
    pool.close();
    output.clearProgress();
  }
  for (const line of sweepLines(result)) output.line(line);
  const failure = await writeReport(csv, () => sweepCsv(result), output);
  output.json({ ...sweepJson(result), ...failure });
  return failure ? EXIT.unusable : EXIT.fine;
}
