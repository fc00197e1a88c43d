import { expand, type Bounds } from '../../../geometry/bounds';
import type { Vec3 } from '../../../geometry/vec3';
import type { Barrier } from '../barriers';
import { PLACE_STEP, SIDE_PLACES } from '../cellAddress';
import { CHUNK_EDGE } from '../fireFrame';
import { ROOFED } from './kernels/layout';

/** Metres above a chunk within which a barrier counts as a roof. */
const ROOF_REACH = 12;
const FLOOR_SIDE = 2;

/** The space in which a barrier can affect a chunk's flags. */
export function sealingBounds(chunkBounds: Bounds, cellSize: number): Bounds {
  const { min, max } = expand(chunkBounds, cellSize / 2);
  return { min, max: [max[0], max[1] + ROOF_REACH, max[2]] };
}

/**
 * Works out a chunk's flags. A face is closed when the line between the two cell centres touches
 * a barrier, which holds at any thickness and angle. `corner` is the chunk's first cell.
 */
export function sealFaces(
  flags: Int32Array,
  corner: Vec3,
  cellSize: number,
  barriers: readonly Barrier[],
  floor: number,
): void {
  flags.fill(0);
  if (corner[1] === floor)
    for (const place of SIDE_PLACES[FLOOR_SIDE]) flags[place] = 1 << FLOOR_SIDE;
  for (const barrier of barriers) {
    for (let axis = 0; axis < 3; axis++) sealAlong(axis, flags, corner, cellSize, barrier);
  }
}

function sealAlong(
  axis: number,
  flags: Int32Array,
  corner: Vec3,
  cellSize: number,
  barrier: Barrier,
): void {
  const { min, max } = barrier.bounds;
  const inCells = (metres: number, along: number): number =>
    metres / cellSize - 0.5 - corner[along];
  const first = (along: number): number => Math.max(0, Math.ceil(inCells(min[along], along)));
  const last = (along: number): number =>
    Math.min(CHUNK_EDGE - 1, Math.floor(inCells(max[along], along)));
  const across = (axis + 1) % 3;
  const other = (axis + 2) % 3;
  const step = PLACE_STEP[axis];
  // Lines start on the axis's zero, so that both chunks beside a face do the same sum.
  const start = [0, 0, 0];
  const direction = [0, 0, 0];
  direction[axis] = 1;

  for (let i = first(across), lastI = last(across); i <= lastI; i++) {
    for (let j = first(other), lastJ = last(other); j <= lastJ; j++) {
      start[across] = (corner[across] + i + 0.5) * cellSize;
      start[other] = (corner[other] + j + 0.5) * cellSize;
      if (!barrier.meets(start[0], start[1], start[2], direction[0], direction[1], direction[2])) {
        continue;
      }
      const line = i * PLACE_STEP[across] + j * PLACE_STEP[other];
      // Face n lies between cells n − 1 and n.
      const firstFace =
        Math.ceil(Math.max(barrier.entry, min[axis]) / cellSize - 0.5) - corner[axis];
      const lastFace =
        Math.floor(Math.min(barrier.exit, max[axis]) / cellSize + 0.5) - corner[axis];
      for (let face = Math.max(0, firstFace); face <= Math.min(CHUNK_EDGE, lastFace); face++) {
        if (face < CHUNK_EDGE) flags[line + face * step] |= 1 << (2 * axis);
        if (face > 0) flags[line + (face - 1) * step] |= 2 << (2 * axis);
      }
      if (axis !== 1) continue;
      for (let y = 0; y < Math.min(CHUNK_EDGE, firstFace); y++) flags[line + y * step] |= ROOFED;
    }
  }
}
