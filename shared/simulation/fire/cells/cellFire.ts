import { expand, unionOf, type Bounds } from '../../../geometry/bounds';
import { boundsOfSolid } from '../../../geometry/solid';
import { FLAT_GROUND } from '../../../geometry/terrain';
import { addScaled, AXES, distance, mapVec3, length, type Vec3 } from '../../../geometry/vec3';
import type { ActionOf } from '../../../project/schema';
import type { Cause } from '../../state/events';
import { Random } from '../../state/random';
import { Barriers, CLEARANCE } from '../barriers';
import { chooseStrides, keepUpChunks } from './chunkUpkeep';
import { CellReader, type Cell } from './describeCell';
import { CHUNK_CELLS, type FireFrame, type PackedGrid } from '../fireFrame';
import type { FireOptions } from '../fireOptions';
import type { FireSlice, SlicePlane } from '../fireSlice';
import type { FireSolid, FireWorld } from '../fireWorld';
import { AMBIENT, GasGrid, MOST_HEAT, STEP_SECONDS, TICKS_PER_STEP } from './gasGrid';
import { accelerate, balancePressure, transport } from './gasSteps';
import { HeatSources } from './heatSources';
import { Liquids } from './liquids';
import { Markers } from './markers';
import { copyOf, packGrid, packSparks, packStains } from './packFrame';
import { Senses } from './senses';
import { Sparks } from './sparks';
import { FuelBodies } from './fuelBodies';
import { Wind } from '../wind';
import type { FireModel } from '../fireModel';
import type { FuelColumns } from '../fuelColumns';
import { rotate } from '../../../geometry/quat';

/** Steps for which `capped` stays set after a chunk was refused, so that a warning does not flicker. */
const CAPPED_STEPS = 20;
/** Metres outside each face of a solid at which the air round it is felt. */
const FEEL_GAP = 0.1;

/** The "cells" model: flame, smoke, air, water and oil. One step is spread over three ticks. */
export class CellFire<Item extends FireSolid> implements FireModel<Item> {
  /** Degree·m³ a second given to the air by all that burnt in the last step. */
  heatRelease = 0;
  reducedTick: number | null = null;
  readonly senses: Senses;
  private readonly seed: number;
  private readonly barriers: Barriers;
  private readonly grid: GasGrid;
  private readonly fuels: FuelBodies<Item>;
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
    this.fuels = new FuelBodies(world, grid, barriers, this.seed, blame, (solid) =>
      this.reseal(solid, true),
    );
    this.liquids = new Liquids(grid, this.fuels, barriers, oil, blame, (position, cause) =>
      world.emit({ type: 'oil_ignited', position }, cause),
    );
    const { fuels, liquids } = this;
    this.sources = new HeatSources(grid, barriers, fuels, liquids);
    this.sparks = new Sparks(grid, barriers, fuels, liquids, new Random(seed, 'sparks'));
    this.reader = new CellReader(world, grid, barriers, fuels, liquids);
    this.senses = new Senses(grid, barriers, (solid) => {
      const part = world.authored(solid as Item);
      return part !== undefined && clearMaterials?.has(part.material) === true;
    });
    this.markers = new Markers(markers, grid, this.senses, world, blame);
  }

  get activeCells(): number {
    return this.grid.chunks.size * CHUNK_CELLS;
  }

  get isAlight(): boolean {
    for (const body of this.fuels.awake.keys()) if (body.alight > 0) return true;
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

  blast(position: Vec3, radius: number, cause: Cause): void {
    this.latestCause = cause;
    this.packed = null;
    this.sources.blast(position, radius, cause);
  }

  solidChanged(solid: Item): void {
    this.barrierChanged(solid, solid.seals);
  }

  solidRemoved(solid: Item, fragments: readonly Item[], cause: Cause = null): void {
    this.barrierChanged(solid, false);
    this.spill(solid, cause);
    this.fuels.remove(solid, fragments);
  }

  step(tick: number): void {
    const { grid, fuels, liquids, sources, sparks, markers } = this;
    const step = Math.floor(tick / TICKS_PER_STEP);
    fuels.now = step;
    const busy =
      grid.chunks.size + fuels.awake.size + sources.recent.length + sparks.flying.length > 0;
    if (!busy && !liquids.isBusy && !markers.isBusy) return;

    grid.sealMarked();
    const phase = tick % TICKS_PER_STEP;
    if (phase === 0) {
      grid.flames.capped = step < this.cappedUntil;
      grid.startStep(step);
      keepUpChunks(grid);
      if (grid.chunks.size === 0) this.packed = null;
      sources.step();
      this.releasedBySurfaces = fuels.step() + liquids.step(step);
      fuels.wakeNearFlames();
      if (grid.refused) {
        this.cappedUntil = step + CAPPED_STEPS;
        this.reducedTick ??= tick;
      }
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

  fuelLeft(solid: Item): number {
    return this.fuels.bodyOf(solid)?.fuel.shareLeft() ?? 1;
  }

  burningShare(solid: Item): number {
    const body = this.fuels.bodyOf(solid);
    return body && this.fuels.awake.has(body) ? body.fuel.burningShare() : 0;
  }

  columnsOf(solid: Item): FuelColumns | undefined {
    return this.fuels.bodyOf(solid)?.fuel;
  }

  temperatureOf({ position, rotation, size }: Item): number {
    if (this.activeCells === 0) return AMBIENT;
    const points = AXES.flatMap((axis, i) =>
      [-1, 1].map((side) =>
        addScaled(position, rotate(rotation, axis), side * (size[i] / 2 + FEEL_GAP)),
      ),
    );
    return Math.max(...points.map((point) => this.cellAt(point).temperature));
  }

  takeChanged(): Item[] {
    return this.fuels.takeChanged();
  }

  frame(): FireFrame {
    const { grid, fuels } = this;
    return {
      ...copyOf((this.packed ??= packGrid(grid))),
      capped: fuels.now < this.cappedUntil,
      sparks: packSparks(this.sparks.flying),
      stains: packStains(this.liquids.puddles, fuels, grid.cellSize),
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
    if (liquid === 'oil' && this.fuels.bodyOf(solid)?.alight) {
      this.liquids.holdHeat(solid.position, length(solid.size), MOST_HEAT);
    }
  }

  private barrierChanged(solid: Item, seals: boolean): void {
    const bounds = this.reseal(solid, seals);
    if (bounds) this.fuels.replaceWithin(bounds);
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
    for (const body of this.fuels.awake.keys()) {
      if (body.alight > 0) consider(gapTo(body.placement.bounds, point), body.cause);
    }
    for (const puddle of this.liquids.burning) {
      consider(distance(point, puddle.point) - this.grid.cellSize, puddle.cause);
    }
    this.latestCause = cause;
    return cause;
  }
}

function gapTo({ min, max }: Bounds, point: Vec3): number {
  return length(mapVec3(point, (at, axis) => Math.max(0, min[axis] - at, at - max[axis])));
}
