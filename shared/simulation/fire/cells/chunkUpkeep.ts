import { length } from '../../../geometry/vec3';
import { MOST_SMOKE_CHUNKS, STEP_SECONDS, type Chunk, type GasGrid } from './gasGrid';
import { MOST_CHUNKS } from '../fireFrame';

/** A chunk with less heat and glow than this can hold no flame. */
const COOL = 150;
const IDLE_STEPS_BEFORE_FREEING = 10;

function spills({ kernels, gasStart }: GasGrid, { base }: Chunk, side: number): boolean {
  return kernels.spills(base, gasStart, side) !== 0;
}

/** At the cap, the coolest chunk that holds no flame makes way for one that would. */
function makeRoom(grid: GasGrid): void {
  if (grid.chunks.size < MOST_CHUNKS) return;
  let coolest: Chunk | undefined;
  for (const chunk of grid.chunks.values()) {
    if (!chunk.claimed && chunk.peakHeat < (coolest?.peakHeat ?? COOL)) coolest = chunk;
  }
  if (coolest) grid.remove(coolest);
}

/** Frees the chunks that have gone cold and clear, and wakes those that gas is about to enter. */
export function keepUpChunks(grid: GasGrid): void {
  for (const chunk of grid.chunks.values()) {
    if (chunk.idleSteps < IDLE_STEPS_BEFORE_FREEING) continue;
    const needed = chunk.beside.some((other, side) => other && spills(grid, other, side ^ 1));
    if (needed) chunk.idleSteps = 0;
    else grid.remove(chunk);
  }
  makeRoom(grid);
  for (const chunk of [...grid.chunks.values()]) {
    for (let side = 0; side < 6; side++) {
      if (chunk.beside[side] || !spills(grid, chunk, side)) continue;
      grid.add(grid.keyBeside(chunk, side), MOST_SMOKE_CHUNKS);
    }
  }
}

/**
 * Gives cool chunks, which hold only drifting smoke, a double step every other time. Layers take
 * turns, to share the work evenly. Their air settles half as quickly, but to the same flow. In a
 * wind only their air rests, and their gas moves in every step.
 */
export function chooseStrides(grid: GasGrid, step: number): void {
  grid.stepping = [];
  const wind = length(grid.wind.global);
  // A double step may not carry gas further than a cell.
  const calm = 2 * STEP_SECONDS * wind < grid.cellSize;
  for (const chunk of grid.chunks.values()) {
    const cool = !chunk.hasZones && !chunk.claimed && chunk.peakHeat < COOL;
    const turn = (step + chunk.coordinates[1]) & 1;
    chunk.stride = cool && calm ? 2 * turn : 1;
    chunk.claimed = false;
    if (!cool || turn === 1) grid.stepping.push(chunk);
  }
}
