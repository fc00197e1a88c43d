import {
  CHUNK_CELLS,
  CHUNK_EDGE,
  type FireFrame,
} from '../../../../shared/simulation/fire/fireFrame';
import { MOST_CHUNKS } from '../../../../shared/simulation/fire/gasGrid';

/** A brick is a chunk and a rim of its neighbours' cells, so that filtering leaves no seam. */
export const BRICK_EDGE = CHUNK_EDGE + 2;
/** Bricks are stacked this many along Y, and then along Z. */
export const BRICKS_PER_STACK = 16;
export const ATLAS_SIZE = [
  BRICK_EDGE,
  BRICK_EDGE * BRICKS_PER_STACK,
  BRICK_EDGE * Math.ceil(MOST_CHUNKS / BRICKS_PER_STACK),
] as const;

const BRICK_TEXELS = BRICK_EDGE ** 3;
/** A texel's bytes are flame, smoke, temperature and glow. */
const [KEPT_BYTES, GLOW_SHIFT] = [0x00ffffff, 24];
/** The bits that are clear in a texel with no flame, and too little smoke or glow to see. */
const VISIBLE_BITS = 0xf000f8ff;

/** For each texel of a brick: which of the 27 chunks round it it comes from, from where, and where it goes. */
const SOURCE_CHUNK = new Uint8Array(BRICK_TEXELS);
const SOURCE_PLACE = new Uint16Array(BRICK_TEXELS);
const ATLAS_OFFSET = new Uint32Array(BRICK_TEXELS);
for (let texel = 0; texel < BRICK_TEXELS; texel++) {
  for (let axis = 0; axis < 3; axis++) {
    const along = Math.floor(texel / BRICK_EDGE ** axis) % BRICK_EDGE;
    const cell = along - 1 + CHUNK_EDGE;
    SOURCE_CHUNK[texel] += Math.floor(cell / CHUNK_EDGE) * 3 ** axis;
    SOURCE_PLACE[texel] += (cell % CHUNK_EDGE) * CHUNK_EDGE ** axis;
    ATLAS_OFFSET[texel] += along * [1, ATLAS_SIZE[0], ATLAS_SIZE[0] * ATLAS_SIZE[1]][axis];
  }
}

export function brickStart(chunk: number): number {
  const [row, stack] = [chunk % BRICKS_PER_STACK, Math.floor(chunk / BRICKS_PER_STACK)];
  return BRICK_EDGE * ATLAS_SIZE[0] * (row + stack * ATLAS_SIZE[1]);
}

/** Chunks from one end of the grid to the other, on each axis. */
const SPAN = 65_536;

/** Writes every chunk's brick into the atlas, and gives the chunks that have something to show. */
export function fillAtlas(atlas: Uint32Array, fire: FireFrame): number[] {
  const { cells, glow, chunkOrigins, cellSize } = fire;
  const words = new Uint32Array(cells.buffer, cells.byteOffset, cells.length / 4);
  const keys = Array.from({ length: chunkOrigins.length / 3 }, (_, chunk) => {
    const along = (axis: number): number =>
      Math.round(chunkOrigins[chunk * 3 + axis] / (cellSize * CHUNK_EDGE));
    return along(0) + SPAN * (along(1) + SPAN * along(2));
  });
  const chunkByKey = new Map(keys.map((key, chunk) => [key, chunk]));
  const firstCells = new Int32Array(27);
  const shown: number[] = [];
  keys.forEach((key, chunk) => {
    for (let i = 0; i < 27; i++) {
      const [x, y, z] = [(i % 3) - 1, (Math.floor(i / 3) % 3) - 1, Math.floor(i / 9) - 1];
      firstCells[i] = (chunkByKey.get(key + x + SPAN * (y + SPAN * z)) ?? -1) * CHUNK_CELLS;
    }
    const start = brickStart(chunk);
    let bits = 0;
    for (let texel = 0; texel < BRICK_TEXELS; texel++) {
      const cell = firstCells[SOURCE_CHUNK[texel]] + SOURCE_PLACE[texel];
      const word = cell < 0 ? 0 : (words[cell] & KEPT_BYTES) | (glow[cell] << GLOW_SHIFT);
      atlas[start + ATLAS_OFFSET[texel]] = word;
      bits |= word;
    }
    if (bits & VISIBLE_BITS) shown.push(chunk);
  });
  return shown;
}
