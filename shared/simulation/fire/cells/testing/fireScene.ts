import { overlap, type Bounds } from '../../../../geometry/bounds';
import { boundsOfSolid, solidOf } from '../../../../geometry/solid';
import type { Vec3 } from '../../../../geometry/vec3';
import { toWorld } from '../../../../geometry/pose';
import { fromEuler } from '../../../../geometry/quat';
import type { ShapeName } from '../../../../geometry/shapes';
import { PRESETS } from '../../../../project/presets';
import { actionSchema, type ActionOf, type BurnableMaterial } from '../../../../project/schema';
import { secondsAt, tickAt } from '../../../state/clock';
import type { Cause } from '../../../state/events';
import { CellFire } from '../cellFire';
import type { FireEventDetail } from '../../../state/events';
import type { FireOptions } from '../../fireOptions';
import { BYTES_PER_CELL, CELL_BYTE, CHUNK_CELLS } from '../../fireFrame';
import type { FireSolid, FireWorld } from '../../fireWorld';

export interface TestSolid extends FireSolid {
  position: Vec3;
  seals: boolean;
  /** The share of its health that is left. */
  health: number;
  ignitedAt: number | null;
  destroyedAt: number | null;
  /** What `ignited` was told, and what it answered. */
  cause: Cause;
  event: Cause;
}

interface SolidOptions {
  readonly rotation?: Vec3;
  readonly shape?: ShapeName;
}

export function burnable(id: string, changes: Partial<BurnableMaterial> = {}): BurnableMaterial {
  return { ...PRESETS.burnables.get(id)!, ...changes };
}

export const WOOD = burnable('wood');
export const STONE = null;

/** A fire among solids that stay where they are put, and vanish when they have burnt through. */
export class FireScene implements FireWorld<TestSolid> {
  readonly fire: CellFire<TestSolid>;
  readonly emitted: FireEventDetail[] = [];
  private solids: TestSolid[] = [];
  private made = 0;
  private tick = 0;
  private events = 0;

  constructor(options: Partial<FireOptions> = {}) {
    const defaults: FireOptions = {
      seed: 1,
      cellSize: 0.25,
      wind: [0, 0, 0],
      oil: burnable('oil'),
    };
    this.fire = new CellFire(this, { ...defaults, ...options });
  }

  add(
    position: Vec3,
    size: Vec3,
    material: BurnableMaterial | null = WOOD,
    { rotation = [0, 0, 0], shape = 'box' }: SolidOptions = {},
  ): TestSolid {
    const solid: TestSolid = {
      ...solidOf({ position, size, rotation, shape }),
      index: this.made++,
      size,
      burnable: material,
      seals: true,
      health: 1,
      ignitedAt: null,
      destroyedAt: null,
      cause: null,
      event: null,
    };
    this.solids.push(solid);
    return solid;
  }

  /** Six stone slabs round a cube: west, east, floor, ceiling, north and south. */
  addStoneBox(
    centre: Vec3,
    edge: number,
    thickness: number,
    rotation: Vec3 = [0, 0, 0],
  ): TestSolid[] {
    const pose = { position: centre, rotation: fromEuler(rotation) };
    return [0, 1, 2, 3, 4, 5].map((side) => {
      const offset: [number, number, number] = [0, 0, 0];
      const size: [number, number, number] = [edge, edge, edge];
      offset[side >> 1] = ((side & 1 ? 1 : -1) * (edge - thickness)) / 2;
      size[side >> 1] = thickness;
      return this.add(toWorld(pose, offset), size, STONE, { rotation });
    });
  }

  /** Gives the action's event. */
  act(fields: object): number {
    const action = actionSchema.parse(fields) as ActionOf<'ignite' | 'water' | 'oil' | 'wind'>;
    this.fire.act(action, ++this.events);
    return this.events;
  }

  ignite(position: Vec3, fields: object = {}): number {
    return this.act({ type: 'ignite', position, ...fields });
  }

  setSeals(solid: TestSolid, seals: boolean): void {
    solid.seals = seals;
    this.fire.solidChanged(solid);
  }

  remove(solid: TestSolid, fragments: TestSolid[] = []): void {
    this.solids = this.solids.filter((other) => other !== solid);
    solid.destroyedAt = secondsAt(this.tick);
    this.fire.solidRemoved(solid, fragments);
  }

  /** Stops early once `afterTick` gives true. */
  run(seconds: number, afterTick?: () => unknown): void {
    for (const end = this.tick + tickAt(seconds); this.tick < end;) {
      for (const solid of this.solids) if (solid.health <= 0) this.remove(solid);
      this.fire.step(this.tick++);
      if (afterTick?.() === true) return;
    }
  }

  /** The seconds from now until each point is in a burning solid; Infinity if it never is. */
  secondsToCatch(points: readonly Vec3[], most: number): number[] {
    const start = this.tick;
    const times = points.map(() => Infinity);
    this.run(most, () => {
      if (this.tick % 12 !== 0) return false;
      points.forEach((point, i) => {
        if (times[i] < Infinity || this.fire.cellAt(point).type !== 'FIRE') return;
        times[i] = secondsAt(this.tick - start);
      });
      return times.every(Number.isFinite);
    });
    return times;
  }

  /** The sum of one of the frame's bytes over the cells whose centres pass a test; 255 counts as 1. */
  total(byte: keyof typeof CELL_BYTE, where: (centre: Vec3) => boolean = () => true): number {
    const { cells, chunkOrigins, cellSize, activeCells } = this.fire.frame();
    let sum = 0;
    for (let cell = 0; cell < activeCells; cell++) {
      const value = cells[cell * BYTES_PER_CELL + CELL_BYTE[byte]];
      if (value === 0) continue;
      const origin = 3 * Math.floor(cell / CHUNK_CELLS);
      const along = (axis: number) =>
        chunkOrigins[origin + axis] + (((cell >> (3 * axis)) & 7) + 0.5) * cellSize;
      if (where([along(0), along(1), along(2)])) sum += value / 255;
    }
    return sum;
  }

  solidsIn(bounds: Bounds): TestSolid[] {
    return this.solids.filter((solid) => overlap(boundsOfSolid(solid), bounds));
  }

  standingIn(bounds: Bounds): TestSolid[] {
    return this.solidsIn(bounds);
  }

  authored(): undefined {
    return undefined;
  }

  emit(detail: FireEventDetail): Cause {
    this.emitted.push(detail);
    return ++this.events;
  }

  burn(solid: TestSolid, share: number): void {
    solid.health -= share;
  }

  ignited(solid: TestSolid, cause: Cause): Cause {
    solid.ignitedAt = secondsAt(this.tick);
    solid.cause = cause;
    solid.event = ++this.events;
    return solid.event;
  }
}
