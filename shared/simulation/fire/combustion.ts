import { clamp } from '../../geometry/exactMath';
import type { BurnableMaterial } from '../../project/schema';
import {
  AMBIENT,
  GAS,
  MOST_HEAT,
  OUTSIDE,
  STEP_SECONDS,
  USUAL_CELL,
  type GasGrid,
} from './gasGrid';
import { airSupply, HEAT_PER_OXYGEN, NEIGHBOUR_GLOW } from './transport';

// How a burning surface, solid or liquid, trades with the cell of air that it faces.

const { HEAT, SMOKE, SPENT, VAPOUR, GLOW, STRIDE } = GAS;

/** Metres of thickness that hold `maxFuel`. */
export const FUEL_LAYER = 0.025;
/** The `burnRate` at which `heatOutput` and `smokeProduction` have their plain effect. */
const USUAL_BURN_RATE = 10;
/** Degree·m³ a second from each m², for each unit of `heatOutput`. */
const HEAT_YIELD = 1.05;
/** The share of that which leaves as vapour, and burns above the surface. */
const VAPOUR_SHARE = 0.6;
const GLOW_YIELD = 1.25;
/** m³ of opaque smoke a second from each m², for each unit of `smokeProduction`. */
const SMOKE_YIELD = 0.07;
const MOST_SMOKE = 2;
const MOST_VAPOUR = 3000;
/** Without air, embers go on at this share of the full rate. */
export const SMOULDER_RATE = 0.04;
/** Embers make this much more vapour and smoke from their fuel than a flame does. */
const SMOULDER_FUMES = 4;
/** How much each m/s of air weakens glow, by cooling the surface that it falls on. */
const WIND_CHILL = 0.09;
/** The glow three cells from a flame, as a share of that one cell from it, with a little to spare. */
const THREE_CELLS_AWAY = 0.9 * NEIGHBOUR_GLOW * NEIGHBOUR_GLOW;
/** Gas this hot, in a cell of the usual size, is a plume. Larger cells dilute it. */
const PLUME_HEAT = 200;
const BURNT_OUT_HEAT_KEPT = 0.8;
/** Seconds' worth of smoke given at burning out. */
const LAST_PUFF = 0.5;

/** A BurnableMaterial, turned into what one m² of it does to a cell in one step. */
export class Combustion {
  readonly ignitionHeat: number;
  readonly fuelPerStep: number;
  /** How fierce its flame is, from 0 to 2; 1 at the usual burn rate. */
  readonly vigour: number;
  private readonly heat: number;
  private readonly smoke: number;
  private readonly glow: number;

  constructor(
    material: BurnableMaterial,
    private readonly grid: GasGrid,
  ) {
    const pace = material.burnRate / USUAL_BURN_RATE;
    const perCell = (pace * STEP_SECONDS) / (grid.cellSize * grid.cellSize * grid.cellSize);
    this.ignitionHeat = material.ignitionTemp - AMBIENT;
    this.fuelPerStep = material.burnRate * STEP_SECONDS;
    this.heat = material.heatOutput * HEAT_YIELD * perCell;
    this.smoke = material.smokeProduction * SMOKE_YIELD * perCell;
    // A slow burner's flame is smaller, but hardly cooler.
    this.vigour = pace === 0 ? 0 : clamp(Math.sqrt(Math.sqrt(pace)), 0.95, 2);
    this.glow = Math.min(MOST_HEAT, material.heatOutput * GLOW_YIELD * this.vigour);
  }

  /** From 0 to 1: how well a flame can burn in this cell. */
  airIn(cell: number): number {
    return airSupply(this.grid.gas[cell * STRIDE + SPENT]);
  }

  /**
   * The heat that a surface facing this cell tends to. `flameBeside` is the air supply of a flame
   * on the next patch. On a slanted part that can be three cells' walk away, so it counts as one
   * cell away whenever its glow gets here at all: the pace is the same at every angle.
   */
  exposureIn(cell: number, flameBeside = 0): number {
    const { grid } = this;
    const heat = grid.gas[cell * STRIDE + HEAT];
    let glow = grid.gas[cell * STRIDE + GLOW];
    if (glow === 0) return heat;
    const beside = this.glow * Math.sqrt(flameBeside) * NEIGHBOUR_GLOW;
    if (glow > beside * THREE_CELLS_AWAY) glow = Math.max(glow, beside);
    const x = grid.velocity(cell, 0);
    const y = grid.velocity(cell, 1);
    const z = grid.velocity(cell, 2);
    return Math.min(MOST_HEAT, heat + glow / (1 + WIND_CHILL * Math.sqrt(x * x + y * y + z * z)));
  }

  /**
   * The share of the usual pace at which a surface warms. Glow carries fire one cell at a time, so
   * in large cells it must work more slowly, to cover as many metres a second. Hot gas needs no help.
   */
  paceIn(cell: number): number {
    const coarseness = this.grid.cellSize / USUAL_CELL;
    if (coarseness <= 1) return 1;
    const bathed = Math.min(1, (this.grid.gas[cell * STRIDE + HEAT] * coarseness) / PLUME_HEAT);
    return 1 / (1 + (1 - bathed * bathed) * (coarseness - 1));
  }

  /** One step of `area` m² burning with this much air. Gives the degrees added to the cell. */
  burn(cell: number, area: number, air: number): number {
    if (cell === OUTSIDE) return 0;
    const { gas } = this.grid;
    const at = cell * STRIDE;
    const fumes = area * Math.max(air, SMOULDER_RATE * SMOULDER_FUMES);
    const heat = Math.min(
      MOST_HEAT,
      this.heat * (1 - VAPOUR_SHARE) * area * Math.max(air, SMOULDER_RATE),
    );
    gas[at + HEAT] = Math.min(MOST_HEAT, gas[at + HEAT] + heat);
    gas[at + SPENT] = Math.min(1, gas[at + SPENT] + heat / HEAT_PER_OXYGEN);
    gas[at + VAPOUR] = Math.min(MOST_VAPOUR, gas[at + VAPOUR] + this.heat * VAPOUR_SHARE * fumes);
    gas[at + SMOKE] = Math.min(MOST_SMOKE, gas[at + SMOKE] + this.smoke * fumes);
    gas[at + GLOW] = Math.max(gas[at + GLOW], this.glow * Math.sqrt(air));
    return heat;
  }

  /** What has burnt out turns to rising smoke. */
  burnOut(cell: number, area: number, surfaceHeat: number): void {
    if (cell === OUTSIDE) return;
    const { gas } = this.grid;
    const at = cell * STRIDE;
    this.grid.laden[cell] = 1;
    const puff = (this.smoke * area * LAST_PUFF) / STEP_SECONDS;
    gas[at + HEAT] =
      BURNT_OUT_HEAT_KEPT * Math.max(gas[at + HEAT], Math.min(MOST_HEAT, surfaceHeat));
    gas[at + SMOKE] = Math.min(MOST_SMOKE, gas[at + SMOKE] + puff);
  }
}
