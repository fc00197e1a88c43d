import { clamp } from '../../geometry/exactMath';
import type { FuelBody } from './fuelBody';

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

const bitsByLayout = new WeakMap<FuelBody['layout'], Int32Array>();

function bitsOfColumns(layout: FuelBody['layout']): Int32Array {
  let bits = bitsByLayout.get(layout);
  if (!bits) {
    const { across, thickness } = layout;
    bits = Int32Array.from(thickness, (_, column) => {
      let mask = 0;
      for (const long of squaresOver(
        Math.floor(column / across),
        thickness.length / across,
        CHAR_GRID.long,
      )) {
        for (const wide of squaresOver(column % across, across, CHAR_GRID.wide))
          mask |= 1 << (long * CHAR_GRID.wide + wide);
      }
      return mask;
    });
    bitsByLayout.set(layout, bits);
  }
  return bits;
}

/** Where a solid has burnt, for drawing: a bit for each square, row by row along its longest axis. */
export function charMarksOf({ layout, fuel }: FuelBody): number {
  return bitsOfColumns(layout).reduce(
    (marks, bits, column) => (fuel.hasBurnt(column) ? marks | bits : marks),
    0,
  );
}
