import { passRateOf } from '../margin/margin';
import type { Cell, Sweep } from './sweep';

export function passesIn({ trials }: Cell): number {
  return trials.filter(({ passed }) => passed).length;
}

/** The share of tries that pass in the cell's most fragile scenario; null if none has finished. */
export function marginOf({ tries }: Cell): number | null {
  if (tries.length === 0 || tries.some(({ passed }) => passed === null)) return null;
  const ids = new Set(tries.map(({ scenario }) => scenario.id));
  return Math.min(
    ...[...ids].map((id) => passRateOf(tries.filter(({ scenario }) => scenario.id === id))),
  );
}

/** The cells in which every exact run passes, widest margin first. Of equals, the window's middle leads. */
export function rankedByMargin(sweep: Sweep): Cell[] {
  const cells = sweep.grid.flat();
  const middle = cells.indexOf(passingWindow(sweep)?.middle ?? cells[0]);
  const offset = (cell: Cell): number => Math.abs(cells.indexOf(cell) - middle);
  return cells
    .filter((cell) => allPass(cell) && marginOf(cell) !== null)
    .sort((a, b) => (marginOf(b) ?? 0) - (marginOf(a) ?? 0) || offset(a) - offset(b));
}

function allPass(cell: Cell): boolean {
  return passesIn(cell) === cell.trials.length;
}

/** The first and last index of each unbroken run of `true`. */
function stretches(flags: readonly boolean[]): [number, number][] {
  const found: [number, number][] = [];
  flags.forEach((flag, i) => {
    if (flag && flags[i - 1]) found[found.length - 1][1] = i;
    else if (flag) found.push([i, i]);
  });
  return found;
}

/** The ranges of the first number in which everything passes, for some value of the second. */
export function passingRanges({ axes, grid }: Sweep): [number, number][] {
  const { values } = axes[0];
  const flags = values.map((_, column) => grid.some((row) => allPass(row[column])));
  return stretches(flags).map(([first, last]) => [values[first], values[last]]);
}

export interface PassingWindow {
  /** For each axis, its first and last value. */
  readonly ranges: readonly (readonly [number, number])[];
  readonly cells: ReadonlySet<Cell>;
  /** A cell that was really run, so it is known to pass. */
  readonly middle: Cell;
}

/** Such as "Everything passes from 0.1 to 0.4". With two axes, each is given its name. */
export function describeWindow({ ranges }: PassingWindow, names: readonly string[]): string {
  const spans = ranges.map(([from, to]) => (from === to ? `at ${from}` : `from ${from} to ${to}`));
  if (spans.length === 1) return `Everything passes ${spans[0]}`;
  return `Everything passes with ${spans.map((span, i) => `${names[i]} ${span}`).join(' and ')}`;
}

/** The largest block of cells in which everything passes; null if no cell does. */
export function passingWindow({ axes, grid }: Sweep): PassingWindow | null {
  const passing = grid.map((row) => row.map(allPass));
  let best = { area: 0, top: 0, bottom: 0, left: 0, right: 0 };
  for (let top = 0; top < grid.length; top++) {
    let flags = passing[top];
    for (let bottom = top; bottom < grid.length && flags.includes(true); bottom++) {
      flags = flags.map((flag, column) => flag && passing[bottom][column]);
      for (const [left, right] of stretches(flags)) {
        const area = (right - left + 1) * (bottom - top + 1);
        if (area > best.area) best = { area, top, bottom, left, right };
      }
    }
  }
  const { area, top, bottom, left, right } = best;
  if (area === 0) return null;
  return {
    ranges: axes.map(({ values }, axis) =>
      axis === 0 ? [values[left], values[right]] : [values[top], values[bottom]],
    ),
    cells: new Set(grid.slice(top, bottom + 1).flatMap((row) => row.slice(left, right + 1))),
    middle: grid[(top + bottom) >> 1][(left + right) >> 1],
  };
}
