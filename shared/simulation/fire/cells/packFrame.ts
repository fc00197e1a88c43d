import { toWorld } from '../../../geometry/pose';
import { rotate } from '../../../geometry/quat';
import {
  BYTES_PER_CELL,
  CHUNK_CELLS,
  DEGREES_PER_STEP,
  SPARK_STRIDE,
  STAIN_KINDS,
  STAIN_STRIDE,
  type PackedGrid,
} from '../fireFrame';
import type { FireSolid } from '../fireWorld';
import type { GasGrid } from './gasGrid';
import { PACKED_CELLS, PACKED_FLAGS, PACKED_GLOW } from './kernels/layout';
import type { Puddles } from './puddles';
import type { Spark } from './sparks';
import type { FuelBodies } from './fuelBodies';

const MOST_WET_PATCHES = 4096;

/** Its arrays can be transferred without harm to the original's. */
export function copyOf(packed: PackedGrid): PackedGrid {
  const { chunkOrigins, cells, walls, glow } = packed;
  return {
    ...packed,
    chunkOrigins: chunkOrigins.slice(),
    cells: cells.slice(),
    walls: walls.slice(),
    glow: glow.slice(),
  };
}

export function packGrid(grid: GasGrid): PackedGrid {
  const { chunks, cellSize, words, gasStart } = grid;
  const activeCells = chunks.size * CHUNK_CELLS;
  const chunkOrigins = new Float32Array(chunks.size * 3);
  const cells = new Uint8Array(activeCells * BYTES_PER_CELL);
  const glow = new Uint8Array(activeCells);
  const walls = new Uint8Array(activeCells);
  const bytesAt = (word: number, perCell: number): Uint8Array =>
    new Uint8Array(words.buffer, word * words.BYTES_PER_ELEMENT, perCell * CHUNK_CELLS);
  const copies = [
    [cells, bytesAt(PACKED_CELLS, BYTES_PER_CELL)],
    [glow, bytesAt(PACKED_GLOW, 1)],
    [walls, bytesAt(PACKED_FLAGS, 1)],
  ];
  [...chunks.values()].forEach(({ bounds, base }, index) => {
    chunkOrigins.set(bounds.min, index * 3);
    grid.kernels.pack(base, gasStart, DEGREES_PER_STEP);
    for (const [whole, piece] of copies) whole.set(piece, index * piece.length);
  });
  return { cellSize, chunkOrigins, cells, walls, glow, activeCells };
}

export function packSparks(sparks: readonly Spark[]): Float32Array {
  const packed = new Float32Array(sparks.length * SPARK_STRIDE);
  sparks.forEach(({ position, velocity, life }, i) =>
    packed.set([...position, ...velocity, life], i * SPARK_STRIDE),
  );
  return packed;
}

export function packStains<Item extends FireSolid>(
  puddles: Puddles,
  fuels: FuelBodies<Item>,
  cellSize: number,
): Float32Array {
  const values: number[] = [];
  for (const { body, dried } of fuels.wetBodies()) {
    body.layout.patches.forEach(({ point, normal, area }, patch) => {
      const wetness = body.wetnessOf(patch) - dried;
      if (wetness <= 0 || values.length === MOST_WET_PATCHES * STAIN_STRIDE) return;
      const { solid } = body;
      values.push(...toWorld(solid, point), ...rotate(solid.rotation, normal));
      values.push(Math.sqrt(area), STAIN_KINDS.indexOf('wet'), wetness);
    });
  }
  for (const puddle of puddles.all.values()) {
    const liquid = puddle.water > puddle.oil ? 'water' : 'oil';
    if (puddle[liquid] === 0) continue;
    const amount = Math.min(1, puddle[liquid] / puddles.filmLitres(liquid));
    values.push(...puddle.point, ...puddle.normal);
    values.push(cellSize, STAIN_KINDS.indexOf(liquid), amount);
  }
  return Float32Array.from(values);
}
