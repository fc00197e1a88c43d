import { clamp } from '../../geometry/exactMath';
import { toLocal, toWorld } from '../../geometry/pose';
import { nearestPoint } from '../../geometry/solid';
import { distance, type Vec3 } from '../../geometry/vec3';
import type { BurnableMaterial } from '../../project/schema';
import type { Cause } from '../events';
import { mixBits } from '../random';
import { NO_CELL } from './cellAddress';
import { Combustion, FUEL_LAYER, SMOULDER_RATE } from './combustion';
import type { FireSolid } from './fireWorld';
import { STEP_SECONDS, type GasGrid } from './gasGrid';
import { layOutPatches, type PatchLayout } from './patchLayout';
import { PatchPlacement } from './patchPlacement';

/** Seconds that embers last with too little air for a flame. */
const SMOULDER_SECONDS = 120;
/** The air supply that a flame needs. */
const LEAST_AIR = 0.1;
/** A soaked surface dries in this many seconds, or by taking this many degree·seconds of heat. */
export const DRYING = { seconds: 180, heat: 15_000 } as const;
/** Once this share of a column has burnt, the fire is through to its other faces. */
const BURNT_THROUGH = 0.6;
/** How far a patch's warming time may differ from the usual, either way. */
const VARIATION = 0.35;
/** The share of a column that has burnt when it looks fully charred. */
const CHARRED = 0.25;

/** Seconds that a surface takes to warm. What burns away quickly also catches quickly. */
export function warmingSeconds(material: BurnableMaterial, size: Vec3): number {
  const fuel = (material.maxFuel * Math.min(...size)) / FUEL_LAYER;
  return clamp((0.4 * fuel) / Math.max(material.burnRate, 1e-9), 0.3, 5);
}

/** The fuel, heat and wetness of one solid, kept in its own frame so that they travel with it. */
export class FuelBody<Item extends FireSolid = FireSolid> {
  readonly layout: PatchLayout;
  readonly placement: PatchPlacement;
  readonly combustion: Combustion;
  /** The event that names its catching fire; undefined until then. */
  cause: Cause | undefined;
  /** The share of its health that has been handed to the damage path. */
  harmDone = 0;
  /** Patches that are burning or smouldering. */
  alight = 0;
  /** Whether any patch was near to catching in the last step. */
  warm = false;
  /** The step up to which it has dried. */
  driedUntil = 0;

  /** For each column. */
  private readonly fullFuel: Float64Array;
  private readonly fuel: Float64Array;
  private readonly burnRates: Float32Array;
  private readonly lastBurnRates: Float32Array;
  /** For each patch. `embers` is the seconds it could smoulder, and 0 when it is not alight. */
  private readonly heat: Float32Array;
  private readonly wetness: Float32Array;
  private readonly embers: Float32Array;
  private readonly warming: Float32Array;
  private readonly columns: Int32Array;
  private readonly areas: Float32Array;

  constructor(
    readonly solid: Item,
    readonly material: BurnableMaterial,
    private readonly grid: GasGrid,
    seed: number,
    secondsToWarm: number,
  ) {
    this.layout = layOutPatches(solid, grid.cellSize);
    this.placement = new PatchPlacement(solid, this.layout, grid.cellSize);
    this.combustion = new Combustion(material, grid);
    const { thickness, patches } = this.layout;
    this.fullFuel = thickness.map((metres) => (material.maxFuel * metres) / FUEL_LAYER);
    this.fuel = this.fullFuel.slice();
    this.burnRates = new Float32Array(thickness.length);
    this.lastBurnRates = new Float32Array(thickness.length);
    this.heat = new Float32Array(patches.length);
    this.wetness = new Float32Array(patches.length);
    this.embers = new Float32Array(patches.length);
    this.columns = Int32Array.from(patches, ({ column }) => column);
    this.areas = Float32Array.from(patches, ({ area }) => area);
    const ownSeed = mixBits(seed + solid.index);
    this.warming = Float32Array.from(patches, (_, patch) => {
      const luck = mixBits(ownSeed + patch) / 0x8000_0000 - 1;
      return STEP_SECONDS / (secondsToWarm * (1 + VARIATION * luck));
    });
  }

  /** One step. Gives the degrees that it added to the air, over all cells. */
  step(): number {
    const { grid, combustion, heat, wetness, embers, fuel, columns, areas, burnRates } = this;
    const { addresses } = this.placement;
    const { ignitionHeat } = combustion;
    const [seconds, noCell] = [STEP_SECONDS, NO_CELL];
    const wasAlight = this.alight > 0;
    let released = 0;
    this.alight = 0;
    this.warm = false;

    for (let patch = 0; patch < addresses.length; patch++) {
      const column = columns[patch];
      const address = addresses[patch];
      if (fuel[column] <= 0 || address === noCell) {
        if (embers[patch] > 0) combustion.burnOut(grid.find(address), areas[patch], heat[patch]);
        embers[patch] = 0;
        heat[patch] = 0;
        continue;
      }
      const cell = embers[patch] > 0 ? grid.claim(address) : grid.find(address);
      const air = combustion.airIn(cell);
      if (embers[patch] === 0) {
        const exposure = combustion.exposureIn(cell, wasAlight ? this.flameBeside(column) : 0);
        if (wetness[patch] > 0) {
          const dried = seconds * (1 / DRYING.seconds + exposure / DRYING.heat);
          wetness[patch] = Math.max(0, wetness[patch] - dried);
          heat[patch] = 0;
          continue;
        }
        const catches = heat[patch] >= ignitionHeat || this.isBurntThrough(column);
        heat[patch] += (exposure - heat[patch]) * this.warming[patch];
        if (heat[patch] > Math.max(1, ignitionHeat / 4)) this.warm = true;
        if (!catches || air < LEAST_AIR) continue;
      }
      embers[patch] = air < LEAST_AIR ? Math.max(0, embers[patch] - seconds) : SMOULDER_SECONDS;
      if (embers[patch] === 0) heat[patch] = 0;
      burnRates[column] = Math.max(burnRates[column], air, SMOULDER_RATE);
      released += combustion.burn(cell, areas[patch], air);
      this.alight++;
    }
    if (wasAlight || this.alight > 0) this.useFuel();
    return released;
  }

  /** The patches in a sphere. A sphere that only grazes the solid still gets the nearest. */
  patchesIn(centre: Vec3, radius: number): number[] {
    if (distance(nearestPoint(this.solid, centre), centre) > radius) return [];
    const local = toLocal(this.solid, centre);
    const gaps = this.layout.patches.map(({ point }) => distance(point, local));
    const nearest = gaps.reduce((a, b) => Math.min(a, b), Infinity);
    const reach =
      nearest <= radius + this.layout.spacing ? Math.max(radius, nearest + 1e-9) : radius;
    return gaps.flatMap((gap, patch) => (gap <= reach ? [patch] : []));
  }

  /** Where in the world it is alight. */
  firstFlame(): Vec3 {
    const patch = this.embers.findIndex((seconds) => seconds > 0);
    return toWorld(this.solid, this.layout.patches[Math.max(0, patch)].point);
  }

  holdHeat(patch: number, heat: number): void {
    this.heat[patch] = Math.max(this.heat[patch], heat);
  }

  /** `wetness` 1 is soaked. */
  wet(patch: number, wetness: number): void {
    this.wetness[patch] = Math.min(1, this.wetness[patch] + wetness);
    this.embers[patch] = 0;
    this.heat[patch] = 0;
  }

  /** Catches up on the time for which it was not stepped. */
  dry(seconds: number): void {
    this.wetness.forEach((wetness, patch) => {
      this.wetness[patch] = Math.max(0, wetness - seconds / DRYING.seconds);
    });
  }

  /** Starts a fragment off with a share of its fuel, and as hot and wet as where it broke off. */
  inherit(fuelShare: number, { alight, wetness }: PatchState): void {
    this.fullFuel.forEach((full, column) => (this.fuel[column] = full * fuelShare));
    this.wetness.fill(wetness);
    if (alight) this.heat.fill(this.combustion.ignitionHeat + 1);
  }

  stateNear(point: Vec3): PatchState {
    const local = toLocal(this.solid, point);
    let nearest = -1;
    let least = Infinity;
    this.layout.patches.forEach((patch, index) => {
      const gap = distance(patch.point, local);
      if (gap < least && this.fuel[patch.column] > 0) [nearest, least] = [index, gap];
    });
    if (nearest < 0) return { alight: this.alight > 0, heat: 0, wetness: 0, fuel: 0 };
    const column = this.columns[nearest];
    return {
      alight: this.embers[nearest] > 0 || this.lastBurnRates[column] > 0,
      heat: this.heat[nearest],
      wetness: this.wetness[nearest],
      fuel: least <= this.layout.spacing + this.layout.thickness[column] ? this.fuel[column] : 0,
    };
  }

  /** The share burnt of the row of columns, either way across the sheet, that has lost most. */
  worstSection(): number {
    const { across } = this.layout;
    const rows = this.fuel.length / across;
    let worst = 0;
    for (let row = 0; row < rows; row++)
      worst = Math.max(worst, this.burntOf(row * across, 1, across));
    for (let line = 0; line < across; line++)
      worst = Math.max(worst, this.burntOf(line, across, rows));
    return worst;
  }

  fuelLeft(): number {
    return 1 - this.burntOf(0, 1, this.fuel.length);
  }

  burningShare(): number {
    return this.meanOverColumns((column) => this.lastBurnRates[column]);
  }

  charredShare(): number {
    return this.meanOverColumns((column) =>
      Math.min(1, (1 - this.fuel[column] / this.fullFuel[column]) / CHARRED),
    );
  }

  /** The strongest burning in this column or the four round it. */
  private flameBeside(column: number): number {
    const { lastBurnRates: rates } = this;
    const { across } = this.layout;
    const along = column % across;
    return Math.max(
      rates[column],
      along > 0 ? rates[column - 1] : 0,
      along < across - 1 ? rates[column + 1] : 0,
      column >= across ? rates[column - across] : 0,
      column + across < rates.length ? rates[column + across] : 0,
    );
  }

  private isBurntThrough(column: number): boolean {
    return (
      this.lastBurnRates[column] > LEAST_AIR &&
      this.fuel[column] < (1 - BURNT_THROUGH) * this.fullFuel[column]
    );
  }

  /** A column burns at the pace of its best-aired face, however many of them are alight. */
  private useFuel(): void {
    const { fuel, burnRates } = this;
    for (let column = 0; column < fuel.length; column++) {
      fuel[column] = Math.max(0, fuel[column] - burnRates[column] * this.combustion.fuelPerStep);
    }
    this.lastBurnRates.set(burnRates);
    burnRates.fill(0);
  }

  private burntOf(first: number, step: number, count: number): number {
    let full = 0;
    let left = 0;
    for (let i = 0; i < count; i++) {
      full += this.fullFuel[first + i * step];
      left += this.fuel[first + i * step];
    }
    return full > 0 ? 1 - left / full : 0;
  }

  private meanOverColumns(valueOf: (column: number) => number): number {
    let sum = 0;
    let count = 0;
    for (let column = 0; column < this.fuel.length; column++) {
      if (this.fullFuel[column] === 0) continue;
      sum += valueOf(column);
      count++;
    }
    return count > 0 ? sum / count : 0;
  }
}

export interface PatchState {
  readonly alight: boolean;
  readonly heat: number;
  readonly wetness: number;
  readonly fuel: number;
}
