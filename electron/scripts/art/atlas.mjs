// The samples' one texture: a square of tiles, painted by formula.
import { crc32, deflateSync } from 'node:zlib';

const TILE = 64;
const ACROSS = 2;

/** @typedef {'siding' | 'timber' | 'shingle' | 'iron'} Tile */

/**
 * From 0 to 1, and the same for the same whole numbers.
 * @param {number} x
 * @param {number} y
 * @returns {number}
 */
export function noise(x, y) {
  const mixed = Math.imul(Math.imul(x, 374761393) ^ Math.imul(y + 1, 668265263), 1274126177);
  return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
}

/** @type {Record<Tile, { color: number[], shade: (x: number, y: number) => number }>} */
const TILES = {
  siding: {
    color: [96, 140, 138],
    shade: (x, y) =>
      y % 6 === 5 ? 0.55 : 0.88 + 0.14 * noise(Math.floor(y / 6), 1) + 0.1 * noise(x >> 3, y),
  },
  timber: {
    color: [150, 108, 66],
    shade: (x, y) => (x % 8 === 7 ? 0.7 : 0.85 + 0.25 * noise(x, y >> 4)),
  },
  shingle: {
    color: [150, 74, 54],
    shade: (x, y) =>
      y % 8 === 7 || (x + 4 * (y >> 3)) % 8 === 0
        ? 0.6
        : 0.85 + 0.25 * noise((x + 4 * (y >> 3)) >> 3, y >> 3),
  },
  iron: {
    color: [70, 72, 78],
    shade: (x, y) => (x % 12 === 6 && y % 52 === 6 ? 1.9 : 0.85 + 0.25 * noise(x, y)),
  },
};

/**
 * @param {Tile} tile
 * @param {number[]} place Across it and down it, from 0 to 1.
 * @returns {number[]}
 */
export function uvIn(tile, [u, v]) {
  const index = Object.keys(TILES).indexOf(tile);
  // A little inside, so that no neighbour bleeds in.
  return [(index % ACROSS) + 0.02 + 0.96 * u, Math.floor(index / ACROSS) + 0.02 + 0.96 * v].map(
    (at) => at / ACROSS,
  );
}

/**
 * @param {string} type
 * @param {Buffer} data
 * @returns {Buffer}
 */
function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** @returns {Buffer} */
export function atlasPng() {
  const side = TILE * ACROSS;
  const rows = Array.from({ length: side }, (_, y) => {
    const pixels = Array.from({ length: side }, (_, x) => {
      const { color, shade } =
        Object.values(TILES)[Math.floor(x / TILE) + ACROSS * Math.floor(y / TILE)];
      return color.map((value) => Math.min(255, value * shade(x % TILE, y % TILE)));
    });
    // The 0 says that the row is not filtered.
    return Buffer.from([0, ...pixels.flat()]);
  });
  const header = Buffer.from([0, 0, 0, side, 0, 0, 0, side, 8, 2, 0, 0, 0]);
  const chunks = [
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(Buffer.concat(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ];
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks]);
}
