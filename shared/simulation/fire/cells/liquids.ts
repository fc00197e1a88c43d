import { clamp } from '../../../geometry/exactMath';
import { addScaled, distance, lerp, UP, type Vec3 } from '../../../geometry/vec3';
import type { ActionOf, BurnableMaterial } from '../../../project/schema';
import type { Cause } from '../../state/events';
import { CLEARANCE, isBlocked, type Barrier, type Barriers, type Splash } from '../barriers';
import { cellCentre } from '../cellAddress';
import { Combustion } from './combustion';
import type { FireSolid } from '../fireWorld';
import type { Spot } from './flameMap';
import { GAS, OUTSIDE, STEP_SECONDS, USUAL_CELL, type GasGrid } from './gasGrid';
import { Puddles, type Liquid, type Puddle } from './puddles';
import { cellsInSphere } from './sphere';
import type { FuelBodies } from './fuelBodies';
import { DRYING, FUEL_LAYER, LITRES_PER_M3, OIL_WARMING, splashRadius } from '../burnable';

/** Litres on each m² that a puddle loses in the time that a soaked surface takes to dry. */
const EVAPORATION = 4;
/** Litres in each m³ of air that put out its flame and take all its heat. */
const QUENCHING = 2;
/** Steps between one move of running liquid and the next. */
const RUN_STEPS = 2;
const MOST_FALLING_SPHERES = 64;
/** Cells from burning oil within which more oil is put down to it. */
const TRAIL_CELLS = 2;

/** What water and oil do: wetting, drying and burning. */
export class Liquids<Item extends FireSolid> {
  readonly puddles: Puddles;
  /** The puddles that burnt in the last step. */
  burning: Puddle[] = [];
  /** By what lit some oil, the event in which it caught. Such an event stands for itself. */
  private readonly lightings = new Map<Cause, Cause>();
  private readonly combustion: Combustion;
  /** m² of one puddle. */
  private readonly area: number;
  private hasWater = false;

  constructor(
    private readonly grid: GasGrid,
    private readonly fuels: FuelBodies<Item>,
    private readonly barriers: Barriers,
    readonly oil: BurnableMaterial,
    private readonly blame: (point: Vec3) => Cause,
    private readonly caught: (point: Vec3, cause: Cause) => Cause,
  ) {
    this.puddles = new Puddles(barriers, grid.cellSize);
    this.combustion = new Combustion(oil, grid);
    this.area = grid.cellSize * grid.cellSize;
  }

  /** Oil that lies cold and still needs no steps. */
  get isBusy(): boolean {
    return this.hasWater || this.puddles.isRunning || this.burning.length > 0;
  }

  /** The fuel in a puddle's oil. */
  fuelOf(puddle: Puddle): number {
    return (this.oil.maxFuel * puddle.oil) / (LITRES_PER_M3 * this.area * FUEL_LAYER);
  }

  /** Seconds until a puddle's water is gone, away from heat. */
  secondsToDry(puddle: Puddle): number {
    return (puddle.water / (EVAPORATION * this.area)) * DRYING.seconds;
  }

  throwWater({ position, radius, litres }: ActionOf<'water'>): void {
    if (litres === 0) return;
    const splash = this.barriers.splashAt(position, radius);
    this.quenchAir(splash, litres);
    const rest = this.fuels.wet(splash, litres);
    const fallen = this.wetBelow(splash.centre, radius, rest);
    this.puddles.pour(this.discOf(splash), 'water', fallen);
  }

  /** Splashes round a broken container, as far as the walls let it. */
  spill(centre: Vec3, liquid: Liquid, litres: number): void {
    const splash = this.barriers.splashAt(centre, splashRadius(litres));
    if (liquid === 'water') this.quenchAir(splash, litres);
    const rest = liquid === 'water' ? this.fuels.wet(splash, litres) : litres;
    this.puddles.pour([centre, ...this.discOf(splash)], liquid, rest);
  }

  holdHeat(centre: Vec3, radius: number, heat: number): void {
    for (const puddle of this.puddles.all.values()) {
      // A puddle is a cell wide, so its edge may be in the sphere when its middle is not.
      if (distance(puddle.point, centre) > radius + this.grid.cellSize / 2) continue;
      puddle.heat = Math.max(puddle.heat, heat);
    }
  }

  /** One step. Gives the degrees added to the air, over all cells. */
  step(step: number): number {
    const { puddles } = this;
    if (step % RUN_STEPS === 0) puddles.run();
    const burning: Puddle[] = [];
    let released = 0;
    this.hasWater = false;
    for (const puddle of puddles.all.values()) {
      if (puddle.water > 0) this.evaporate(puddle, step);
      else if (puddle.oil > 0) released += this.burn(puddle);
      else if (!puddles.isRunning) puddles.remove(puddle);
      if (puddle.alight) burning.push(puddle);
      else puddle.cause = undefined;
    }
    for (const puddle of burning) puddle.cause ??= this.lightingOf(puddle);
    this.burning = burning;
    return released;
  }

  /** Flame that runs along oil is one fire, whatever else burns beside it. */
  private lightingOf({ point }: Puddle): Cause {
    const reach = TRAIL_CELLS * this.grid.cellSize;
    const beside = this.burning.findLast(
      (other) => other.alight && distance(other.point, point) <= reach,
    );
    if (beside?.cause !== undefined) return beside.cause;
    const lighter = this.blame(point);
    const event = this.lightings.get(lighter) ?? this.caught(point, lighter);
    this.lightings.set(lighter, event).set(event, event);
    return event;
  }

  /** Wets what thrown water passes and lands on, a sphere at a time, and gives the litres left. */
  private wetBelow(centre: Vec3, radius: number, litres: number): number {
    const reach = Math.max(radius, this.grid.cellSize);
    const floor = this.puddles.heightBelow(centre);
    const spheres = clamp(Math.ceil((centre[1] - radius - floor) / reach), 0, MOST_FALLING_SPHERES);
    let left = litres;
    for (let i = 1; i <= spheres && left > 0; i++) {
      const point = lerp(centre, [centre[0], floor + CLEARANCE, centre[2]], i / spheres);
      left = this.fuels.wet(this.barriers.splashAt(point, reach), left);
    }
    return left;
  }

  private discOf({ centre, radius, walls }: Splash): Vec3[] {
    const points: Vec3[] = [];
    const rings = clamp(Math.ceil(radius / this.grid.cellSize), 1, 8);
    for (let i = -rings; i <= rings; i++) {
      for (let j = -rings; j <= rings; j++) {
        if (i * i + j * j <= rings * rings)
          points.push(addScaled(centre, [i, 0, j], radius / rings));
      }
    }
    return points.filter((to) => !isBlocked(walls, centre, to));
  }

  private evaporate(puddle: Puddle, step: number): void {
    const soaksNow = step % (4 * RUN_STEPS) === 0 && this.puddles.newlyWet.delete(puddle);
    const reach = this.grid.cellSize * 0.75;
    if (soaksNow) {
      this.fuels.wet(
        this.barriers.splashAt(addScaled(puddle.point, UP, reach / 2), reach),
        Infinity,
      );
    }
    const exposure = this.combustion.exposureIn(this.grid.find(puddle.address));
    const dried = STEP_SECONDS * (1 / DRYING.seconds + exposure / DRYING.heat);
    puddle.water = Math.max(0, puddle.water - dried * EVAPORATION * this.area);
    puddle.alight = false;
    puddle.heat = 0;
    this.hasWater = true;
  }

  private burn(puddle: Puddle): number {
    const { grid, combustion, area } = this;
    const fuel = this.fuelOf(puddle);
    const cell = grid.find(puddle.address);
    const air = combustion.airIn(cell);
    const hot = puddle.alight || puddle.heat >= combustion.ignitionHeat;
    const warming = Math.min(1, (STEP_SECONDS * USUAL_CELL) / (OIL_WARMING * grid.cellSize));
    const spotOf = grid.flames.capped && !puddle.alight ? () => this.spotOf(puddle) : undefined;
    puddle.heat += (combustion.exposureIn(cell, 0, spotOf) - puddle.heat) * warming;
    puddle.alight = hot && air > 0 && fuel > 0;
    if (!puddle.alight) return 0;

    puddle.oil *= Math.max(0, 1 - (combustion.fuelPerStep * air) / fuel);
    if (puddle.oil === 0) {
      puddle.alight = false;
      combustion.burnOut(cell, area, puddle.heat);
    }
    const fed = grid.claim(puddle.address);
    if (grid.flames.capped && grid.flames.isMapping)
      combustion.shine(this.spotOf(puddle).point, air, fed);
    return combustion.burn(fed, area, air);
  }

  /** Just above a puddle, which needs it only past the cap on cells. */
  private spotOf({ point, normal }: Puddle): Spot {
    const above = addScaled(point, normal, 2 * CLEARANCE);
    let walls: Barrier[] | undefined;
    return {
      point: above,
      normal,
      walls: () => (walls ??= this.barriers.around(above, this.grid.flames.reach)),
    };
  }

  private quenchAir({ centre, radius, walls }: Splash, litres: number): void {
    const { grid } = this;
    const volume = (4 / 3) * Math.PI * radius * radius * radius;
    const kept = Math.max(0, 1 - litres / (QUENCHING * volume));
    for (const address of cellsInSphere(centre, radius, grid.cellSize)) {
      const cell = grid.find(address);
      if (cell === OUTSIDE || isBlocked(walls, centre, cellCentre(address, grid.cellSize)))
        continue;
      for (const field of [GAS.HEAT, GAS.VAPOUR, GAS.GLOW, GAS.FLAME]) {
        grid.gas[cell + field] *= kept;
      }
    }
  }
}
