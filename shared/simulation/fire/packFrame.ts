import { toWorld } from '../../geometry/pose';
import { rotate } from '../../geometry/quat';
import {
  BYTES_PER_CELL,
  CELL_BYTE,
  CHUNK_CELLS,
  DEGREES_PER_STEP,
  SPARK_STRIDE,
  STAIN_KINDS,
  STAIN_STRIDE,
  type FireFrame,
} from './fireFrame';
import type { FireSolid } from './fireWorld';
import { AMBIENT, GAS, type GasGrid } from './gasGrid';
import type { Puddles } from './puddles';
import type { Spark } from './sparks';
import type { Surfaces } from './surfaces';

/** Vapour that burns more weakly than this gives no light, which keeps a flame's edge sharp. */
export const FAINTEST_FLAME = 0.08;
const MOST_WET_PATCHES = 4096;

function bytesOfFreshAir(): number {
  const bytes = new Uint8ClampedArray(BYTES_PER_CELL);
  bytes[CELL_BYTE.temperature] = AMBIENT / DEGREES_PER_STEP;
  bytes[CELL_BYTE.oxygen] = 255;
  return new Uint32Array(bytes.buffer)[0];
}

const FRESH_AIR = bytesOfFreshAir();

export type PackedGrid = Pick<
  FireFrame,
  'cellSize' | 'chunkOrigins' | 'cells' | 'walls' | 'glow' | 'activeCells'
>;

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
  const { gas, laden, chunks, cellSize, flags } = grid;
  const { FLAME, SMOKE, HEAT, SPENT, GLOW, STRIDE } = GAS;
  const { flame, smoke, temperature, oxygen } = CELL_BYTE;
  const activeCells = chunks.size * CHUNK_CELLS;
  const chunkOrigins = new Float32Array(chunks.size * 3);
  const bytes = new Uint8ClampedArray(activeCells * BYTES_PER_CELL);
  new Uint32Array(bytes.buffer).fill(FRESH_AIR);
  const glow = new Uint8Array(activeCells);
  const walls = new Uint8Array(activeCells);
  const [flameScale, perDegree] = [255 / (1 - FAINTEST_FLAME), 1 / DEGREES_PER_STEP];
  let cell = 0;
  [...chunks.values()].forEach(({ bounds, base }, index) => {
    chunkOrigins.set(bounds.min, index * 3);
    walls.set(flags.subarray(base, base + CHUNK_CELLS), cell);
    for (let from = base, end = base + CHUNK_CELLS; from < end; from++, cell++) {
      if (laden[from] === 0) continue;
      const at = from * STRIDE;
      const to = cell * BYTES_PER_CELL;
      bytes[to + flame] = (gas[at + FLAME] - FAINTEST_FLAME) * flameScale;
      bytes[to + smoke] = 255 * gas[at + SMOKE];
      bytes[to + temperature] = (gas[at + HEAT] + AMBIENT) * perDegree;
      bytes[to + oxygen] = 255 * (1 - gas[at + SPENT]);
      glow[cell] = gas[at + GLOW] * perDegree;
    }
  });
  return { cellSize, chunkOrigins, cells: new Uint8Array(bytes.buffer), walls, glow, activeCells };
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
  surfaces: Surfaces<Item>,
  cellSize: number,
): Float32Array {
  const values: number[] = [];
  for (const { body, dried } of surfaces.wetBodies()) {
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
