import { exp } from '../../geometry/exactMath';
import { CHUNK_CELLS } from './fireFrame';
import { GAS, MOST_HEAT, STEP_SECONDS, type Chunk, type GasGrid } from './gasGrid';
import { ROOFED } from './sealFaces';

const { HEAT, SMOKE, SPENT, VAPOUR, GLOW, FLAME, STRIDE } = GAS;

/** Burning enough fuel to add this many degrees uses all of a cell's oxygen. */
export const HEAT_PER_OXYGEN = 3600;
/** Flames weaken once this share of the oxygen is spent, and stop at STARVED. */
const STUFFY = 0.3;
const STARVED = 0.65;
/** Per second: how fast smoke, vapour and stale air thin out under the sky, and smoke under a roof. */
export const THINNING = { outdoors: 0.45, indoors: 0.03 } as const;
/** Under the sky these amounts also go each second, so that a plume ends and its chunks are freed. */
export const FADING = { smoke: 0.04, spent: 0.05, heat: 20 } as const;
/** Per second, under a roof; hot gas also radiates, by RADIATION × its heat. */
const COOLING = 0.2;
const RADIATION = 1 / 450;
/** m²/s. */
const MIXING = 0.03;
/** Metres over which glow falls to 1/e. */
const GLOW_RANGE = 0.62;
/** The share of glow that reaches the next cell, however large cells are. */
export const NEIGHBOUR_GLOW = 0.67;
const FAINTEST_GLOW = 25;
/** Vapour burns, at this share a second, where heat and glow together pass FLASH_HEAT. */
const VAPOUR_BURN_RATE = 2.8;
const FLASH_HEAT = 180;
/** Degrees a second from burning vapour that count as a full flame. */
const FULL_FLAME = 520;
/** A chunk is idle when all its cells have less heat, smoke and stale air than these. */
const IDLE = { heat: 12, smoke: 0.03, spent: 0.03 } as const;
/** Below this, a cell is rounded to fresh air. */
const TRACE = 1e-4;

/** From 1 in fresh air to 0 in air too stale for a flame. */
export function airSupply(spent: number): number {
  return spent <= STUFFY ? 1 : Math.max(0, (STARVED - spent) / (STARVED - STUFFY));
}

/**
 * One step of the gas: each cell takes from the neighbours that flow into it, through open faces
 * only, then burns, cools and thins. Gives the degrees that burning vapour added, over all cells.
 */
export function transport(grid: GasGrid): number {
  const glowKept = Math.max(NEIGHBOUR_GLOW, exp(-grid.cellSize / GLOW_RANGE));
  let released = 0;
  for (const chunk of grid.chunks.values()) {
    if (chunk.stride > 0) released += transportChunk(grid, chunk, glowKept);
    else carryOver(grid, chunk);
  }
  [grid.laden, grid.nextLaden] = [grid.nextLaden, grid.laden];
  [grid.gas, grid.nextGas] = [grid.nextGas, grid.gas];
  return released;
}

function carryOver({ gas, nextGas, laden, nextLaden }: GasGrid, { base }: Chunk): void {
  nextGas.set(gas.subarray(base * STRIDE, (base + CHUNK_CELLS) * STRIDE), base * STRIDE);
  nextLaden.set(laden.subarray(base, base + CHUNK_CELLS), base);
}

function transportChunk(grid: GasGrid, chunk: Chunk, glowKept: number): number {
  const { gas, nextGas, laden, nextLaden, flow, neighbours, openFaces, flags, cellSize } = grid;
  const [seconds, roofed, mostHeat] = [STEP_SECONDS * chunk.stride, ROOFED, MOST_HEAT];
  // Halved, as |v| + v is twice the inflow: that form has no branch to mispredict.
  const carried = seconds / cellSize / 2;
  const mixed = Math.min(0.1, (MIXING * seconds) / (cellSize * cellSize));
  const keptOutdoors = 1 - THINNING.outdoors * seconds;
  const keptIndoors = 1 - THINNING.indoors * seconds;
  // A room stays stale for as long as anything in it is warm.
  const staleKeptIndoors = chunk.peakHeat < 1 ? keptIndoors : 1;
  let released = 0;
  let peakHeat = 0;
  let busy = false;
  nextGas.fill(0, chunk.base * STRIDE, (chunk.base + CHUNK_CELLS) * STRIDE);
  nextLaden.fill(0, chunk.base, chunk.base + CHUNK_CELLS);

  for (let cell = chunk.base, end = cell + CHUNK_CELLS; cell < end; cell++) {
    const links = cell * 6;
    const west = neighbours[links];
    const east = neighbours[links + 1];
    const down = neighbours[links + 2];
    const up = neighbours[links + 3];
    const north = neighbours[links + 4];
    const south = neighbours[links + 5];
    // Half of a fire's cells are fresh air among fresh air.
    const around =
      laden[west] | laden[east] | laden[down] | laden[up] | laden[north] | laden[south];
    if ((around | laden[cell]) === 0) continue;

    const flowW = flow[cell * 3];
    const flowD = flow[cell * 3 + 1];
    const flowN = flow[cell * 3 + 2];
    const flowE = flow[east * 3];
    const flowU = flow[up * 3 + 1];
    const flowS = flow[south * 3 + 2];
    // The shares taken from west, east, down, up, north and south. A wall holds zeros.
    const fromW = (Math.abs(flowW) + flowW) * carried + mixed;
    const fromE = (Math.abs(flowE) - flowE) * carried + mixed;
    const fromD = (Math.abs(flowD) + flowD) * carried + mixed;
    const fromU = (Math.abs(flowU) - flowU) * carried + mixed;
    const fromN = (Math.abs(flowN) + flowN) * carried + mixed;
    const fromS = (Math.abs(flowS) - flowS) * carried + mixed;
    const taken = fromW + fromE + fromD + fromU + fromN + fromS - (6 - openFaces[cell]) * mixed;
    // In a gale a cell is replaced outright, and never overshoots.
    const kept = taken < 1 ? 1 - taken : 0;
    const whole = taken < 1 ? 1 : 1 / taken;

    const at = cell * STRIDE;
    const w = west * STRIDE;
    const e = east * STRIDE;
    const d = down * STRIDE;
    const u = up * STRIDE;
    const n = north * STRIDE;
    const s = south * STRIDE;
    // prettier-ignore
    let heat = kept * gas[at + HEAT] + whole * (
      fromW * gas[w + HEAT] + fromE * gas[e + HEAT] + fromD * gas[d + HEAT] +
      fromU * gas[u + HEAT] + fromN * gas[n + HEAT] + fromS * gas[s + HEAT]);
    // prettier-ignore
    let smoke = kept * gas[at + SMOKE] + whole * (
      fromW * gas[w + SMOKE] + fromE * gas[e + SMOKE] + fromD * gas[d + SMOKE] +
      fromU * gas[u + SMOKE] + fromN * gas[n + SMOKE] + fromS * gas[s + SMOKE]);
    // prettier-ignore
    let spent = kept * gas[at + SPENT] + whole * (
      fromW * gas[w + SPENT] + fromE * gas[e + SPENT] + fromD * gas[d + SPENT] +
      fromU * gas[u + SPENT] + fromN * gas[n + SPENT] + fromS * gas[s + SPENT]);
    // prettier-ignore
    let vapour = kept * gas[at + VAPOUR] + whole * (
      fromW * gas[w + VAPOUR] + fromE * gas[e + VAPOUR] + fromD * gas[d + VAPOUR] +
      fromU * gas[u + VAPOUR] + fromN * gas[n + VAPOUR] + fromS * gas[s + VAPOUR]);

    let glow = gas[w + GLOW];
    if (gas[e + GLOW] > glow) glow = gas[e + GLOW];
    if (gas[d + GLOW] > glow) glow = gas[d + GLOW];
    if (gas[u + GLOW] > glow) glow = gas[u + GLOW];
    if (gas[n + GLOW] > glow) glow = gas[n + GLOW];
    if (gas[s + GLOW] > glow) glow = gas[s + GLOW];
    glow = glow > FAINTEST_GLOW ? glow * glowKept : 0;

    let flame = 0;
    if (heat + glow > FLASH_HEAT) {
      const burning = vapour * VAPOUR_BURN_RATE * airSupply(spent);
      const burnt = burning * seconds;
      vapour -= burnt;
      heat = Math.min(mostHeat, heat + burnt);
      spent += burnt / HEAT_PER_OXYGEN;
      flame = burning / FULL_FLAME;
      released += burnt;
    }

    heat -= heat * (COOLING + heat * RADIATION) * seconds;
    if (flags[cell] & roofed) {
      smoke *= keptIndoors;
      vapour *= keptIndoors;
      spent *= staleKeptIndoors;
    } else {
      heat = heat * keptOutdoors - FADING.heat * seconds;
      smoke = smoke * keptOutdoors - FADING.smoke * seconds;
      vapour *= keptOutdoors;
      spent = spent * keptOutdoors - FADING.spent * seconds;
    }

    nextGas[at + HEAT] = heat > TRACE ? heat : 0;
    nextGas[at + SMOKE] = smoke > TRACE ? smoke : 0;
    nextGas[at + SPENT] = spent > TRACE ? spent : 0;
    nextGas[at + VAPOUR] = vapour > TRACE ? vapour : 0;
    nextGas[at + GLOW] = glow;
    nextGas[at + FLAME] = flame;
    if (heat > TRACE || smoke > TRACE || spent > TRACE || vapour > TRACE || glow > 0)
      nextLaden[cell] = 1;
    if (heat + glow > peakHeat) peakHeat = heat + glow;
    if (smoke > IDLE.smoke || spent > IDLE.spent) busy = true;
  }

  chunk.peakHeat = peakHeat;
  chunk.idleSteps = busy || peakHeat > IDLE.heat ? 0 : chunk.idleSteps + chunk.stride;
  return released;
}
