import { expand, unionOf, type Bounds } from '../../geometry/bounds';
import { boundsOfSolid } from '../../geometry/solid';
import { FLAT_GROUND } from '../../geometry/terrain';
import { distance, mapVec3, length, type Vec3 } from '../../geometry/vec3';
import type { ActionOf } from '../../project/schema';
import type { Cause } from '../state/events';
import { Random } from '../state/random';
import { accelerate, balancePressure } from './airflow';
import { Barriers, CLEARANCE } from './barriers';
import { chooseStrides, keepUpChunks } from './chunkUpkeep';
import { CellReader, type Cell } from './describeCell';
import { charMarksOf } from './charMarks';
import { CHUNK_CELLS, type FireFrame } from './fireFrame';
import type { FireOptions } from './fireOptions';
import type { FireSlice, SlicePlane } from './fireSlice';
import type { FireSolid, FireWorld } from './fireWorld';
import { GasGrid, MOST_HEAT, STEP_SECONDS, TICKS_PER_STEP } from './gasGrid';
import { HeatSources } from './heatSources';
import { Liquids } from './liquids';
import { Markers } from './markers';
import { copyOf, packGrid, packSparks, packStains, type PackedGrid } from './packFrame';
import { Senses } from './senses';
import { Sparks } from './sparks';
import { Surfaces } from './surfaces';
import { transport } from './transport';
import { Wind } from './wind';

/** Steps for which `capped` stays set after a chunk was refused, so that a warning does not flicker. */
const CAPPED_STEPS = 20;

/** Flame, smoke, air, water and oil. One step of it is spread over three ticks. */
export class Fire<Item extends FireSolid> {
  /** Degree·m³ a second given to the air by all that burnt in the last step. */
  heatRelease = 0;
  readonly senses: Senses;
  private readonly seed: number;
  private readonly barriers: Barriers;
  private readonly grid: GasGrid;
  private readonly surfaces: Surfaces<Item>;
  private readonly liquids: Liquids<Item>;
  private readonly sources: HeatSources<Item>;
  private readonly sparks: Sparks<Item>;
  private readonly markers: Markers;
  private readonly reader: CellReader<Item>;
  private releasedBySurfaces = 0;
  /** The gas moves in one tick of three, so frames in between share this. */
  private packed: PackedGrid | null = null;
  private cappedUntil = 0;
  private latestCause: Cause = null;

  constructor(
    private readonly world: FireWorld<Item>,
    {
      seed,
      cellSize,
      wind,
      oil,
      windZones = [],
      markers = [],
      clearMaterials,
      terrain = FLAT_GROUND,
    }: FireOptions,
  ) {
    const blame = (point: Vec3): Cause => this.blame(point);
    const barriers = new Barriers(world, terrain);
    const grid = new GasGrid(cellSize, new Wind(wind, windZones), barriers);
    this.seed = new Random(seed, 'fire').integer(0, 0x3fff_ffff);
    this.barriers = barriers;
    this.grid = grid;
    this.surfaces = new Surfaces(world, grid, barriers, this.seed, blame, (solid) =>
      this.reseal(solid, true),
    );
    this.liquids = new Liquids(grid, this.surfaces, barriers, oil, blame);
    const { surfaces, liquids } = this;
    this.sources = new HeatSources(grid, barriers, surfaces, liquids);
    this.sparks = new Sparks(grid, barriers, surfaces, liquids, new Random(seed, 'sparks'));
    this.reader = new CellReader(world, grid, barriers, surfaces, liquids);
    this.senses = new Senses(grid, barriers, (solid) => {
      const part = world.authored(solid as Item);
      return part !== undefined && clearMaterials?.has(part.material) === true;
    });
    this.markers = new Markers(markers, grid, this.senses, world, blame);
  }

  get activeCells(): number {
    return this.grid.chunks.size * CHUNK_CELLS;
  }

  /** Whether anything burns or smoulders. */
  get isAlight(): boolean {
    for (const body of this.surfaces.awake.keys()) if (body.alight > 0) return true;
    return this.liquids.burning.length > 0;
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
        this.grid.wind.global = action.velocity;
    }
  }

  /** A brief fireball, which lights oil and paper but not timber. `radius` is that of the damage. */
  blast(position: Vec3, radius: number, cause: Cause): void {
    this.latestCause = cause;
    this.packed = null;
    this.sources.blast(position, radius, cause);
  }

  /** Call after `seals` has changed. */
  solidChanged(solid: Item): void {
    this.barrierChanged(solid, solid.seals);
  }

  /** Call once the world no longer lists the solid. Its fragments inherit its fire, and its contents spill. */
  solidRemoved(solid: Item, fragments: readonly Item[], cause: Cause = null): void {
    this.barrierChanged(solid, false);
    this.spill(solid, cause);
    this.surfaces.remove(solid, fragments);
  }

  step(tick: number): void {
    const { grid, surfaces, liquids, sources, sparks, markers } = this;
    const step = Math.floor(tick / TICKS_PER_STEP);
    surfaces.now = step;
    const busy =
      grid.chunks.size + surfaces.awake.size + sources.recent.length + sparks.flying.length > 0;
    if (!busy && !liquids.isBusy && !markers.isBusy) return;

    grid.sealMarked();
    const phase = tick % TICKS_PER_STEP;
    if (phase === 0) {
      keepUpChunks(grid);
      if (grid.chunks.size === 0) this.packed = null;
      sources.step();
      this.releasedBySurfaces = surfaces.step() + liquids.step(step);
      if (grid.refused) this.cappedUntil = step + CAPPED_STEPS;
      grid.refused = false;
    } else if (phase === 1) {
      chooseStrides(grid, step);
      accelerate(grid, this.seed, step);
      balancePressure(grid);
      sparks.step();
      markers.step(step);
    } else {
      this.packed = null;
      const cellVolume = grid.cellSize * grid.cellSize * grid.cellSize;
      this.heatRelease = ((this.releasedBySurfaces + transport(grid)) * cellVolume) / STEP_SECONDS;
    }
  }

  /** From 0 to 1. It keeps its last value after the solid is removed. */
  fuelLeft(solid: Item): number {
    return this.surfaces.bodyOf(solid)?.fuel.shareLeft() ?? 1;
  }

  burningShare(solid: Item): number {
    const body = this.surfaces.bodyOf(solid);
    return body && this.surfaces.awake.has(body) ? body.fuel.burningShare() : 0;
  }

  charredShare(solid: Item): number {
    return this.surfaces.bodyOf(solid)?.fuel.charredShare() ?? 0;
  }

  /** See `charMarksOf`. */
  charMarks(solid: Item): number {
    const body = this.surfaces.bodyOf(solid);
    return body ? charMarksOf(body) : 0;
  }

  /** The solids whose burning or charred share has changed since the last call. */
  takeChanged(): Item[] {
    return this.surfaces.takeChanged();
  }

  frame(): FireFrame {
    const { grid, surfaces } = this;
    return {
      ...copyOf((this.packed ??= packGrid(grid))),
      capped: surfaces.now < this.cappedUntil,
      sparks: packSparks(this.sparks.flying),
      stains: packStains(this.liquids.puddles, surfaces, grid.cellSize),
      wind: grid.wind.global,
      markers: this.markers.readings,
    };
  }

  cellAt(point: Vec3): Cell {
    return this.reader.cellAt(point);
  }

  slice(plane: SlicePlane, tick: number): FireSlice {
    return this.reader.slice(plane, tick);
  }

  private spill(solid: Item, cause: Cause): void {
    const part = this.world.authored(solid);
    if (!part?.contents?.litres) return;
    const { liquid, litres } = part.contents;
    this.world.emit({ type: 'contents_spilled', part: part.id, liquid, litres }, cause);
    this.liquids.spill(solid.position, liquid, litres);
    if (liquid === 'oil' && this.surfaces.bodyOf(solid)?.alight) {
      this.liquids.holdHeat(solid.position, length(solid.size), MOST_HEAT);
    }
  }

  private barrierChanged(solid: Item, seals: boolean): void {
    const bounds = this.reseal(solid, seals);
    if (bounds) this.surfaces.replaceWithin(bounds);
  }

  /** Gives the space in which something may have changed. */
  private reseal(solid: Item, seals: boolean): Bounds | undefined {
    const old = this.barriers.forget(solid);
    if (!seals && old.length === 0) return undefined;
    const bounds = seals
      ? expand(boundsOfSolid(solid), CLEARANCE)
      : unionOf(old.map((barrier) => barrier.bounds));
    this.grid.markForSealing(bounds);
    this.liquids.puddles.barrierChanged(old);
    this.sparks.barrierChanged();
    return bounds;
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
