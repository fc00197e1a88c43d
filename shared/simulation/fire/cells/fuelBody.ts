import { clamp } from '../../../geometry/exactMath';
import { toLocal, toWorld } from '../../../geometry/pose';
import { distanceTo } from '../../../geometry/solid';
import { distance, type Vec3 } from '../../../geometry/vec3';
import type { BurnableMaterial } from '../../../project/schema';
import type { Cause } from '../../state/events';
import { mixBits } from '../../state/random';
import type { Barrier, Barriers } from '../barriers';
import { NO_CELL } from '../cellAddress';
import { Combustion, SMOULDER_RATE } from './combustion';
import type { FireSolid } from '../fireWorld';
import type { Spot } from './flameMap';
import { FuelColumns, LEAST_AIR } from '../fuelColumns';
import { OUTSIDE, STEP_SECONDS, type GasGrid } from './gasGrid';
import { layOutPatches, type PatchLayout } from './patchLayout';
import { PatchPlacement } from './patchPlacement';
import { burningSeconds, DRYING, VARIATION } from '../burnable';

/** Seconds that embers last with too little air for a flame. */
const SMOULDER_SECONDS = 120;
/** m² of flame below which something loose is only a splinter. */
const SPLINTER_AREA = 0.5;

/** The fuel, heat and wetness of one solid, kept in its own frame so that they travel with it. */
export class FuelBody<Item extends FireSolid = FireSolid> {
  readonly layout: PatchLayout;
  readonly placement: PatchPlacement;
  readonly combustion: Combustion;
  readonly fuel: FuelColumns;
  /** The event that names its catching fire; undefined until then. */
  cause: Cause | undefined;
  /** The share of its health that has been handed to the damage path. */
  harmDone = 0;
  /** Patches that are burning or smouldering. */
  alight = 0;
  /** m² that burnt in the last step, less for want of air. */
  flameArea = 0;
  /** The columns that had burnt away when its barrier was last pierced. */
  holesShown = 0;
  /** Whether any patch was near to catching in the last step. */
  warm = false;
  /** The step up to which it has dried. */
  driedUntil = 0;

  /** For each patch. `embers` is the seconds it could smoulder, and 0 when it is not alight. */
  private readonly heat: Float32Array;
  private readonly wetness: Float32Array;
  private readonly embers: Float32Array;
  private readonly warming: Float32Array;
  private readonly columns: Int32Array;
  private readonly areas: Float32Array;
  /** Any slower, and a flame would burn out before the next patch caught. */
  private readonly leastPace: number;
  /** Steps between its unlit patches' turns: timber warms too slowly to need every one. */
  private readonly warmingStride: number;
  /** Heat has been put straight into a patch, which must not wait for its turn. */
  private prodded = false;
  private patchesByColumn: number[][] | undefined;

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
    const { patches } = this.layout;
    this.fuel = new FuelColumns(this.layout, material.maxFuel);
    this.heat = new Float32Array(patches.length);
    this.wetness = new Float32Array(patches.length);
    this.embers = new Float32Array(patches.length);
    this.columns = Int32Array.from(patches, ({ column }) => column);
    this.areas = Float32Array.from(patches, ({ area }) => area);
    this.leastPace = Math.min(1, secondsToWarm / (0.7 * burningSeconds(material, solid.size)));
    this.warmingStride = clamp(Math.floor(secondsToWarm), 1, 6);
    const ownSeed = mixBits(seed + solid.index);
    this.warming = Float32Array.from(patches, (_, patch) => {
      const luck = mixBits(ownSeed + patch) / 0x8000_0000 - 1;
      return STEP_SECONDS / (secondsToWarm * (1 + VARIATION * luck));
    });
  }

  /** Whether its unlit patches take their turn in this step. */
  warmsAt(step: number): boolean {
    return this.prodded || (step + this.solid.index) % this.warmingStride === 0;
  }

  /** One step. Gives the degrees that it added to the air, over all cells. */
  step(step: number, barriers: Barriers): number {
    const warms = this.warmsAt(step);
    const stride = (step + this.solid.index) % this.warmingStride === 0 ? this.warmingStride : 0;
    this.prodded = false;
    const { grid, combustion, heat, wetness, embers, fuel, columns, areas } = this;
    const { placement } = this;
    const { addresses, points } = placement;
    const { ignitionHeat } = combustion;
    const [seconds, noCell] = [STEP_SECONDS, NO_CELL];
    const wasAlight = this.alight > 0;
    // A splinter gives too little gas to have a fringe, so only its cell tells of it, if it has one.
    const bulk = this.solid.seals ? 1 : Math.min(1, this.flameArea / SPLINTER_AREA);
    let released = 0;
    this.alight = 0;
    this.flameArea = 0;
    if (warms) this.warm = false;

    let patch = 0;
    const walls = (): readonly Barrier[] =>
      placement.wallsAround(barriers, grid.flames.reach, step);
    const spotOf = (): Spot => placement.spotOf(patch, walls);
    for (; patch < addresses.length; patch++) {
      if (!warms && embers[patch] === 0) continue;
      const column = columns[patch];
      const address = addresses[patch];
      if (fuel.left[column] <= 0 || address === noCell) {
        if (embers[patch] > 0) combustion.burnOut(grid.find(address), areas[patch], heat[patch]);
        embers[patch] = 0;
        heat[patch] = 0;
        continue;
      }
      const cell = grid.find(address);
      const air = combustion.airIn(cell);
      if (embers[patch] === 0) {
        const flameBeside = wasAlight ? fuel.flameBeside(column) : 0;
        const exposure = combustion.exposureIn(
          cell,
          flameBeside,
          air < LEAST_AIR ? undefined : spotOf,
        );
        if (wetness[patch] > 0) {
          const dried = stride * seconds * (1 / DRYING.seconds + exposure / DRYING.heat);
          wetness[patch] = Math.max(0, wetness[patch] - dried);
          heat[patch] = 0;
          continue;
        }
        const catches = heat[patch] >= ignitionHeat || fuel.isBurntThrough(column);
        const pace = Math.max(this.leastPace, combustion.paceIn(cell));
        heat[patch] += (exposure - heat[patch]) * this.warming[patch] * pace * stride;
        if (heat[patch] > Math.max(1, ignitionHeat / 4)) this.warm = true;
        if (!catches || air < LEAST_AIR) continue;
      }
      embers[patch] = air < LEAST_AIR ? Math.max(0, embers[patch] - seconds) : SMOULDER_SECONDS;
      if (embers[patch] === 0) heat[patch] = 0;
      fuel.feed(column, Math.max(air, SMOULDER_RATE));
      this.flameArea += areas[patch] * air;
      const fed = grid.claim(address);
      released += combustion.burn(fed, areas[patch], air);
      if (grid.flames.isMapping && air >= LEAST_AIR && (bulk === 1 || fed === OUTSIDE))
        combustion.shine(points[patch], air * bulk, fed);
      this.alight++;
    }
    if (wasAlight || this.alight > 0) fuel.use(combustion.fuelPerStep);
    return released;
  }

  /** The patches in a sphere. A sphere that only grazes the solid still gets the nearest. */
  patchesIn(centre: Vec3, radius: number): number[] {
    if (distanceTo(this.solid, centre) > radius) return [];
    const local = toLocal(this.solid, centre);
    const gaps = this.layout.patches.map(({ point }) => distance(point, local));
    const nearest = gaps.reduce((a, b) => Math.min(a, b), Infinity);
    const reach =
      nearest <= radius + this.layout.spacing ? Math.max(radius, nearest + 1e-9) : radius;
    return gaps.flatMap((gap, patch) => (gap <= reach ? [patch] : []));
  }

  /** Where in the world it is alight. `share`, from 0 to 1, picks among the places. */
  flameAt(share: number): Vec3 {
    let toSkip = Math.floor(share * this.alight);
    const patch = this.embers.findIndex((seconds) => seconds > 0 && toSkip-- === 0);
    return toWorld(this.solid, this.layout.patches[Math.max(0, patch)].point);
  }

  holdHeat(patch: number, heat: number): void {
    this.heat[patch] = Math.max(this.heat[patch], heat);
    this.prodded = true;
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
    this.fuel.keepShare(fuelShare);
    this.wetness.fill(wetness);
    if (alight) this.heat.fill(this.combustion.ignitionHeat + 1);
    this.prodded = alight;
  }

  wetnessOf(patch: number): number {
    return this.wetness[patch];
  }

  /** Of the column at a point, with its hottest and its wettest face. */
  stateAt(point: Vec3): PatchState {
    return this.stateOf(this.layout.columnAt(toLocal(this.solid, point)));
  }

  /** Like `stateAt`, but of the nearest column that has fuel left. */
  stateNear(point: Vec3): PatchState {
    const local = toLocal(this.solid, point);
    let nearest = -1;
    let least = Infinity;
    for (const patch of this.layout.patches) {
      const gap = distance(patch.point, local);
      if (gap < least && this.fuel.left[patch.column] > 0) [nearest, least] = [patch.column, gap];
    }
    if (nearest < 0) return { alight: this.alight > 0, heat: 0, wetness: 0, fuel: 0 };
    return this.stateOf(nearest);
  }

  private stateOf(column: number): PatchState {
    if (!this.patchesByColumn) {
      const lists = Array.from(this.fuel.left, (): number[] => []);
      this.columns.forEach((owner, patch) => lists[owner].push(patch));
      this.patchesByColumn = lists;
    }
    const patches = this.patchesByColumn[column];
    const most = (values: Float32Array): number =>
      patches.reduce((highest, patch) => Math.max(highest, values[patch]), 0);
    return {
      alight: most(this.embers) > 0,
      heat: most(this.heat),
      wetness: most(this.wetness),
      fuel: this.fuel.left[column],
    };
  }
}

export interface PatchState {
  readonly alight: boolean;
  readonly heat: number;
  readonly wetness: number;
  readonly fuel: number;
}
