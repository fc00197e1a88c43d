import { clamp } from '../../../../shared/geometry/exactMath';
import { lerp, type Vec3 } from '../../../../shared/geometry/vec3';
import { CELL_TYPES, SLICE_FIELD, type CellType } from '../../../../shared/simulation';

export const SLICE_MODES = ['type', 'temperature', 'fuel', 'oxygen', 'airflow'] as const;
export type SliceMode = (typeof SLICE_MODES)[number];

/** Colours are sRGB, from 0 to 255. */
export const TYPE_COLORS: Record<CellType, Vec3> = {
  AIR: [24, 32, 48],
  FIRE: [255, 128, 16],
  SMOKE: [150, 150, 158],
  WOOD: [139, 90, 43],
  STONE: [222, 216, 200],
  WATER: [56, 140, 255],
};

interface Scale {
  readonly from: number;
  readonly to: number;
  readonly unit: string;
  readonly colors: readonly Vec3[];
  /** Gives the quantity from one cell's values in a slice. */
  readonly read: (cell: Float32Array) => number;
}

export function speedOf(cell: Float32Array): number {
  const at = SLICE_FIELD.velocity;
  return Math.hypot(cell[at], cell[at + 1], cell[at + 2]);
}

// prettier-ignore
export const SCALES: Record<Exclude<SliceMode, 'type'>, Scale> = {
  temperature: {
    from: 20, to: 1000, unit: '°C', read: (cell) => cell[SLICE_FIELD.temperature],
    colors: [TYPE_COLORS.AIR, [130, 40, 130], [230, 70, 50], [255, 170, 30], [255, 250, 200]],
  },
  fuel: {
    from: 0, to: 400, unit: '', read: (cell) => cell[SLICE_FIELD.fuel],
    colors: [TYPE_COLORS.AIR, [40, 120, 90], [130, 200, 80], [250, 240, 120]],
  },
  oxygen: {
    from: 0, to: 100, unit: '%', read: (cell) => 100 * cell[SLICE_FIELD.oxygen],
    colors: [[255, 240, 200], [255, 90, 70], [130, 60, 150], TYPE_COLORS.AIR],
  },
  airflow: {
    from: 0, to: 6, unit: 'm/s', read: speedOf,
    colors: [TYPE_COLORS.AIR, [30, 110, 190], [60, 200, 210], [235, 255, 240]],
  },
};

/** What stands in for a solid in the modes that are about the air. */
const SOLID: Vec3 = [105, 100, 95];

export function typeOf(cell: Float32Array): CellType {
  return CELL_TYPES[cell[SLICE_FIELD.type]];
}

export function isSolid(cell: Float32Array): boolean {
  const type = typeOf(cell);
  const burning = type === 'FIRE' && cell[SLICE_FIELD.fuel] > 0 && cell[SLICE_FIELD.oxygen] === 0;
  return type === 'WOOD' || type === 'STONE' || burning;
}

export function colorOf(cell: Float32Array, mode: SliceMode): Vec3 {
  if (mode === 'type') return TYPE_COLORS[typeOf(cell)];
  const { from, to, colors, read } = SCALES[mode];
  const value = read(cell);
  const isAboutAir = mode === 'oxygen' || mode === 'airflow';
  if (isSolid(cell) && (isAboutAir || value < from + 1)) return SOLID;
  const along = clamp((value - from) / (to - from), 0, 1) * (colors.length - 1);
  const lower = Math.min(Math.floor(along), colors.length - 2);
  return lerp(colors[lower], colors[lower + 1], along - lower);
}

export function cssColor(color: Vec3): string {
  return `rgb(${color.join(' ')})`;
}
