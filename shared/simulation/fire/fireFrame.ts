/** Cells along each edge of a chunk. */
export const CHUNK_EDGE = 8;
export const CHUNK_CELLS = CHUNK_EDGE * CHUNK_EDGE * CHUNK_EDGE;

/** Offsets in one cell's bytes. Each runs from 0 to 255. */
export const CELL_BYTE = {
  /** How intense the flame is. */
  flame: 0,
  /** Smoke density; 255 is fully opaque smoke. */
  smoke: 1,
  /** In steps of DEGREES_PER_STEP. */
  temperature: 2,
  /** 255 is fresh air. */
  oxygen: 3,
} as const;
export const BYTES_PER_CELL = 4;
export const DEGREES_PER_STEP = 6;

/** The active part of the fire grid, packed for drawing. */
export interface FireFrame {
  /** Metres. */
  readonly cellSize: number;
  /** x, y, z of each chunk's lowest corner, in metres. */
  readonly chunkOrigins: Float32Array;
  /** CHUNK_CELLS cells for each chunk in turn, with x changing fastest, then y, then z. */
  readonly cells: Uint8Array;
  readonly activeCells: number;
  /** True while the cap on active cells is holding the fire back. */
  readonly capped: boolean;
}
