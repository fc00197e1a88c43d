import { overlap, type Bounds } from '../../geometry/bounds';
import { mapVec3, scale, type Vec3 } from '../../geometry/vec3';
import { SECONDS_PER_TICK } from '../state/clock';
import type { Barriers } from './barriers';
import { chunkCoordinates, chunkKey, NO_CELL, PLACE_STEP, SIDE_PLACES } from './cellAddress';
import { CHUNK_CELLS, CHUNK_EDGE } from './fireFrame';
import { ROOFED, sealFaces, sealingBounds } from './sealFaces';
import type { Wind } from './wind';

export const TICKS_PER_STEP = 3;
export const STEP_SECONDS = TICKS_PER_STEP * SECONDS_PER_TICK;
/** Metres: the cell size for which the rules are tuned. */
export const USUAL_CELL = 0.25;
/** °C. Every `heat` is in degrees above this. */
export const AMBIENT = 20;
export const MOST_HEAT = 1500;
/** The cap on the grid. Drifting smoke gets only the first MOST_SMOKE_CHUNKS, to leave room for flame. */
export const MOST_CHUNKS = 320;
export const MOST_SMOKE_CHUNKS = 256;

/** Offsets in one cell's run of `gas`. Still, fresh air is all zeros. */
export const GAS = {
  HEAT: 0,
  /** 1 is opaque. */
  SMOKE: 1,
  /** The share of the oxygen that has been used. */
  SPENT: 2,
  /** Unburnt fuel, as the degrees that burning it would add. */
  VAPOUR: 3,
  /** Radiant heat from flames nearby, as the degrees it adds to a surface. */
  GLOW: 4,
  /** How fast vapour is burning; 1 is a full flame. */
  FLAME: 5,
  STRIDE: 6,
} as const;

/** Two cells that always hold zeros: what lies past a closed face, and the air beyond the grid. */
export const WALL = 0;
export const OUTSIDE = 1;
const FIRST_SLOT = 2;
const SIDE_CELLS = CHUNK_EDGE * CHUNK_EDGE;
/** After its own cells, a chunk has a rim of empty ones, which hold the flow through its + sides. */
const SLOT_CELLS = CHUNK_CELLS + 3 * SIDE_CELLS;

export interface Chunk {
  readonly key: number;
  /** In chunks. */
  readonly coordinates: Vec3;
  readonly bounds: Bounds;
  /** The index of its first cell in the grid's arrays. */
  readonly base: number;
  /** For each side: −X, +X, −Y, +Y, −Z, +Z. */
  readonly beside: (Chunk | undefined)[];
  /** x, y, z of the wind that zones add in each cell; null if there is none. */
  readonly zoneWind: Float32Array | null;
  /** The most heat and glow together in any of its cells. */
  peakHeat: number;
  /** The steps that it makes in this one: 1, or for a cool chunk 2 and 0 by turns. */
  stride: number;
  /** Steps for which nothing has needed it. */
  idleSteps: number;
  /** Whether something has put heat into it since its stride was last chosen. */
  claimed: boolean;
  needsSealing: boolean;
}

/** The storage of the active chunks: flat arrays, in which each cell lists its six neighbours. */
export class GasGrid {
  readonly chunks = new Map<number, Chunk>();
  gas = new Float32Array(FIRST_SLOT * GAS.STRIDE);
  nextGas = new Float32Array(FIRST_SLOT * GAS.STRIDE);
  /** m/s through each cell's −X, −Y and −Z faces. */
  flow = new Float32Array(FIRST_SLOT * 3);
  pressure = new Float32Array(FIRST_SLOT);
  divergence = new Float32Array(FIRST_SLOT);
  neighbours = new Int32Array(FIRST_SLOT * 6);
  openFaces = new Uint8Array(FIRST_SLOT);
  /** 1 for a cell that held any gas after the last step. */
  laden = new Uint8Array(FIRST_SLOT);
  nextLaden = new Uint8Array(FIRST_SLOT);
  flags = new Uint8Array(FIRST_SLOT);
  /** The chunks whose airflow is worked out in this step. */
  stepping: Chunk[] = [];
  /** Set whenever the cap refuses a chunk. */
  refused = false;
  private readonly freeBases: number[] = [];
  private lastKey = NO_CELL;
  private lastChunk: Chunk | undefined;

  constructor(
    readonly cellSize: number,
    readonly wind: Wind,
    private readonly barriers: Barriers,
  ) {}

  /** The index of the cell with this address, or OUTSIDE if its chunk is not active. */
  find(address: number): number {
    const key = Math.floor(address / CHUNK_CELLS);
    if (key !== this.lastKey) {
      this.lastKey = key;
      this.lastChunk = this.chunks.get(key);
    }
    return this.lastChunk ? this.lastChunk.base + (address - key * CHUNK_CELLS) : OUTSIDE;
  }

  /** Like `find`, for a cell that is about to be given gas: it wakes the chunk if the cap allows. This may replace the grid's arrays. */
  claim(address: number): number {
    if (this.find(address) === OUTSIDE) this.add(this.lastKey, MOST_CHUNKS);
    const cell = this.find(address);
    if (!this.lastChunk) return cell;
    this.lastChunk.idleSteps = 0;
    this.lastChunk.claimed = true;
    this.laden[cell] = 1;
    return cell;
  }

  keyBeside({ coordinates }: Chunk, side: number): number {
    const offset = side & 1 ? 1 : -1;
    return chunkKey(...mapVec3(coordinates, (at, axis) => (axis === side >> 1 ? at + offset : at)));
  }

  add(key: number, cap: number): void {
    if (key === NO_CELL || chunkCoordinates(key)[1] < this.barriers.floor) return;
    if (this.chunks.size >= cap) {
      this.refused = true;
      return;
    }
    const coordinates = chunkCoordinates(key);
    const edge = CHUNK_EDGE * this.cellSize;
    const bounds = {
      min: scale(coordinates, edge),
      max: mapVec3(coordinates, (at) => (at + 1) * edge),
    };
    const chunk: Chunk = {
      key,
      coordinates,
      bounds,
      zoneWind: this.wind.zonesInChunk(bounds, this.cellSize),
      base: this.takeSlot(),
      beside: [],
      peakHeat: 0,
      stride: 1,
      idleSteps: 0,
      claimed: false,
      needsSealing: false,
    };
    this.chunks.set(key, chunk);
    this.lastKey = NO_CELL;
    this.lastChunk = undefined;
    for (let side = 0; side < 6; side++)
      chunk.beside.push(this.chunks.get(this.keyBeside(chunk, side)));
    this.seal(chunk);
    this.startWind(chunk);
    this.introduce(chunk, chunk);
  }

  remove(chunk: Chunk): void {
    this.chunks.delete(chunk.key);
    this.lastKey = NO_CELL;
    this.lastChunk = undefined;
    this.introduce(chunk, undefined);
    this.freeBases.push(chunk.base);
  }

  /** A barrier has come or gone here. */
  markForSealing(bounds: Bounds): void {
    for (const chunk of this.chunks.values()) {
      chunk.needsSealing ||= overlap(sealingBounds(chunk.bounds, this.cellSize), bounds);
    }
  }

  sealMarked(): void {
    for (const chunk of this.chunks.values()) if (chunk.needsSealing) this.seal(chunk);
  }

  /** m/s along one axis at a cell's centre. */
  velocity(cell: number, axis: number): number {
    if (cell === OUTSIDE) return this.wind.global[axis];
    const after = this.neighbours[cell * 6 + 2 * axis + 1];
    return (this.flow[cell * 3 + axis] + this.flow[after * 3 + axis]) / 2;
  }

  /** m/s along one axis that the air in a cell settles to. */
  windIn({ base, zoneWind }: Chunk, cell: number, axis: number): number {
    const global = this.flags[cell] & ROOFED ? 0 : this.wind.global[axis];
    return zoneWind ? global + zoneWind[(cell - base) * 3 + axis] : global;
  }

  private takeSlot(): number {
    if (this.freeBases.length === 0) this.enlarge();
    const base = this.freeBases.pop() ?? FIRST_SLOT;
    const end = base + SLOT_CELLS;
    this.gas.fill(0, base * GAS.STRIDE, end * GAS.STRIDE);
    this.flow.fill(0, base * 3, end * 3);
    this.pressure.fill(0, base, end);
    this.laden.fill(0, base, end);
    return base;
  }

  private enlarge(): void {
    const slots = this.chunks.size;
    const newSlots = Math.min(MOST_CHUNKS, Math.max(8, 2 * slots));
    const cells = FIRST_SLOT + newSlots * SLOT_CELLS;
    const filled = <Values extends Float32Array | Int32Array | Uint8Array>(
      larger: Values,
      old: Values,
    ): Values => {
      larger.set(old);
      return larger;
    };
    this.gas = filled(new Float32Array(cells * GAS.STRIDE), this.gas);
    this.nextGas = new Float32Array(cells * GAS.STRIDE);
    this.flow = filled(new Float32Array(cells * 3), this.flow);
    this.pressure = filled(new Float32Array(cells), this.pressure);
    this.divergence = new Float32Array(cells);
    this.neighbours = filled(new Int32Array(cells * 6), this.neighbours);
    this.openFaces = filled(new Uint8Array(cells), this.openFaces);
    this.laden = filled(new Uint8Array(cells), this.laden);
    this.nextLaden = new Uint8Array(cells);
    this.flags = filled(new Uint8Array(cells), this.flags);
    for (let slot = newSlots - 1; slot >= slots; slot--) {
      this.freeBases.push(FIRST_SLOT + slot * SLOT_CELLS);
    }
  }

  private seal(chunk: Chunk): void {
    const { base } = chunk;
    const flags = this.flags.subarray(base, base + CHUNK_CELLS);
    const barriers = this.barriers.within(sealingBounds(chunk.bounds, this.cellSize));
    sealFaces(
      flags,
      scale(chunk.coordinates, CHUNK_EDGE),
      this.cellSize,
      barriers,
      this.barriers.floor,
    );
    chunk.needsSealing = false;

    for (let place = 0; place < CHUNK_CELLS; place++) {
      const cell = base + place;
      let open = 0;
      for (let side = 0; side < 6; side++) {
        const closed = flags[place] & (1 << side);
        const step = PLACE_STEP[side >> 1];
        this.neighbours[cell * 6 + side] = closed ? WALL : cell + (side & 1 ? step : -step);
        if (!closed) open++;
        else if (!(side & 1)) this.flow[cell * 3 + (side >> 1)] = 0;
      }
      this.openFaces[cell] = open;
    }
    for (let side = 0; side < 6; side++) this.linkSide(chunk, side);
  }

  /** Points the open faces on one side at the chunk beside it, or else at the open air. */
  private linkSide(chunk: Chunk, side: number): void {
    const other = chunk.beside[side];
    const rim = chunk.base + CHUNK_CELLS + (side >> 1) * SIDE_CELLS;
    for (let i = 0; i < SIDE_CELLS; i++) {
      const link = (chunk.base + SIDE_PLACES[side][i]) * 6 + side;
      if (this.neighbours[link] === WALL) continue;
      if (other) this.neighbours[link] = other.base + SIDE_PLACES[side ^ 1][i];
      else this.neighbours[link] = side & 1 ? rim + i : OUTSIDE;
    }
  }

  /** Tells the chunks beside this one what is now in its place. */
  private introduce(chunk: Chunk, replacement: Chunk | undefined): void {
    chunk.beside.forEach((other, side) => {
      if (!other) return;
      other.beside[side ^ 1] = replacement;
      this.linkSide(other, side ^ 1);
    });
  }

  private startWind(chunk: Chunk): void {
    const { base } = chunk;
    for (let cell = base; cell < base + CHUNK_CELLS; cell++) {
      for (let axis = 0; axis < 3; axis++) {
        const wind = this.windIn(chunk, cell, axis);
        if (wind === 0) continue;
        if (this.neighbours[cell * 6 + 2 * axis] !== WALL) this.flow[cell * 3 + axis] = wind;
        const after = this.neighbours[cell * 6 + 2 * axis + 1];
        const isRim = after >= base + CHUNK_CELLS && after < base + SLOT_CELLS;
        if (isRim) this.flow[after * 3 + axis] = wind;
      }
    }
  }
}
