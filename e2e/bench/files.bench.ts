import { GCProfiler, getHeapStatistics } from 'node:v8';
import { findProblems } from '../../shared/authoring/checks/findProblems';
import { exportMission } from '../../shared/export/exportMission';
import { readProject } from '../../shared/project/file/open/readProject';
import { rewriteProject } from '../../shared/project/file/rewrite/rewriteProject';
import { writeProject } from '../../shared/project/file/writeProject';
import { projectOf } from '../../shared/testing/projects';
import { median, processorMilliseconds, type Benchmark, type Figure } from './figure';

const [USUAL, LARGE] = [1_000, 10_000];
const MOST_RATIO = 12;
const RUNS = 5;
const SIDE = 10;

/** Walls of 100 blocks, each linked to the one below and the one beside it. */
function town(partCount: number): string {
  const buildings = Array.from({ length: partCount / (SIDE * SIDE) }, (_, wall) => {
    const id = (column: number, row: number) => `block-${wall}-${column}-${row}`;
    const cells = Array.from({ length: SIDE * SIDE }, (_, i) => [i % SIDE, Math.floor(i / SIDE)]);
    return {
      id: `wall-${wall}`,
      parts: cells.map(([column, row]) => ({
        id: id(column, row),
        position: [(wall % 10) * 15 + column, row * 0.5 + 0.25, Math.floor(wall / 10) * 15],
        size: [1, 0.5, 0.3],
        grounded: row === 0,
      })),
      links: cells.flatMap(([column, row]) => [
        ...(row > 0 ? [{ a: id(column, row - 1), b: id(column, row), type: 'STRUCTURAL' }] : []),
        ...(column > 0 ? [{ a: id(column - 1, row), b: id(column, row), type: 'SURFACE' }] : []),
      ]),
    };
  });
  return writeProject(projectOf({ buildings }));
}

/** Each readies its input afresh, so that no run gains from what an earlier one cached. */
const JOBS: Record<string, (text: string) => () => unknown> = {
  Load: (text) => () => readProject(text),
  Validate: (text) => () => readProject(text, findProblems),
  Save(text) {
    const project = readProject(text).project!;
    return () => rewriteProject({ text, project }, { ...project, name: 'Edited' });
  },
  Export(text) {
    const project = readProject(text).project!;
    return () => exportMission(project);
  },
};

/** Processor time, and the heap that the work takes, counting what is collected along the way. */
function cost(job: (text: string) => () => unknown, text: string) {
  const runs = Array.from({ length: RUNS }, () => {
    const work = job(text);
    globalThis.gc?.();
    const profiler = new GCProfiler();
    profiler.start();
    const heap = getHeapStatistics().used_heap_size;
    const ms = processorMilliseconds(work);
    const grown = getHeapStatistics().used_heap_size - heap;
    const collected = profiler
      .stop()
      .statistics.reduce(
        (sum, { beforeGC, afterGC }) =>
          sum + beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
        0,
      );
    return { ms, MB: (grown + collected) / 1e6 };
  });
  return { ms: median(runs.map(({ ms }) => ms)), MB: median(runs.map(({ MB }) => MB)) };
}

/** With no collection forced between runs, so that V8 keeps the code that it has optimised. */
function warmMilliseconds(work: () => unknown): number {
  return median(Array.from({ length: 3 * RUNS }, () => processorMilliseconds(work)));
}

const benchmark: Benchmark = async () => {
  const [usualText, largeText] = [town(USUAL), town(LARGE)];
  return Object.entries(JOBS).flatMap(([name, job]): Figure[] => {
    // The large one goes first, so that the small one runs on compiled code and the ratio is not flattered.
    const large = cost(job, largeText);
    const usual = cost(job, usualText);
    const scaling = (['ms', 'MB'] as const).map((unit) => ({
      name: `${name} 10,000 parts: ${unit === 'ms' ? 'processor time' : 'memory allocated'}`,
      value: large[unit],
      unit,
      baseline: { name: '1,000 parts', value: usual[unit] },
      target: { text: `at most ${MOST_RATIO}×`, met: large[unit] <= MOST_RATIO * usual[unit] },
    }));
    if (name !== 'Load') return scaling;
    const baseline = {
      name: 'JSON.parse',
      value: cost((text) => () => JSON.parse(text), largeText).ms,
    };
    const target = { text: 'at most 10×', met: large.ms <= 10 * baseline.value };
    return [
      { name: 'Read 10,000 parts and 18,000 links', value: large.ms, unit: 'ms', baseline, target },
      {
        name: 'The same, again and again',
        value: warmMilliseconds(() => readProject(largeText)),
        unit: 'ms',
        baseline: { name: 'JSON.parse', value: warmMilliseconds(() => JSON.parse(largeText)) },
      },
      ...scaling,
    ];
  });
};

export default benchmark;
