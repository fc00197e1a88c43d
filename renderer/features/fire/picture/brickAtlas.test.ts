import { describe, expect, it } from 'vitest';
import { BYTES_PER_CELL, CHUNK_CELLS, NO_FIRE } from '../../../../shared/simulation';
import { ATLAS_SIZE, brickStart, fillAtlas } from './brickAtlas';

describe('the brick atlas', () => {
  it("copies a flame at a chunk's edge into the rim of the brick beside it, and of no other", () => {
    const cells = new Uint8Array(3 * CHUNK_CELLS * BYTES_PER_CELL);
    cells[7 * BYTES_PER_CELL] = 200;
    const chunkOrigins = Float32Array.of(-2, 0, 0, 0, 0, 0, -4, 0, 0);
    const atlas = new Uint32Array(ATLAS_SIZE[0] * ATLAS_SIZE[1] * ATLAS_SIZE[2]);
    const glow = new Uint8Array(3 * CHUNK_CELLS);
    expect(fillAtlas(atlas, { ...NO_FIRE, cells, glow, chunkOrigins })).toEqual([0, 1]);
    const firstRow = ATLAS_SIZE[0] * (1 + ATLAS_SIZE[1]);
    expect([atlas[brickStart(0) + firstRow + 8], atlas[brickStart(1) + firstRow]]).toEqual([
      200, 200,
    ]);
    expect(atlas.filter(Boolean)).toHaveLength(2);
  });
});
