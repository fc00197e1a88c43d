import { mixBits } from '../../state/random';
import type { GasGrid } from './gasGrid';
import { PEAK_HEAT, RELEASED } from './kernels/layout';

// The order in which the kernels go through the chunks.

/** Steps for which one gust lasts. */
const GUST_STEPS = 6;
const SWEEPS = 2;

/** Adds one step of wind, buoyancy and gusts to the flow through every open face. */
export function accelerate(grid: GasGrid, seed: number, step: number): void {
  if (grid.stepping.length === 0) return;
  const { kernels, gasStart } = grid;
  kernels.setWind(...grid.wind.global);
  for (const { base, coordinates, hasZones } of grid.stepping) {
    const place = coordinates.reduce((bits, at) => mixBits(bits + at), seed);
    const gustSeed = mixBits(place + Math.floor(step / GUST_STEPS)) | 0;
    kernels.accelerate(base, gasStart, gustSeed, hasZones);
  }
}

/**
 * Makes what flows into each cell nearly match what flows out, which turns a plume along a ceiling
 * and draws air in at a door. A few sweeps are enough, as they start from the last step's pressure.
 */
export function balancePressure(grid: GasGrid): void {
  if (grid.stepping.length === 0) return;
  const { kernels, gasStart, stepping } = grid;
  for (const { base } of stepping) kernels.measureDivergence(base, gasStart);
  for (let half = 0; half < 2 * SWEEPS; half++) {
    for (const { base } of stepping) kernels.relax(base, half & 1);
  }
  for (const { base } of stepping) kernels.applyPressure(base);
}

/** Moves, burns, cools and thins the gas. Gives the degrees that vapour added, over all cells. */
export function transport(grid: GasGrid): number {
  if (grid.chunks.size === 0) return 0;
  const { kernels, gasStart, words } = grid;
  let released = 0;
  for (const chunk of grid.chunks.values()) {
    const { base, stride } = chunk;
    if (stride === 0) {
      kernels.carryOver(base, gasStart);
      continue;
    }
    const inUse = kernels.transport(base, gasStart, stride, chunk.peakHeat >= 1);
    chunk.peakHeat = words[base + PEAK_HEAT];
    chunk.idleSteps = inUse ? 0 : chunk.idleSteps + stride;
    released += words[base + RELEASED];
  }
  grid.swapGas();
  return released;
}
