import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three';
import { mixBits } from '../../../shared/simulation';

/** The edge of the tile in the world. */
export const TILE_METRES = 2.4;
const PIXELS = 384;
const BOARDS = 12;
const COURSES = 10;
const STONES_A_COURSE = 6;

function hash(x: number, y: number): number {
  return mixBits(x + mixBits(y + 77)) / 0xffffffff;
}

/** Smooth noise from 0 to 1 that repeats with the tile, `across` by `down` bumps in all. */
function noise(u: number, v: number, across: number, down: number): number {
  const [x, y] = [u * across, v * down];
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const ease = (t: number): number => t * t * (3 - 2 * t);
  const row = (at: number): number => {
    const start = hash(left % across, at % down);
    return start + (hash((left + 1) % across, at % down) - start) * ease(x - left);
  };
  return row(top) + (row(top + 1) - row(top)) * ease(y - top);
}

function mottle(u: number, v: number): number {
  return 0.5 * noise(u, v, 5, 5) + 0.3 * noise(u, v, 17, 17) + 0.2 * noise(u, v, 70, 70);
}

function grain(u: number, v: number): number {
  return 0.62 + 0.2 * noise(u, v, 4, 150) + 0.18 * noise(u, v, 3, 37);
}

function boarding(u: number, v: number): number {
  const board = Math.floor(v * BOARDS);
  const shifted = (u + hash(board, 1)) % 1;
  const inGap = (v * BOARDS) % 1 < 0.06 || shifted < 0.004;
  return grain(shifted, v) * (inGap ? 0.45 : 0.84 + 0.26 * hash(board, 2));
}

function masonry(u: number, v: number): number {
  const course = Math.floor(v * COURSES);
  const along = ((u + hash(course, 3)) % 1) * STONES_A_COURSE;
  const inMortar = (v * COURSES) % 1 < 0.08 || along % 1 < 0.05;
  return inMortar ? 0.45 : 0.5 + 0.28 * hash(Math.floor(along), course) + 0.22 * mottle(u, v);
}

// eslint-disable-next-line no-restricted-syntax -- The same for every editor, and slow to make.
let texture: DataTexture | null = null;

/** Four grey patterns in one tile: boarding in red, grain in green, masonry in blue, mottle in alpha. */
export function surfaceTexture(): DataTexture {
  if (texture) return texture;
  const patterns = [boarding, grain, masonry, mottle];
  const bytes = new Uint8Array(PIXELS * PIXELS * patterns.length);
  for (let i = 0; i < bytes.length; i++) {
    const pixel = i >> 2;
    bytes[i] = Math.min(
      255,
      255 * patterns[i & 3]((pixel % PIXELS) / PIXELS, Math.floor(pixel / PIXELS) / PIXELS),
    );
  }
  texture = new DataTexture(bytes, PIXELS, PIXELS);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
