import { clamp } from '../../geometry/exactMath';
import type { FuelColumns } from './fuelColumns';

/** Squares along a solid's longest and its middle axis. 24 bits pass through a 32-bit float whole. */
export const CHAR_GRID = { long: 6, wide: 4 } as const;
/** Marks a solid as burnt all over. */
export const ALL_CHARRED = 0xff_ffff;

/** The squares of `count` that a column overlaps, where the column is one of `columns`. */
function squaresOver(column: number, columns: number, count: number): number[] {
  const first = Math.floor((column * count) / columns);
  const last = clamp(Math.ceil(((column + 1) * count) / columns) - 1, first, count - 1);
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

const bitsByFuel = new WeakMap<FuelColumns, Int32Array>();

function bitsOfColumns(fuel: FuelColumns): Int32Array {
  let bits = bitsByFuel.get(fuel);
  if (!bits) {
    const { across, full } = fuel;
    bits = Int32Array.from(full, (_, column) => {
      let mask = 0;
      for (const long of squaresOver(
        Math.floor(column / across),
        full.length / across,
        CHAR_GRID.long,
      )) {
        for (const wide of squaresOver(column % across, across, CHAR_GRID.wide))
          mask |= 1 << (long * CHAR_GRID.wide + wide);
      }
      return mask;
    });
    bitsByFuel.set(fuel, bits);
  }
  return bits;
}

/** Where a solid has burnt, for drawing: a bit for each square, row by row along its longest axis. */
export function charMarksOf(fuel: FuelColumns): number {
  return bitsOfColumns(fuel).reduce(
    (marks, bits, column) => (fuel.hasBurnt(column) ? marks | bits : marks),
    0,
  );
}

/** Like `charMarksOf`, for the squares in which at least half of the columns have burnt away. */
export function holeMarksOf(fuel: FuelColumns): number {
  if (fuel.spent === 0) return 0;
  const holes = fuel.holes();
  const votes = new Int32Array(CHAR_GRID.long * CHAR_GRID.wide);
  let touched = 0;
  bitsOfColumns(fuel).forEach((bits, column) => {
    if (fuel.full[column] === 0) return;
    if (holes[column]) touched |= bits;
    for (let left = bits; left !== 0; left &= left - 1) {
      votes[31 - Math.clz32(left & -left)] += holes[column] ? 1 : -1;
    }
  });
  return votes.reduce(
    (marks, vote, square) => (vote < 0 ? marks & ~(1 << square) : marks),
    touched,
  );
}
