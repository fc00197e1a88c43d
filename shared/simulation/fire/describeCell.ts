import { contains } from '../../geometry/solid';
import { mapVec3, ZERO, type Vec3 } from '../../geometry/vec3';
import { airCellNear, Barrier } from './barriers';
import { expand } from '../../geometry/bounds';
import type { FireSolid, FireWorld } from './fireWorld';
import { FUEL_LAYER } from './combustion';
import { AMBIENT, GAS, STEP_SECONDS, type GasGrid } from './gasGrid';
import type { Liquids } from './liquids';
import { FAINTEST_FLAME } from './packFrame';
import { ROOFED } from './sealFaces';
import type { Surfaces } from './surfaces';
import { FADING, THINNING } from './transport';

export type CellType = 'AIR' | 'FIRE' | 'SMOKE' | 'WOOD' | 'STONE' | 'WATER';

/** A cell in the game's terms, and its air. Any solid that can burn is WOOD; any other is STONE. */
export interface Cell {
  readonly type: CellType;
  /** °C. */
  readonly temperature: number;
  /** Left in the solid or the oil here, in the units of `maxFuel`. */
  readonly fuel: number;
  /** m/s. */
  readonly velocity: Vec3;
  /** Seconds until its fuel has burnt, its smoke has thinned or its water has dried; otherwise 0. */
  readonly lifetime: number;
  /** From 0 to 1, which is opaque. */
  readonly smoke: number;
  /** From 0 to 1, which is fresh air. */
  readonly oxygen: number;
}

/** Thinner smoke than this counts as air. */
const FAINTEST_SMOKE = 0.05;
const STONE: Cell = {
  type: 'STONE',
  temperature: AMBIENT,
  fuel: 0,
  velocity: ZERO,
  lifetime: 0,
  smoke: 0,
  oxygen: 0,
};

function secondsToThin(smoke: number, roofed: boolean): number {
  const kept = 1 - (roofed ? THINNING.indoors : THINNING.outdoors) * STEP_SECONDS;
  const faded = roofed ? 0 : FADING.smoke * STEP_SECONDS;
  let steps = 0;
  for (let left = smoke; left > FAINTEST_SMOKE; left = left * kept - faded) steps++;
  return steps * STEP_SECONDS;
}

function describeSolid<Item extends FireSolid>(
  point: Vec3,
  solid: Item,
  surfaces: Surfaces<Item>,
): Cell {
  const { burnable } = solid;
  if (!burnable) return STONE;
  const state = surfaces.bodyOf(solid)?.stateNear(point);
  const fuel = state?.fuel ?? (burnable.maxFuel * Math.min(...solid.size)) / FUEL_LAYER;
  if (state?.alight && fuel > 0) {
    const temperature = Math.max(burnable.ignitionTemp, AMBIENT + state.heat);
    return { ...STONE, type: 'FIRE', temperature, fuel, lifetime: fuel / burnable.burnRate };
  }
  return { ...STONE, type: 'WOOD', temperature: AMBIENT + (state?.heat ?? 0), fuel };
}

/** Changes nothing, so looking never alters a run. */
export function describeCell<Item extends FireSolid>(
  point: Vec3,
  world: FireWorld<Item>,
  grid: GasGrid,
  surfaces: Surfaces<Item>,
  liquids: Liquids<Item>,
): Cell {
  if (point[1] < 0) return STONE;
  const nearby = world.solidsIn(expand({ min: point, max: point }, grid.cellSize));
  const solid = nearby.find((candidate) => contains(candidate, point));
  if (solid) return describeSolid(point, solid, surfaces);

  const walls = nearby.filter(({ seals }) => seals).map((wall) => new Barrier(wall));
  const address = airCellNear(walls, point, grid.cellSize);
  const cell = grid.find(address);
  const read = (field: number): number => grid.gas[cell * GAS.STRIDE + field];
  const puddle = liquids.puddles.all.get(address);
  const air: Cell = {
    type: 'AIR',
    temperature: AMBIENT + read(GAS.HEAT),
    fuel: puddle ? liquids.fuelOf(puddle) : 0,
    velocity: mapVec3(ZERO, (_, axis) => grid.velocity(cell, axis)),
    lifetime: 0,
    smoke: Math.min(1, read(GAS.SMOKE)),
    oxygen: Math.max(0, 1 - read(GAS.SPENT)),
  };
  if (puddle?.alight) return { ...air, type: 'FIRE', lifetime: air.fuel / liquids.oil.burnRate };
  if (puddle?.water) return { ...air, type: 'WATER', lifetime: liquids.secondsToDry(puddle) };
  if (read(GAS.FLAME) > FAINTEST_FLAME) return { ...air, type: 'FIRE' };
  if (air.smoke <= FAINTEST_SMOKE) return air;
  const lifetime = secondsToThin(read(GAS.SMOKE), (grid.flags[cell] & ROOFED) !== 0);
  return { ...air, type: 'SMOKE', lifetime };
}
