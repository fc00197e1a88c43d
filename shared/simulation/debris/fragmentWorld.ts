import type { Pose } from '../../geometry/pose';
import { length, type Vec3 } from '../../geometry/vec3';
import {
  scenerySurfaces,
  undoTunnelling,
  type Surfaces,
} from '../physics/rapier/bodies/tunnelling';
import { Body } from '../physics/rapier/bodies/body';
import { Colliders } from '../physics/rapier/bodies/colliders';
import { Engine } from '../physics/rapier/bodies/engine';
import { Overlaps } from '../physics/rapier/bodies/overlaps';
import { StaticColliders } from '../physics/rapier/bodies/staticColliders';
import { AT_REST, type Motion } from '../state/motion';
import type { SimPart } from '../state/parts';
import type { RunState } from '../state/runState';
import { touching } from '../state/scene';
import type { SimSolid } from '../state/simSolid';
import { Stillness, travelOf } from '../state/stillness';
import type { Fragment } from './fragment';
import { Settled } from './settled';

const SOLVER_SUBSTEPS = 3;
const CHECK_TICKS = 4;
/** Something that stays within these metres of one pose from one watch to the next is at rest. */
const WATCH_TICKS = 12;
const RESTING_TRAVEL = 0.04;
/** The least upward part of a contact's push that helps to hold something up. */
const LEAST_LIFT = 0.1;
/** Metres in a step, below which the engine's own contacts hold. */
const FAST_PATH = 0.04;

/**
 * Fragments in a physics world of their own, so that they can never push a part. They meet the
 * ground and the parts that are at rest, which are fixed here.
 */
export class FragmentWorld {
  private readonly engine: Engine;
  private readonly colliders: Colliders<SimSolid>;
  private readonly overlaps: Overlaps<SimSolid>;
  private readonly staticColliders: StaticColliders;
  private readonly surfaces: Surfaces | null;
  private readonly moving = new Map<Fragment, { body: Body; stillness: Stillness }>();
  private readonly settled = new Settled();
  /** Where each part's collider is, and the watch on each movable part that has none. */
  private readonly obstacles = new Map<SimPart, Pose>();
  private readonly watches = new WeakMap<SimPart, Stillness>();

  constructor(
    private readonly state: RunState,
    near: Vec3,
    /** 1 or 2. */
    private readonly ticksPerStep: number,
  ) {
    this.engine = new Engine(near, SOLVER_SUBSTEPS, ticksPerStep);
    const scenery = scenerySurfaces(state.terrain);
    // In a long step a fast one could slap through a board as well.
    const all: Surfaces = (from, path, solid) =>
      length(path) > FAST_PATH
        ? this.engine.fixedSurfaceOn(from, path, this.overlaps.filterFor(solid))
        : (scenery?.(from, path, solid) ?? null);
    this.surfaces = ticksPerStep > 1 ? all : scenery;
    this.colliders = new Colliders(this.engine, false);
    this.overlaps = new Overlaps(this.colliders);
    this.staticColliders = new StaticColliders(this.engine, state, (part) => {
      if (part.seals || (part.body && part.motion === AT_REST)) this.place(part);
    });
  }

  add(fragment: Fragment, motion: Motion): void {
    const { scene, log } = this.state;
    const body = new Body(this.engine, fragment.position, fragment.damping);
    this.colliders.addLoose(fragment, body.addMember(fragment), body.rigid, fragment.loner);
    body.continueMotion(motion);
    this.staticColliders.prepareAround(body);
    const { bounds } = fragment;
    const others = fragment.loner ? [] : touching(this.moving.keys(), bounds);
    this.overlaps.admit(fragment, [...scene.partsIn(bounds), ...others], log.tick);
    this.moving.set(fragment, { body, stillness: new Stillness(RESTING_TRAVEL) });
  }

  remove(fragment: Fragment): void {
    this.settled.take(fragment);
    this.leaveEngine(fragment);
    this.wakeAll(this.settled.lyingOn(fragment));
  }

  /** `impulse` is in N·s. */
  push(fragment: Fragment, impulse: Vec3, point: Vec3): void {
    this.wakeAll([fragment]);
    const moving = this.moving.get(fragment);
    moving?.body.push(impulse, point);
    moving?.stillness.reset();
  }

  /** Call when a part has been destroyed, opened or closed. */
  partChanged(part: SimPart): void {
    this.displace(part);
    if (part.seals) this.place(part);
  }

  step(): void {
    const { tick } = this.state.log;
    if (tick % CHECK_TICKS === 0) this.followParts(tick);
    if (this.moving.size === 0 || tick % this.ticksPerStep !== 0) return;
    for (const { body } of this.moving.values()) this.staticColliders.prepareAround(body);
    this.engine.step(this.overlaps.hooks);
    this.moving.forEach(({ body }, fragment) => {
      body.readPose();
      if (this.surfaces) undoTunnelling(body, this.surfaces);
      fragment.travelTo(body.poseOf(fragment), tick, this.ticksPerStep);
    });
    if (tick % WATCH_TICKS === 0) this.settle();
  }

  dispose(): void {
    this.engine.dispose();
  }

  private followParts(tick: number): void {
    if (this.moving.size + this.settled.count === 0) return;
    for (const part of this.state.scene.movable) {
      const placedAt = this.obstacles.get(part);
      if (placedAt) {
        if (travelOf(placedAt, part, part.radius) > RESTING_TRAVEL) this.displace(part);
      } else if (tick % WATCH_TICKS === 0) {
        const watch = this.watches.get(part) ?? new Stillness(RESTING_TRAVEL);
        this.watches.set(part, watch);
        watch.look(part, part.radius);
        if (watch.looks > 0) this.place(part);
      }
    }
    this.wakeAll(this.settled.undermined());
    this.overlaps.release(
      tick,
      (solid) => this.moving.has(solid as Fragment),
      () => false,
    );
  }

  private place(part: SimPart): void {
    if (this.obstacles.has(part)) return;
    this.obstacles.set(part, { position: part.position, rotation: part.rotation });
    this.colliders.addFixed(part);
    for (const fragment of touching(this.moving.keys(), part.bounds)) {
      this.overlaps.admit(fragment, [part], this.state.log.tick);
    }
  }

  private displace(part: SimPart): void {
    if (!this.obstacles.delete(part)) return;
    this.watches.delete(part);
    this.overlaps.forget(part);
    this.colliders.remove(part);
    this.wakeAll(this.settled.lyingOn(part));
  }

  private wakeAll(fragments: readonly Fragment[]): void {
    for (const fragment of fragments) if (this.settled.take(fragment)) this.add(fragment, AT_REST);
  }

  private leaveEngine(fragment: Fragment): void {
    const moving = this.moving.get(fragment);
    if (!moving) return;
    this.moving.delete(fragment);
    this.overlaps.forget(fragment);
    this.colliders.remove(fragment);
    this.engine.world.removeRigidBody(moving.body.rigid);
  }

  private settle(): void {
    // All are asked before any leaves, since one may lie on another.
    const beds = [...this.moving].flatMap(([fragment, { stillness }]) => {
      stillness.look(fragment, fragment.radius);
      const touches = stillness.looks > 0 ? this.colliders.touching(fragment) : [];
      const below = touches.filter(({ lift }) => lift > LEAST_LIFT);
      return below.length > 0 ? [{ fragment, below }] : [];
    });
    for (const { fragment, below } of beds) {
      this.leaveEngine(fragment);
      this.settled.add(
        fragment,
        below.flatMap(({ other }) => other ?? []),
      );
    }
  }
}
