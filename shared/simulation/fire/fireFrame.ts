import type { Vec3 } from '../../geometry/vec3';

/** Cells along each edge of a chunk. */
export const CHUNK_EDGE = 8;
export const CHUNK_CELLS = CHUNK_EDGE * CHUNK_EDGE * CHUNK_EDGE;
/** The cap on the grid, and so on a frame. */
export const MOST_CHUNKS = 320;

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

/** Offsets in one spark's run of `sparks`. `life` runs from 1 down to 0. */
export const SPARK_FIELD = { position: 0, velocity: 3, life: 6 } as const;
export const SPARK_STRIDE = 7;

/** A wet surface, or a puddle. */
export const STAIN_KINDS = ['wet', 'water', 'oil'] as const;
/** Offsets in one stain's run of `stains`. `kind` indexes STAIN_KINDS; `amount` is from 0 to 1. */
export const STAIN_FIELD = { position: 0, normal: 3, width: 6, kind: 7, amount: 8 } as const;
export const STAIN_STRIDE = 9;

/** How things are for the person at a marker. Shares run from 0 to 1, which is clear, fresh air. */
export interface MarkerReading {
  readonly id: string;
  /** Straight ahead, as far as the first wall or the sight range. */
  readonly visibility: number;
  readonly breathability: number;
  readonly suffocating: boolean;
  /** The first flame that a guard saw. */
  readonly sawFireAt: Vec3 | null;
}

/** The fire at one moment, packed for drawing. It needs no earlier frame. */
export interface FireFrame {
  /** Metres. */
  readonly cellSize: number;
  /** x, y, z of each chunk's lowest corner, in metres. */
  readonly chunkOrigins: Float32Array;
  /** CHUNK_CELLS cells for each chunk in turn, with x changing fastest, then y, then z. */
  readonly cells: Uint8Array;
  /** For each cell, bits 0 to 5 are its closed sides: −X, +X, −Y, +Y, −Z, +Z. */
  readonly walls: Uint8Array;
  /** For each cell, the radiant heat from flames nearby, in steps of DEGREES_PER_STEP. */
  readonly glow: Uint8Array;
  /** Those that are simulated. Cells that are only painted do not count. */
  readonly activeCells: number;
  /** True while the cap on active cells is making the fire coarser. */
  readonly capped: boolean;
  readonly sparks: Float32Array;
  readonly stains: Float32Array;
  /** The global wind, in m/s. */
  readonly wind: Vec3;
  readonly markers: readonly MarkerReading[];
}

export type PackedGrid = Pick<
  FireFrame,
  'cellSize' | 'chunkOrigins' | 'cells' | 'walls' | 'glow' | 'activeCells'
>;

export const NO_FIRE: FireFrame = {
  cellSize: 0.25,
  chunkOrigins: new Float32Array(),
  cells: new Uint8Array(),
  walls: new Uint8Array(),
  glow: new Uint8Array(),
  activeCells: 0,
  capped: false,
  sparks: new Float32Array(),
  stains: new Float32Array(),
  wind: [0, 0, 0],
  markers: [],
};
