import type { Vec3 } from '../../geometry/vec3';
import { CHUNK_CELLS, CHUNK_EDGE } from './fireFrame';

// A cell's address is one exact number: its chunk's key × CHUNK_CELLS + its place in the chunk.
// It stays the same whether or not the chunk is active.

export const NO_CELL = -1;

/** Chunks from the origin on each axis: past the world's edge even with the smallest cells. */
const REACH = 16_384;
const SPAN = 2 * REACH;
/** Half as far up and down, or an address would not be exact. */
const DEPTH = REACH / 2;

/** NO_CELL beyond the grid. */
export function chunkKey(x: number, y: number, z: number): number {
  if (!(Math.abs(y) < DEPTH && Math.abs(x) < REACH && Math.abs(z) < REACH)) return NO_CELL;
  return ((y + DEPTH) * SPAN + (z + REACH)) * SPAN + (x + REACH);
}

export function chunkCoordinates(key: number): Vec3 {
  const row = Math.floor(key / SPAN);
  return [(key % SPAN) - REACH, Math.floor(row / SPAN) - DEPTH, (row % SPAN) - REACH];
}

/** From whole-number cell coordinates. */
export function cellAddress(x: number, y: number, z: number): number {
  const key = chunkKey(
    Math.floor(x / CHUNK_EDGE),
    Math.floor(y / CHUNK_EDGE),
    Math.floor(z / CHUNK_EDGE),
  );
  return key === NO_CELL ? NO_CELL : key * CHUNK_CELLS + (x & 7) + (y & 7) * 8 + (z & 7) * 64;
}

/** Of the cell that holds a point, whatever walls run through it. */
export function addressOf([x, y, z]: Vec3, cellSize: number): number {
  return cellAddress(Math.floor(x / cellSize), Math.floor(y / cellSize), Math.floor(z / cellSize));
}

/** Metres. */
export function cellCentre(address: number, cellSize: number): Vec3 {
  const [x, y, z] = chunkCoordinates(Math.floor(address / CHUNK_CELLS));
  const place = address % CHUNK_CELLS;
  return [
    (x * CHUNK_EDGE + (place & 7) + 0.5) * cellSize,
    (y * CHUNK_EDGE + ((place >> 3) & 7) + 0.5) * cellSize,
    (z * CHUNK_EDGE + (place >> 6) + 0.5) * cellSize,
  ];
}

/** How far apart neighbours along each axis are within a chunk. */
export const PLACE_STEP: Vec3 = [1, CHUNK_EDGE, CHUNK_EDGE * CHUNK_EDGE];

/** For each side (−X, +X, −Y, +Y, −Z, +Z), the places of a chunk's cells that lie on it. */
export const SIDE_PLACES: readonly Uint16Array[] = [0, 1, 2, 3, 4, 5].map((side) => {
  const layer = side & 1 ? CHUNK_EDGE - 1 : 0;
  const places = Uint16Array.from({ length: CHUNK_CELLS }, (_, place) => place);
  return places.filter((place) => Math.floor(place / PLACE_STEP[side >> 1]) % CHUNK_EDGE === layer);
});
