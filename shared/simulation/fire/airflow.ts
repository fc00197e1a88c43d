import { mixBits } from '../state/random';
import { SIDE_PLACES } from './cellAddress';
import { CHUNK_CELLS } from './fireFrame';
import { GAS, STEP_SECONDS, WALL, type Chunk, type GasGrid } from './gasGrid';
import { ROOFED } from './sealFaces';

const { HEAT, SMOKE, FLAME, STRIDE } = GAS;

/** Per second: how quickly air settles to the wind, or under a roof to rest. */
const DRAG = 1.6;
const KEPT = 1 - DRAG * STEP_SECONDS;
/** m/s² on the hottest gas; half of that at HALF_LIFT_HEAT. */
const MOST_LIFT = 11;
const HALF_LIFT_HEAT = 300;
/** The degrees that opaque smoke is worth in lift, so that it still rises once it has cooled. */
const SMOKE_LIFT_HEAT = 30;
/** The random sideways push on hot gas, as a share of its lift. */
const GUSTINESS = 1.6;
/** Steps for which one gust lasts. */
const GUST_STEPS = 6;
/** Per second: how fast a full flame swells its gas. It throws a backdraft out of the door. */
const SWELLING = 0.5;
const SWEEPS = 2;
const OVER_RELAXATION = 1.4;
/** Keeps the pressure finite in a sealed room whose gas is swelling. */
const PRESSURE_LEAK = 0.002;
const SHARE_BY_OPEN_FACES = Float64Array.from([0, 1, 2, 3, 4, 5, 6], (open) =>
  open === 0 ? 0 : OVER_RELAXATION / (open + PRESSURE_LEAK),
);
/** A chunk's cells as the two colours of a chessboard: no cell touches another of its colour. */
const COLOURS = [0, 1].map((colour) =>
  Uint16Array.from({ length: CHUNK_CELLS }, (_, place) => place).filter(
    (place) => ((place + (place >> 3) + (place >> 6)) & 1) === colour,
  ),
);

function liftOf(heat: number, smoke: number): number {
  const warmth = heat + SMOKE_LIFT_HEAT * smoke;
  return (MOST_LIFT * STEP_SECONDS * warmth) / (warmth + HALF_LIFT_HEAT);
}

/** Adds one step of wind, buoyancy and gusts to the flow through every open face. */
export function accelerate(grid: GasGrid, seed: number, step: number): void {
  for (const chunk of grid.stepping) {
    const [x, y, z] = chunk.coordinates;
    const place = mixBits(mixBits(mixBits(seed + x) + y) + z);
    accelerateChunk(grid, chunk, mixBits(place + Math.floor(step / GUST_STEPS)) | 0);
    accelerateByZones(grid, chunk);
    accelerateRim(grid, chunk);
  }
}

function accelerateChunk(grid: GasGrid, { base }: Chunk, gustSeed: number): void {
  const { gas, laden, flow, neighbours, flags } = grid;
  const [windX, windY, windZ] = grid.wind.global.map((speed) => speed * (1 - KEPT));
  const [wall, roofed, cells, mix] = [WALL, ROOFED, CHUNK_CELLS, mixBits];
  for (let place = 0; place < cells; place++) {
    const cell = base + place;
    const west = neighbours[cell * 6];
    const below = neighbours[cell * 6 + 2];
    const north = neighbours[cell * 6 + 4];
    const exposed = flags[cell] & roofed ? 0 : 1;
    let lift = 0;
    let pushX = 0;
    let pushZ = 0;
    if (laden[cell] | laden[below]) {
      lift = liftOf(
        (gas[cell * STRIDE + HEAT] + gas[below * STRIDE + HEAT]) / 2,
        (gas[cell * STRIDE + SMOKE] + gas[below * STRIDE + SMOKE]) / 2,
      );
      // Blocks of 2 × 2 × 2 cells share a gust; a finer one would be lost to the pressure.
      const gust = mix((gustSeed + (place & 0b110110110)) | 0);
      const push = lift * (GUSTINESS / 127.5);
      pushX = ((gust & 255) - 127.5) * push;
      pushZ = (((gust >> 8) & 255) - 127.5) * push;
    }
    const at = cell * 3;
    if (west !== wall) flow[at] = flow[at] * KEPT + windX * exposed + pushX;
    if (below !== wall) flow[at + 1] = flow[at + 1] * KEPT + windY * exposed + lift;
    if (north !== wall) flow[at + 2] = flow[at + 2] * KEPT + windZ * exposed + pushZ;
  }
}

function accelerateByZones({ flow, neighbours }: GasGrid, { base, zoneWind }: Chunk): void {
  if (!zoneWind) return;
  for (let i = 0; i < zoneWind.length; i++) {
    const face = base * 3 + i;
    if (neighbours[2 * face] !== WALL) flow[face] += zoneWind[i] * (1 - KEPT);
  }
}

function accelerateRim(grid: GasGrid, chunk: Chunk): void {
  const { gas, flow, neighbours } = grid;
  for (let axis = 0; axis < 3; axis++) {
    const side = 2 * axis + 1;
    if (chunk.beside[side]) continue;
    for (const place of SIDE_PLACES[side]) {
      const cell = chunk.base + place;
      const rim = neighbours[cell * 6 + side];
      if (rim === WALL) continue;
      const blown = grid.windIn(chunk, cell, axis) * (1 - KEPT);
      const lift = axis === 1 ? liftOf(gas[cell * STRIDE + HEAT], gas[cell * STRIDE + SMOKE]) : 0;
      flow[rim * 3 + axis] = flow[rim * 3 + axis] * KEPT + blown + lift;
    }
  }
}

/**
 * Makes what flows into each cell nearly match what flows out, which turns a plume along a ceiling
 * and draws air in at a door. A few sweeps are enough, as they start from the last step's pressure.
 */
export function balancePressure(grid: GasGrid): void {
  for (const chunk of grid.stepping) measureDivergence(grid, chunk);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const places of COLOURS) {
      for (const chunk of grid.stepping) relax(grid, chunk, places);
    }
  }
  for (const chunk of grid.stepping) applyPressure(grid, chunk);
}

function measureDivergence(grid: GasGrid, { base }: Chunk): void {
  const { gas, flow, neighbours, divergence } = grid;
  const swelling = SWELLING * grid.cellSize;
  for (let cell = base, end = base + CHUNK_CELLS; cell < end; cell++) {
    const outflow =
      flow[neighbours[cell * 6 + 1] * 3] +
      flow[neighbours[cell * 6 + 3] * 3 + 1] +
      flow[neighbours[cell * 6 + 5] * 3 + 2];
    const inflow = flow[cell * 3] + flow[cell * 3 + 1] + flow[cell * 3 + 2];
    divergence[cell] = outflow - inflow - swelling * gas[cell * STRIDE + FLAME];
  }
}

function relax(grid: GasGrid, { base }: Chunk, places: Uint16Array): void {
  const { pressure, neighbours, divergence, openFaces } = grid;
  for (let i = 0; i < places.length; i++) {
    const cell = base + places[i];
    const links = cell * 6;
    const around =
      pressure[neighbours[links]] +
      pressure[neighbours[links + 1]] +
      pressure[neighbours[links + 2]] +
      pressure[neighbours[links + 3]] +
      pressure[neighbours[links + 4]] +
      pressure[neighbours[links + 5]];
    pressure[cell] =
      (1 - OVER_RELAXATION) * pressure[cell] +
      (around - divergence[cell]) * SHARE_BY_OPEN_FACES[openFaces[cell]];
  }
}

function applyPressure(grid: GasGrid, chunk: Chunk): void {
  const { pressure, flow, neighbours } = grid;
  const wall = WALL;
  for (let cell = chunk.base, end = cell + CHUNK_CELLS; cell < end; cell++) {
    const own = pressure[cell];
    const west = neighbours[cell * 6];
    const below = neighbours[cell * 6 + 2];
    const north = neighbours[cell * 6 + 4];
    if (west !== wall) flow[cell * 3] += pressure[west] - own;
    if (below !== wall) flow[cell * 3 + 1] += pressure[below] - own;
    if (north !== wall) flow[cell * 3 + 2] += pressure[north] - own;
  }
  for (let axis = 0; axis < 3; axis++) {
    const side = 2 * axis + 1;
    if (chunk.beside[side]) continue;
    for (const place of SIDE_PLACES[side]) {
      const rim = neighbours[(chunk.base + place) * 6 + side];
      if (rim !== wall) flow[rim * 3 + axis] += pressure[chunk.base + place];
    }
  }
}
