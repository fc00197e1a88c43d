import {
  BYTES_PER_CELL,
  CELL_BYTE,
  CHUNK_CELLS,
  DEGREES_PER_STEP,
  type FireFrame,
} from './fireFrame';
import { AMBIENT, GAS, type GasGrid } from './gasGrid';

/** Vapour that burns more weakly than this gives no light, which keeps a flame's edge sharp. */
export const FAINTEST_FLAME = 0.08;

export function packFrame(grid: GasGrid, capped: boolean): FireFrame {
  const { gas, chunks, cellSize } = grid;
  const { FLAME, SMOKE, HEAT, SPENT, STRIDE } = GAS;
  const { flame, smoke, temperature, oxygen } = CELL_BYTE;
  const activeCells = chunks.size * CHUNK_CELLS;
  const chunkOrigins = new Float32Array(chunks.size * 3);
  const bytes = new Uint8ClampedArray(activeCells * BYTES_PER_CELL);
  let to = 0;
  [...chunks.values()].forEach(({ bounds, base }, index) => {
    chunkOrigins.set(bounds.min, index * 3);
    for (let at = base * STRIDE, end = at + CHUNK_CELLS * STRIDE; at < end; at += STRIDE) {
      bytes[to + flame] = (255 * (gas[at + FLAME] - FAINTEST_FLAME)) / (1 - FAINTEST_FLAME);
      bytes[to + smoke] = 255 * gas[at + SMOKE];
      bytes[to + temperature] = (gas[at + HEAT] + AMBIENT) / DEGREES_PER_STEP;
      bytes[to + oxygen] = 255 * (1 - gas[at + SPENT]);
      to += BYTES_PER_CELL;
    }
  });
  return { cellSize, chunkOrigins, cells: new Uint8Array(bytes.buffer), activeCells, capped };
}
