import { overlap, type Bounds } from '../../../geometry/bounds';
import { exp } from '../../../geometry/exactMath';
import { mapVec3, scale, type Vec3 } from '../../../geometry/vec3';
import { SECONDS_PER_TICK } from '../../state/clock';
import type { Barriers } from '../barriers';
import { chunkCoordinates, chunkKey, NO_CELL } from '../cellAddress';
import { CHUNK_CELLS, CHUNK_EDGE, MOST_CHUNKS } from '../fireFrame';
import { Flames, GLOW_RANGE, NEIGHBOUR_GLOW } from './flames';
import { newKernels, PAGE_BYTES, type Kernels } from './kernels/kernels';
import {
  BESIDE,
  FED_UNTIL,
  FIELD,
  FIRST_RECORD,
  FLAGS,
  FLAME,
  FLOW,
  GAS_WORDS,
  GLOW,
  HEAT,
  OUTSIDE,
  RECORD,
  RIM,
  SMOKE,
  SPENT,
  VAPOUR,
  ZONE_WIND,
} from './kernels/layout';
import { sealFaces, sealingBounds } from './sealFaces';
import type { Wind } from '../wind';

export { AMBIENT, MOST_HEAT } from './kernels/gasRules';
export { OUTSIDE };

export const TICKS_PER_STEP = 3;
export const STEP_SECONDS = TICKS_PER_STEP * SECONDS_PER_TICK;
/** Metres: the cell size for which the rules are tuned. */
export const USUAL_CELL = 0.25;
/** Drifting smoke gets only this many of MOST_CHUNKS, to leave room for flame. */
export const MOST_SMOKE_CHUNKS = 256;

/** Add one to a cell's index to find it in `gas`. */
export const GAS = { HEAT, SMOKE, SPENT, VAPOUR, GLOW, FLAME } as const;

/** The memory grows by room for this many chunks at a time. */
const GROWTH = 16;

export interface Chunk {
  readonly key: number;
  /** In chunks. */
  readonly coordinates: Vec3;
  readonly bounds: Bounds;
  /** The index of its first cell in the grid's arrays. */
  readonly base: number;
  /** For each side: −X, +X, −Y, +Y, −Z, +Z. */
  readonly beside: (Chunk | undefined)[];
  /** Whether a wind zone reaches into it. */
  readonly hasZones: boolean;
  /** The most heat and glow together in any of its cells. */
  peakHeat: number;
  /** Its `peakHeat` when it was last searched for solids to heat. */
  searchedHeat: number;
  /** The steps that it makes in this one: 1, or for a cool chunk 2 and 0 by turns. */
  stride: number;
  /** Steps for which nothing has needed it. */
  idleSteps: number;
  /** Whether something has put heat into it since its stride was last chosen. */
  claimed: boolean;
  needsSealing: boolean;
}

/** The active chunks, and views of the kernels' memory, where their cells are. */
export class GasGrid {
  readonly chunks = new Map<number, Chunk>();
  readonly flames: Flames;
  /** The whole memory, as kernels/layout.ts lays it out. Until there is a chunk, only OUTSIDE. */
  words = new Float32Array(FIRST_RECORD);
  /** The current copy of the gas, and the word in each record at which it starts. */
  gas = this.words;
  gasStart = 0;
  flags = new Int32Array(this.words.buffer, FLAGS * Int32Array.BYTES_PER_ELEMENT);
  /** The chunks whose airflow is worked out in this step. */
  stepping: Chunk[] = [];
  /** Set whenever the cap refuses a chunk. */
  refused = false;
  private integers = new Int32Array(this.words.buffer);
  private now = 0;
  private instance: Kernels | undefined;
  private readonly freeBases: number[] = [];
  private lastKey = NO_CELL;
  private lastChunk: Chunk | undefined;

  constructor(
    readonly cellSize: number,
    readonly wind: Wind,
    private readonly barriers: Barriers,
  ) {
    this.flames = new Flames(cellSize, wind);
  }

  /** Made when first needed, so that a run with no fire pays nothing. */
  get kernels(): Kernels {
    if (!this.instance) {
      const glowKept = Math.max(NEIGHBOUR_GLOW, exp(-this.cellSize / GLOW_RANGE));
      this.instance = newKernels();
      this.instance.setStep(STEP_SECONDS, this.cellSize, glowKept);
    }
    return this.instance;
  }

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
    this.integers[cell + FED_UNTIL] = this.now + 2;
    return cell;
  }

  /** Whether a flame or a torch has claimed the cell in this step or the last. */
  isFed(cell: number): boolean {
    return this.integers[cell + FED_UNTIL] > this.now;
  }

  startStep(step: number): void {
    this.now = step;
    this.flames.startStep(step);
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
    const zoneWind = this.wind.zonesInChunk(bounds, this.cellSize);
    const chunk: Chunk = {
      key,
      coordinates,
      bounds,
      hasZones: zoneWind !== null,
      base: this.takeSlot(),
      beside: [],
      peakHeat: 0,
      searchedHeat: 0,
      stride: 1,
      idleSteps: 0,
      claimed: false,
      needsSealing: false,
    };
    this.chunks.set(key, chunk);
    this.lastKey = NO_CELL;
    this.lastChunk = undefined;
    for (let side = 0; side < 6; side++)
      this.link(chunk, side, this.chunks.get(this.keyBeside(chunk, side)));
    zoneWind?.forEach((speeds, axis) =>
      this.words.set(speeds, chunk.base + ZONE_WIND + axis * FIELD),
    );
    this.seal(chunk);
    this.kernels.setWind(...this.wind.global);
    this.kernels.startWind(chunk.base);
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
    const { words } = this;
    const flow = FLOW + axis * FIELD;
    if (this.flags[cell] & (2 << (2 * axis))) return words[cell + flow] / 2;
    const place = (cell - FIRST_RECORD) % RECORD;
    const step = 1 << (3 * axis);
    const last = (CHUNK_EDGE - 1) * step;
    let after = cell + step;
    if ((place & last) === last) {
      const base = cell - place;
      const beside = this.integers[base + BESIDE + 2 * axis + 1];
      after = (beside === OUTSIDE ? base + RIM - FLOW : beside) + place - last;
    }
    return (words[cell + flow] + words[after + flow]) / 2;
  }

  /** Makes the copy of the gas that has just been written the current one. */
  swapGas(): void {
    this.gasStart = GAS_WORDS - this.gasStart;
    this.gas = this.words.subarray(this.gasStart);
  }

  private takeSlot(): number {
    if (this.freeBases.length === 0) this.enlarge();
    const base = this.freeBases.pop() ?? FIRST_RECORD;
    this.words.fill(0, base, base + RECORD);
    return base;
  }

  private enlarge(): void {
    const { memory } = this.kernels;
    const slots = this.chunks.size + GROWTH;
    const bytes = (FIRST_RECORD + slots * RECORD) * Float32Array.BYTES_PER_ELEMENT;
    memory.grow(Math.ceil((bytes - memory.buffer.byteLength) / PAGE_BYTES));
    this.words = new Float32Array(memory.buffer);
    this.gas = this.words.subarray(this.gasStart);
    this.integers = new Int32Array(memory.buffer);
    this.flags = this.integers.subarray(FLAGS);
    for (let slot = slots - 1; slot >= this.chunks.size; slot--) {
      this.freeBases.push(FIRST_RECORD + slot * RECORD);
    }
  }

  private seal(chunk: Chunk): void {
    sealFaces(
      this.flags.subarray(chunk.base, chunk.base + CHUNK_CELLS),
      scale(chunk.coordinates, CHUNK_EDGE),
      this.cellSize,
      this.barriers.within(sealingBounds(chunk.bounds, this.cellSize)),
      this.barriers.floor,
    );
    this.kernels.applyFlags(chunk.base);
    chunk.needsSealing = false;
  }

  private link(chunk: Chunk, side: number, other: Chunk | undefined): void {
    chunk.beside[side] = other;
    this.integers[chunk.base + BESIDE + side] = other?.base ?? OUTSIDE;
  }

  /** Tells the chunks beside this one what is now in its place. */
  private introduce(chunk: Chunk, replacement: Chunk | undefined): void {
    chunk.beside.forEach((other, side) => other && this.link(other, side ^ 1, replacement));
  }
}
