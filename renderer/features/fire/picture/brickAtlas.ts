import {
  CHUNK_CELLS,
  CHUNK_EDGE,
  MOST_CHUNKS,
  type FireFrame,
} from '../../../../shared/simulation';

/** A brick is a chunk and a rim of its neighbours' cells, so that filtering leaves no seam. */
export const BRICK_EDGE = CHUNK_EDGE + 2;
/** Bricks are stacked this many along Y, and then along Z. */
export const BRICKS_PER_STACK = 16;
export const ATLAS_SIZE = [
  BRICK_EDGE,
  BRICK_EDGE * BRICKS_PER_STACK,
  BRICK_EDGE * Math.ceil(MOST_CHUNKS / BRICKS_PER_STACK),
] as const;

/** A texel's bytes are flame, smoke, temperature and glow. */
const [KEPT_BYTES, GLOW_SHIFT] = [0x00ffffff, 24];
/** The bits that are clear in a texel with no flame, and too little smoke or glow to see. */
const VISIBLE_BITS = 0xf000f8ff;

export function brickStart(chunk: number): number {
  const [row, stack] = [chunk % BRICKS_PER_STACK, Math.floor(chunk / BRICKS_PER_STACK)];
  return BRICK_EDGE * ATLAS_SIZE[0] * (row + stack * ATLAS_SIZE[1]);
}

/** Texels along Z that hold this many chunks. It goes by doublings, so that it seldom changes. */
export function depthFor(chunks: number): number {
  const stacks = 2 ** Math.ceil(Math.log2(Math.max(1, chunks / BRICKS_PER_STACK)));
  return Math.min(ATLAS_SIZE[2], BRICK_EDGE * stacks);
}

/** The most chunks along one axis, so that a chunk's three coordinates fit in one key. */
const SPAN = 65_536;

/**
 * `firstCells` has the first cell of each of the 27 chunks round the brick, and is negative for one
 * that is not active. Gives the bits that are set in any texel.
 */
function fillBrick(
  atlas: Uint32Array,
  start: number,
  words: Uint32Array,
  glow: Uint8Array,
  firstCells: Int32Array,
): number {
  const [edge, width, height] = [CHUNK_EDGE, ATLAS_SIZE[0], ATLAS_SIZE[1]];
  const texelOf = (cell: number): number =>
    cell < 0 ? 0 : (words[cell] & KEPT_BYTES) | (glow[cell] << GLOW_SHIFT);
  let bits = 0;
  for (let z = -1; z <= edge; z++) {
    for (let y = -1; y <= edge; y++) {
      const middle = 13 + 3 * (y >> 3) + 9 * (z >> 3);
      const row = edge * ((y & 7) + edge * (z & 7));
      const first = firstCells[middle] + row;
      const to = start + width * (y + 1 + height * (z + 1));
      bits |= atlas[to] = texelOf(firstCells[middle - 1] + row + edge - 1);
      for (let x = 0; x < edge; x++) bits |= atlas[to + 1 + x] = texelOf(first + x);
      bits |= atlas[to + 1 + edge] = texelOf(firstCells[middle + 1] + row);
    }
  }
  return bits;
}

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
    if (fillBrick(atlas, brickStart(chunk), words, glow, firstCells) & VISIBLE_BITS)
      shown.push(chunk);
  });
  return shown;
}
