import { clamp, exp } from '../../geometry/exactMath';
import type { Project } from '../../project/project';
import { valueAt, withValues, type Setting } from '../../project/parameters';

export const MOST_NUMBERS = 6;
const DIGITS = 3;
/** A range whose end is this many times its start is searched by ratio, not by difference. */
const WIDE_RATIO = 6;

/** One number that may be changed. Both ends are included. */
export interface ValueRange {
  readonly path: string;
  readonly from: number;
  readonly to: number;
}

/** A share from 0 to 1 of each range. */
export type Point = readonly number[];

/** The x from 0 to `highest` at which a rising function gives the value. */
function solve(rising: (x: number) => number, value: number, highest: number): number {
  let [low, high] = [0, highest];
  for (let i = 0; i < 50; i++) {
    const middle = (low + high) / 2;
    [low, high] = rising(middle) < value ? [middle, high] : [low, middle];
  }
  return low;
}

function scaleOf({ from, to }: ValueRange): (share: number) => number {
  if (!(from > 0 && to >= WIDE_RATIO * from)) return (share) => from + share * (to - from);
  const rate = solve(exp, to / from, 64);
  return (share) => from * exp(rate * share);
}

/** The values that a search may try. */
export class Space {
  private readonly scales: readonly ((share: number) => number)[];
  private readonly whole: readonly boolean[];

  /** Throws if a range is impossible. */
  constructor(
    private readonly project: Project,
    readonly ranges: readonly ValueRange[],
  ) {
    if (ranges.length < 1 || ranges.length > MOST_NUMBERS) {
      throw new Error(`Choose from 1 to ${MOST_NUMBERS} numbers.`);
    }
    ranges.forEach(({ path, from, to }, i) => {
      if (ranges.findIndex((range) => range.path === path) < i)
        throw new Error(`${path} is varied twice.`);
      if (to < from) throw new Error(`${path}: the range runs backward, from ${from} to ${to}.`);
      for (const value of [from, to]) withValues(project, [{ path, value }]);
    });
    this.scales = ranges.map(scaleOf);
    this.whole = ranges.map(({ path, from, to }) => {
      try {
        withValues(project, [{ path, value: Math.min(to, from + 0.5) }]);
        return false;
      } catch {
        return true;
      }
    });
  }

  /** The project's own values, or the nearest in range. */
  get start(): Point {
    return this.ranges.map(({ path, from }, i) =>
      solve(this.scales[i], valueAt(this.project, path) ?? from, 1),
    );
  }

  /** With few digits, as a designer would type them. */
  settingsAt(point: Point): Setting[] {
    return this.ranges.map(({ path, from, to }, i) => {
      const exact = this.scales[i](point[i]);
      const value = this.whole[i] ? Math.round(exact) : Number(exact.toPrecision(DIGITS));
      return { path, value: clamp(Math.abs(value) < 1e-9 ? 0 : value, from, to) };
    });
  }
}
