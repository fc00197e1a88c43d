import { expand, type Bounds } from '../../geometry/bounds';
import { boundsOfSolid } from '../../geometry/solid';
import { distance, mapVec3, length, type Vec3 } from '../../geometry/vec3';
import type { ActionOf, BurnableMaterial } from '../../project/schema';
import type { Cause } from '../events';
import { Random } from '../random';
import { accelerate, balancePressure } from './airflow';
import { Barriers, CLEARANCE } from './barriers';
import { keepUpChunks } from './chunkUpkeep';
import { describeCell, type Cell } from './describeCell';
import { CHUNK_CELLS, type FireFrame } from './fireFrame';
import type { FireSolid, FireWorld } from './fireWorld';
import { GasGrid, STEP_SECONDS, TICKS_PER_STEP } from './gasGrid';
import { HeatSources } from './heatSources';
import { Liquids } from './liquids';
import { packFrame } from './packFrame';
import { Surfaces } from './surfaces';
import { transport } from './transport';

export interface FireOptions {
  readonly seed: number;
  /** Metres. */
  readonly cellSize: number;
  /** m/s. */
  readonly wind: Vec3;
  readonly oil: BurnableMaterial;
}

/** Steps for which `capped` stays set after a chunk was refused, so that a warning does not flicker. */
const CAPPED_STEPS = 20;

/** Flame, smoke, air, water and oil. One step of it is spread over three ticks. */
export class Fire<Item extends FireSolid> {
  /** Degree·m³ a second given to the air by all that burnt in the last step. */
  heatRelease = 0;
  private readonly seed: number;
  private readonly barriers: Barriers;
  private readonly grid: GasGrid;
  private readonly surfaces: Surfaces<Item>;
  private readonly liquids: Liquids<Item>;
  private readonly sources: HeatSources<Item>;
  private releasedBySurfaces = 0;
  private cappedUntil = 0;
  private latestCause: Cause = null;

  constructor(
    private readonly world: FireWorld<Item>,
    { seed, cellSize, wind, oil }: FireOptions,
  ) {
    this.seed = new Random(seed, 'fire').integer(0, 0x3fff_ffff);
    this.barriers = new Barriers(world);
    this.grid = new GasGrid(cellSize, wind, this.barriers);
    this.surfaces = new Surfaces(world, this.grid, this.barriers, this.seed, (point) =>
      this.blame(point),
    );
    this.liquids = new Liquids(this.grid, this.surfaces, this.barriers, oil, (point) =>
      this.blame(point),
    );
    this.sources = new HeatSources(this.grid, this.barriers, this.surfaces, this.liquids);
  }

  get activeCells(): number {
    return this.grid.chunks.size * CHUNK_CELLS;
  }

  act(action: ActionOf<'ignite' | 'water' | 'oil' | 'wind'>, cause: Cause): void {
    switch (action.type) {
      case 'ignite':
        this.latestCause = cause;
        return this.sources.ignite(action, cause);
      case 'water':
        return this.liquids.throwWater(action);
      case 'oil':
        return this.liquids.puddles.pourAlong(action.path, 'oil', action.litres);
      case 'wind':
        this.grid.wind = action.velocity;
    }
  }

  /** A brief fireball, which lights oil and paper but not timber. `radius` is that of the damage. */
  blast(position: Vec3, radius: number, cause: Cause): void {
    this.latestCause = cause;
    this.sources.blast(position, radius, cause);
  }

  /** Call after `seals` has changed. */
  solidChanged(solid: Item): void {
    this.barrierChanged(solid, solid.seals);
  }

  /** Call once the world no longer lists the solid. Its fragments inherit its fire. */
  solidRemoved(solid: Item, fragments: readonly Item[]): void {
    this.barrierChanged(solid, false);
    this.surfaces.remove(solid, fragments);
  }

  step(tick: number): void {
    const { grid, surfaces, liquids, sources } = this;
    const step = Math.floor(tick / TICKS_PER_STEP);
    surfaces.now = step;
    const busy = grid.chunks.size + surfaces.awake.size + sources.recent.length > 0;
    if (!busy && !liquids.isBusy) return;

    grid.sealMarked();
    const phase = tick % TICKS_PER_STEP;
    if (phase === 0) {
      keepUpChunks(grid);
      sources.step();
      this.releasedBySurfaces = surfaces.step() + liquids.step(step);
      if (grid.refused) this.cappedUntil = step + CAPPED_STEPS;
      grid.refused = false;
    } else if (phase === 1) {
      accelerate(grid, this.seed, step);
      balancePressure(grid);
    } else {
      const cellVolume = grid.cellSize * grid.cellSize * grid.cellSize;
      this.heatRelease = ((this.releasedBySurfaces + transport(grid)) * cellVolume) / STEP_SECONDS;
    }
  }

  /** From 0 to 1. It keeps its last value after the solid is removed. */
  fuelLeft(solid: Item): number {
    return this.surfaces.bodyOf(solid)?.fuelLeft() ?? 1;
  }

  burningShare(solid: Item): number {
    const body = this.surfaces.bodyOf(solid);
    return body && this.surfaces.awake.has(body) ? body.burningShare() : 0;
  }

  charredShare(solid: Item): number {
    return this.surfaces.bodyOf(solid)?.charredShare() ?? 0;
  }

  /** The solids whose burning or charred share has changed since the last call. */
  takeChanged(): Item[] {
    return this.surfaces.takeChanged();
  }

  frame(): FireFrame {
    return packFrame(this.grid, this.surfaces.now < this.cappedUntil);
  }

  cellAt(point: Vec3): Cell {
    return describeCell(point, this.world, this.grid, this.surfaces, this.liquids);
  }

  private barrierChanged(solid: Item, seals: boolean): void {
    const old = this.barriers.forget(solid);
    const bounds = seals ? expand(boundsOfSolid(solid), CLEARANCE) : old?.bounds;
    if (!bounds) return;
    this.grid.markForSealing(bounds);
    this.surfaces.replaceWithin(bounds);
    this.liquids.puddles.barrierChanged(old);
  }

  /** What to name as the cause of something catching here: the nearest torch, blast or flame. */
  private blame(point: Vec3): Cause {
    let cause = this.latestCause;
    let least = Infinity;
    const consider = (gap: number, candidate: Cause | undefined): void => {
      if (gap < least && candidate !== undefined) [least, cause] = [gap, candidate];
    };
    for (const source of this.sources.recent) {
      consider(distance(point, source.position) - source.radius, source.cause);
    }
    for (const body of this.surfaces.awake.keys()) {
      if (body.alight > 0) consider(gapTo(body.placement.bounds, point), body.cause);
    }
    for (const puddle of this.liquids.burning) {
      consider(distance(point, puddle.point) - this.grid.cellSize, this.liquids.cause);
    }
    this.latestCause = cause;
    return cause;
  }
}

function gapTo({ min, max }: Bounds, point: Vec3): number {
  return length(mapVec3(point, (at, axis) => Math.max(0, min[axis] - at, at - max[axis])));
}
