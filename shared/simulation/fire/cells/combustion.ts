import { clamp } from '../../../geometry/exactMath';
import { length, type Vec3 } from '../../../geometry/vec3';
import type { BurnableMaterial } from '../../../project/schema';
import type { Spot } from './flameMap';
import { NEIGHBOUR_GLOW } from './flames';
import {
  AMBIENT,
  GAS,
  MOST_HEAT,
  OUTSIDE,
  STEP_SECONDS,
  USUAL_CELL,
  type GasGrid,
} from './gasGrid';
import { HEAT_PER_OXYGEN, STARVED, STUFFY } from './kernels/gasRules';
import { ROOFED } from './kernels/layout';
import { USUAL_BURN_RATE, vigourOf } from '../burnable';

// How a burning surface, solid or liquid, trades with the cell of air that it faces.

const { HEAT, SMOKE, SPENT, VAPOUR, GLOW } = GAS;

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
/** With less glow than this in its cell, a surface is not within two cells of a flame. */
const NEAR_GLOW = 60;
/** The heat of the gas beside a flame, as a share of the glow there. */
const FRINGE_HEAT = 0.32;
/** How much each m/s of wind thins it. */
const FRINGE_CHILL = 1;
/** The share of the usual pace at which that warms a surface. Gas hotter by BATHING_HEAT has all of it. */
const FRINGE_PACE = 0.63;
const BATHING_HEAT = 220;
/** In gas this hot, it hardly matters just where the flames are. */
const BATHED_HEAT = 450;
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
  /** From 0 to 1: how far the last exposure came from the fringe of a flame, and not from hot gas. */
  private creeping = 0;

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
    this.vigour = vigourOf(material);
    this.glow = Math.min(MOST_HEAT, material.heatOutput * GLOW_YIELD * this.vigour);
  }

  /** From 0 to 1: how well a flame can burn in this cell. */
  airIn(cell: number): number {
    const spent = this.grid.gas[cell + SPENT];
    return spent <= STUFFY ? 1 : Math.max(0, (STARVED - spent) / (STARVED - STUFFY));
  }

  /**
   * The heat that a surface facing this cell tends to. `flameBeside` is the air supply of a flame
   * on the next patch, which may be round a corner. It counts as one cell away whenever its glow
   * gets here at all. `spotOf` gives the surface's own place, and is asked only near a flame.
   */
  exposureIn(cell: number, flameBeside = 0, spotOf?: () => Spot): number {
    const { grid } = this;
    const { flames } = grid;
    let heat = grid.gas[cell + HEAT];
    let glow = grid.gas[cell + GLOW];
    this.creeping = 0;
    const offGrid = flames.anyBare || (flames.capped && cell === OUTSIDE);
    if (glow === 0 && !offGrid) return heat;
    const beside = this.glow * Math.sqrt(flameBeside) * NEIGHBOUR_GLOW;
    const isBathed = heat > BATHED_HEAT && !grid.isFed(cell);
    const spot = !isBathed && (glow > NEAR_GLOW || offGrid) ? spotOf?.() : undefined;
    const near = spot ? flames.glowAt(spot) : 0;
    if (spot && near > 0) {
      // Whether a surface shares a flame's own cell depends on where the grid lies, so that is ignored.
      const fringe = FRINGE_HEAT * near;
      if (grid.isFed(cell)) [heat, glow] = [Math.min(heat, fringe), near];
      const wind = length(grid.wind.at(spot.point, (grid.flags[cell] & ROOFED) !== 0));
      const left = 1 / (1 + FRINGE_CHILL * wind);
      heat = Math.max(heat, fringe * left);
      this.creeping = left * clamp(1 - (heat - fringe) / BATHING_HEAT, 0, 1);
    }
    glow = Math.max(glow, near);
    if (cell === OUTSIDE || glow > beside * THREE_CELLS_AWAY) glow = Math.max(glow, beside);
    const x = grid.velocity(cell, 0);
    const y = grid.velocity(cell, 1);
    const z = grid.velocity(cell, 2);
    const exposure = heat + glow / (1 + WIND_CHILL * Math.sqrt(x * x + y * y + z * z));
    const coarse = spot && cell === OUTSIDE ? flames.exposureAt(spot) : 0;
    return Math.min(MOST_HEAT, Math.max(exposure, coarse));
  }

  /**
   * The share of the usual pace at which a surface warms. Glow carries fire one cell at a time, so
   * in large cells it must work more slowly, to cover as many metres a second. Hot gas needs no help.
   * Call it after `exposureIn`.
   */
  paceIn(cell: number): number {
    const coarseness = this.grid.cellSize / USUAL_CELL;
    const pace = 1 - (1 - FRINGE_PACE) * this.creeping;
    if (coarseness <= 1) return pace;
    const bathed = Math.min(1, (this.grid.gas[cell + HEAT] * coarseness) / PLUME_HEAT);
    return pace / (1 + (1 - bathed * bathed) * (coarseness - 1));
  }

  /** One step of `area` m² burning with this much air. Gives the degrees added to the cell. */
  burn(cell: number, area: number, air: number): number {
    if (cell === OUTSIDE) return 0;
    const { gas } = this.grid;
    const fumes = area * Math.max(air, SMOULDER_RATE * SMOULDER_FUMES);
    const heat = Math.min(
      MOST_HEAT,
      this.heat * (1 - VAPOUR_SHARE) * area * Math.max(air, SMOULDER_RATE),
    );
    gas[cell + HEAT] = Math.min(MOST_HEAT, gas[cell + HEAT] + heat);
    gas[cell + SPENT] = Math.min(1, gas[cell + SPENT] + heat / HEAT_PER_OXYGEN);
    gas[cell + VAPOUR] = Math.min(
      MOST_VAPOUR,
      gas[cell + VAPOUR] + this.heat * VAPOUR_SHARE * fumes,
    );
    gas[cell + SMOKE] = Math.min(MOST_SMOKE, gas[cell + SMOKE] + this.smoke * fumes);
    gas[cell + GLOW] = Math.max(gas[cell + GLOW], this.glow * Math.sqrt(air));
    return heat;
  }

  /** Makes a flame felt off the grid. `strength` is 1 for a full one with all the air it needs. */
  shine(point: Vec3, strength: number, cell: number): void {
    this.grid.flames.add(point, this.glow * Math.sqrt(strength), cell === OUTSIDE);
  }

  /** What has burnt out turns to rising smoke. */
  burnOut(cell: number, area: number, surfaceHeat: number): void {
    if (cell === OUTSIDE) return;
    const { gas } = this.grid;
    const puff = (this.smoke * area * LAST_PUFF) / STEP_SECONDS;
    gas[cell + HEAT] =
      BURNT_OUT_HEAT_KEPT * Math.max(gas[cell + HEAT], Math.min(MOST_HEAT, surfaceHeat));
    gas[cell + SMOKE] = Math.min(MOST_SMOKE, gas[cell + SMOKE] + puff);
  }
}
