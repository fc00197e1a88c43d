import type { Vec3 } from '../../geometry/vec3';

export const CELL_TYPES = ['AIR', 'FIRE', 'SMOKE', 'WOOD', 'STONE', 'WATER'] as const;
export type CellType = (typeof CELL_TYPES)[number];

/** Thinner smoke than this counts as air. */
export const FAINTEST_SMOKE = 0.05;

/** Cells along each edge of a slice. */
export const SLICE_EDGE = 96;

/** A square of cells, one thick, across an axis and round the cell that holds `centre`. */
export interface SlicePlane {
  readonly axis: 0 | 1 | 2;
  readonly centre: Vec3;
}

/** Offsets in one cell's run of `FireSlice.values`. `type` indexes CELL_TYPES; the rest are as in `Cell`. */
export const SLICE_FIELD = {
  type: 0,
  temperature: 1,
  fuel: 2,
  oxygen: 3,
  smoke: 4,
  lifetime: 5,
  velocity: 6,
} as const;
export const SLICE_STRIDE = 9;

export interface FireSlice {
  readonly plane: SlicePlane;
  /** How many ticks had run. */
  readonly tick: number;
  readonly cellSize: number;
  /** SLICE_EDGE rows of SLICE_EDGE cells, laid out by `sliceAxes`. */
  readonly values: Float32Array;
}

/** The world's axes along a slice's rows, and from row to row. */
export function sliceAxes({ axis }: SlicePlane): readonly [across: number, up: number] {
  return [axis === 0 ? 2 : 0, axis === 1 ? 2 : 1];
}

/** The whole-number coordinates of a slice's first cell. It never reaches below the ground. */
export function sliceCorner({ axis, centre }: SlicePlane, cellSize: number): Vec3 {
  const along = (other: number): number =>
    Math.floor(centre[other] / cellSize) - (other === axis ? 0 : SLICE_EDGE / 2);
  return [along(0), Math.max(0, along(1)), along(2)];
}
