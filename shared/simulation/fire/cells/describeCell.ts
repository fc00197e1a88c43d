import { expand, type Bounds } from '../../../geometry/bounds';
import { clamp } from '../../../geometry/exactMath';
import { toLocal } from '../../../geometry/pose';
import { boundsOfSolid, contains } from '../../../geometry/solid';
import { mapVec3, ZERO, type Vec3 } from '../../../geometry/vec3';
import { airCellNear, type Barriers } from '../barriers';
import { addressOf } from '../cellAddress';
import { FUEL_LAYER } from '../burnable';
import {
  CELL_TYPES,
  FAINTEST_SMOKE,
  SLICE_EDGE,
  SLICE_FIELD,
  SLICE_STRIDE,
  sliceAxes,
  sliceCorner,
  type CellType,
  type FireSlice,
  type SlicePlane,
} from '../fireSlice';
import type { FireSolid, FireWorld } from '../fireWorld';
import { AMBIENT, GAS, OUTSIDE, STEP_SECONDS, type GasGrid } from './gasGrid';
import {
  FADING_SMOKE,
  FAINTEST_FLAME,
  THINNING_INDOORS,
  THINNING_OUTDOORS,
} from './kernels/gasRules';
import { ROOFED } from './kernels/layout';
import type { Liquids } from './liquids';
import type { FuelBodies } from './fuelBodies';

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
  const stride = roofed ? 1 : STEP_SECONDS;
  const kept = 1 - (roofed ? THINNING_INDOORS : THINNING_OUTDOORS) * stride;
  const faded = roofed ? 0 : FADING_SMOKE * stride;
  let seconds = 0;
  for (let left = smoke; left > FAINTEST_SMOKE; left = left * kept - faded) seconds += stride;
  return seconds;
}

/** A solid counts as at least a cell thick each way, so that a thin wall shows as a line of cells. */
function showsIn(solid: FireSolid, centre: Vec3, cellSize: number): boolean {
  const inBox = toLocal(solid, centre).every(
    (metres, axis) => Math.abs(metres) <= Math.max(solid.size[axis], cellSize) / 2,
  );
  return inBox && contains(solid, centre, cellSize / 2);
}

function writeCell(values: Float32Array, index: number, cell: Cell): void {
  const at = index * SLICE_STRIDE;
  values[at + SLICE_FIELD.type] = CELL_TYPES.indexOf(cell.type);
  values[at + SLICE_FIELD.temperature] = cell.temperature;
  values[at + SLICE_FIELD.fuel] = cell.fuel;
  values[at + SLICE_FIELD.oxygen] = cell.oxygen;
  values[at + SLICE_FIELD.smoke] = cell.smoke;
  values[at + SLICE_FIELD.lifetime] = cell.lifetime;
  values.set(cell.velocity, at + SLICE_FIELD.velocity);
}

/** Describes cells. It changes nothing, so looking never alters a run. */
export class CellReader<Item extends FireSolid> {
  constructor(
    private readonly world: FireWorld<Item>,
    private readonly grid: GasGrid,
    private readonly barriers: Barriers,
    private readonly fuels: FuelBodies<Item>,
    private readonly liquids: Liquids<Item>,
  ) {}

  cellAt(point: Vec3): Cell {
    if (point[1] < this.barriers.floor) return STONE;
    const around = expand({ min: point, max: point }, this.grid.cellSize);
    const solid = this.world.solidsIn(around).find((candidate) => contains(candidate, point));
    return (
      (solid && this.solidAt(point, solid)) ??
      this.airAt(
        point,
        airCellNear(this.barriers.peek(around), point, this.grid.cellSize, this.barriers.floor),
      )
    );
  }

  slice(plane: SlicePlane, tick: number): FireSlice {
    const { cellSize } = this.grid;
    const [across, up] = sliceAxes(plane);
    const corner = sliceCorner(plane, cellSize);
    const centreOf = (column: number, row: number): Vec3 =>
      mapVec3(corner, (first, axis) => {
        return (first + 0.5 + (axis === across ? column : axis === up ? row : 0)) * cellSize;
      });
    const values = new Float32Array(SLICE_EDGE * SLICE_EDGE * SLICE_STRIDE);
    const fill = (bounds: Bounds, describe: (centre: Vec3) => Cell | null): void => {
      const slot = (metres: number, axis: number): number =>
        clamp(Math.floor(metres / cellSize) - corner[axis], 0, SLICE_EDGE - 1);
      const lastColumn = slot(bounds.max[across], across);
      for (let row = slot(bounds.min[up], up); row <= slot(bounds.max[up], up); row++) {
        for (let column = slot(bounds.min[across], across); column <= lastColumn; column++) {
          const cell = describe(centreOf(column, row));
          if (cell) writeCell(values, row * SLICE_EDGE + column, cell);
        }
      }
    };
    const whole = { min: centreOf(0, 0), max: centreOf(SLICE_EDGE - 1, SLICE_EDGE - 1) };
    fill(whole, (centre) => this.airAt(centre, addressOf(centre, cellSize)));
    for (const solid of this.world.solidsIn(expand(whole, cellSize / 2))) {
      fill(boundsOfSolid(solid), (centre) =>
        showsIn(solid, centre, cellSize) ? this.solidAt(centre, solid) : null,
      );
    }
    return { plane, tick, cellSize, values };
  }

  /** Null where it has burnt away. */
  private solidAt(point: Vec3, solid: Item): Cell | null {
    const { burnable } = solid;
    if (!burnable) return STONE;
    const state = this.fuels.bodyOf(solid)?.stateAt(point);
    const fuel = state?.fuel ?? (burnable.maxFuel * Math.min(...solid.size)) / FUEL_LAYER;
    if (fuel === 0 && burnable.maxFuel > 0) return null;
    if (state?.alight) {
      const temperature = Math.max(burnable.ignitionTemp, AMBIENT + state.heat);
      return { ...STONE, type: 'FIRE', temperature, fuel, lifetime: fuel / burnable.burnRate };
    }
    return { ...STONE, type: 'WOOD', temperature: AMBIENT + (state?.heat ?? 0), fuel };
  }

  private airAt(point: Vec3, address: number): Cell {
    const { grid, liquids } = this;
    const cell = grid.find(address);
    const read = (field: number): number => grid.gas[cell + field];
    const puddle = liquids.puddles.all.get(address);
    const air: Cell = {
      type: 'AIR',
      temperature: AMBIENT + read(GAS.HEAT),
      fuel: puddle ? liquids.fuelOf(puddle) : 0,
      velocity:
        cell === OUTSIDE
          ? grid.wind.at(point)
          : mapVec3(ZERO, (_, axis) => grid.velocity(cell, axis)),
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
}
