/** One row of `npm run bench`. Each `*.bench.ts` here default-exports a `Benchmark`. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  /** Measured in the same run, in the same unit. */
  readonly baseline: { readonly name: string; readonly value: number };
  readonly target?: { readonly text: string; readonly met: boolean };
}

export type Benchmark = () => Promise<Figure[]>;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Of all the process's threads. */
export function processorMilliseconds(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}
