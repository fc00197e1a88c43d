import type { TempContactForceEvent } from '@dimforge/rapier3d-deterministic-compat';
import { expand } from '../../../../geometry/bounds';
import { gapBetween } from '../../../../geometry/contact';
import { solidOf } from '../../../../geometry/solid';
import { addScaled, lerp, type Vec3 } from '../../../../geometry/vec3';
import { SECONDS_PER_TICK } from '../../../state/clock';
import type { Motion } from '../../../state/motion';
import { totalMass, type SimPart } from '../../../state/parts';
import type { RunState } from '../../../state/runState';
import { touching } from '../../../state/scene';
import { Body, type Damping } from './body';
import { Colliders } from './colliders';
import type { Engine } from './engine';
import { LOOK_TICKS, SPELL_TICKS, stalledHeaps, StallWatch } from './heaps';
import { Overlaps } from './overlaps';
import { StaticColliders } from './staticColliders';
import { scenerySurfaces, undoTunnelling } from './tunnelling';

/** Metres. A sleeper this close to something that goes may have been lying on it. */
const WAKE_MARGIN = 0.05;
const OVERLAP_CHECK_TICKS = 4;
/** Metres. Parts that were built less far into each other only touch. */
const MORTISE_DEPTH = 0.002;
/**
 * A body with less of its mass left is made anew. The engine starts each step from the impulses of
 * the last, and those that held a wall would fire off the trim that remains of it.
 */
const LEAST_KEPT_SHARE = 0.25;

/** Stands in for rolling resistance, so that round things stop. */
const PART_DAMPING: Damping = { linear: 0.02, angular: 0.3 };

export type PartBody = Body<SimPart>;

/** The bodies of one district's parts, and the fixed parts that they may meet. */
export class Bodies {
  readonly colliders: Colliders<SimPart>;
  readonly overlaps: Overlaps<SimPart>;
  private readonly staticColliders: StaticColliders;
  private readonly byPart = new Map<SimPart, PartBody>();
  private awake = new Map<PartBody, StallWatch>();
  /** Parts with new colliders, and bodies that have lost members, since the last step. */
  private readonly fresh = new Set<SimPart>();
  private readonly reduced = new Set<PartBody>();
  private readonly vacated: SimPart[] = [];

  constructor(
    readonly engine: Engine,
    private readonly state: RunState,
  ) {
    this.colliders = new Colliders(engine, true);
    this.overlaps = new Overlaps(this.colliders);
    this.staticColliders = new StaticColliders(engine, state, (part) => {
      if (part.seals && !this.colliders.of(part)) this.colliders.addFixed(part);
    });
  }

  bodyOf(part: SimPart | null): PartBody | undefined {
    return part ? this.byPart.get(part) : undefined;
  }

  get awakeCount(): number {
    return this.awake.size;
  }

  isAwake(body: PartBody): boolean {
    return this.awake.has(body);
  }

  add(parts: readonly SimPart[], given?: Motion): void {
    const motion = given ?? this.bodyOf(parts[0])?.motion ?? parts[0].motion;
    const body: PartBody = new Body(this.engine, parts[0].position, PART_DAMPING);
    for (const part of parts) {
      this.remove(part);
      this.colliders.addLoose(part, body.addMember(part), body.rigid);
      this.byPart.set(part, body);
      this.fresh.add(part);
    }
    body.continueMotion(motion);
    this.wake(body);
    this.staticColliders.prepareAround(body);
  }

  /** Takes a fixed or moving part out of the world. Whatever lay on it wakes. */
  remove(part: SimPart): void {
    if (!this.colliders.of(part)) return;
    const body = this.byPart.get(part);
    if (!body || !this.awake.has(body)) this.vacated.push(part);
    this.overlaps.forget(part);
    this.colliders.remove(part);
    this.byPart.delete(part);
    this.fresh.delete(part);
    if (!body) return;
    body.members.delete(part);
    this.reduced.add(body);
    if (body.members.size > 0) return;
    this.engine.world.removeRigidBody(body.rigid);
    this.awake.delete(body);
    this.reduced.delete(body);
  }

  swing(part: SimPart): void {
    this.remove(part);
    if (!part.seals) return;
    this.colliders.addFixed(part);
    this.fresh.add(part);
  }

  /** `impulse` is in N·s. */
  push(part: SimPart, impulse: Vec3, point: Vec3): void {
    const body = this.settledBodyOf(part);
    body?.push(impulse, point);
    if (body) this.wake(body);
  }

  pull(parts: readonly SimPart[], acceleration: Vec3): void {
    for (const body of this.bodiesOf(parts)) {
      const { velocity, spin } = body.motion;
      body.setMotion(addScaled(velocity, acceleration, SECONDS_PER_TICK), spin);
      this.wake(body);
    }
  }

  /** Takes the bodies this share of the way back to how they moved before the last step. */
  regain(parts: readonly SimPart[], share: number): void {
    for (const body of this.bodiesOf(parts)) {
      const { motion: now, motionBefore: before } = body;
      body.setMotion(
        lerp(now.velocity, before.velocity, share),
        lerp(now.spin, before.spin, share),
      );
    }
  }

  wake(body: PartBody): void {
    body.rigid.wakeUp();
    this.awake.set(body, new StallWatch());
  }

  /** Call when two bodies that did not collide start to. */
  readmit(a: PartBody, b: PartBody): void {
    for (const part of a.members.keys()) {
      this.overlaps.admit(part, b.members.keys(), this.state.log.tick);
    }
  }

  /** Call once the tick's changes are made, and before joints follow their parts. */
  settleReduced(): void {
    for (const body of this.reduced) this.settle(body);
  }

  /** Call just before the step. */
  admitNew(): void {
    for (const gone of this.vacated.splice(0)) {
      for (const part of touching(this.byPart.keys(), expand(gone.bounds, WAKE_MARGIN))) {
        const body = this.byPart.get(part);
        if (body) this.wake(body);
      }
    }
    for (const part of this.fresh) {
      this.fresh.delete(part);
      const body = this.byPart.get(part);
      const nearby = this.state.scene.partsIn(part.bounds);
      this.overlaps.admit(
        part,
        nearby.filter((other) => this.byPart.get(other) !== body && !this.fresh.has(other)),
        this.state.log.tick,
      );
    }
  }

  /** Advances one tick, and gives the bodies that moved in it. */
  step(tick: number, onContact: (event: TempContactForceEvent) => void): PartBody[] {
    if (this.awake.size === 0) return [];
    if (tick % OVERLAP_CHECK_TICKS === 0) this.releaseOverlaps(tick);
    for (const body of this.awake.keys()) {
      this.staticColliders.prepareAround(body);
      body.motionBefore = body.motion;
    }
    this.engine.step(this.overlaps.hooks);
    const before = this.awake;
    const stepped = [...before.keys()];
    this.awake = new Map();
    this.engine.world.forEachActiveRigidBody((rigid) => {
      const body = rigid.userData as PartBody | undefined;
      if (!body) return;
      if (!before.has(body)) {
        // The engine may still have it in one island with something awake, and then it cannot sleep.
        if (rigid.isSleeping()) rigid.wakeUp();
        body.motionBefore = body.motion;
        stepped.push(body);
      }
      this.awake.set(body, before.get(body) ?? new StallWatch());
    });
    for (const body of stepped) {
      body.readPose();
      body.readMotion();
    }
    this.engine.contactEvents.drainContactForceEvents(onContact);
    const scenery = scenerySurfaces(this.state.terrain);
    if (scenery) for (const body of stepped) undoTunnelling(body, scenery);
    if (tick % LOOK_TICKS === 0) this.sleepStalledHeaps(tick);
    return stepped;
  }

  private bodiesOf(parts: readonly SimPart[]): Set<PartBody> {
    const bodies = new Set<PartBody>();
    for (const part of parts) {
      const body = this.settledBodyOf(part);
      if (body) bodies.add(body);
    }
    return bodies;
  }

  private settledBodyOf(part: SimPart): PartBody | undefined {
    const body = this.byPart.get(part);
    if (body && this.reduced.has(body)) this.settle(body);
    return this.byPart.get(part);
  }

  /** What is left of a body keeps the velocity of its own centre. */
  private settle(body: PartBody): void {
    this.reduced.delete(body);
    const parts = [...body.members.keys()];
    if (totalMass(parts) < LEAST_KEPT_SHARE * body.mass) return this.add(parts, body.motion);
    body.continueMotion(body.motion);
    this.wake(body);
  }

  private releaseOverlaps(tick: number): void {
    const isAwake = (part: SimPart): boolean => {
      const body = this.byPart.get(part);
      return body !== undefined && this.awake.has(body);
    };
    const isFree = (part: SimPart): boolean => this.byPart.get(part)?.joints === 0;
    // What fell from a wall may be in a mortise, if it was built so. What was built loose was only
    // put down carelessly.
    const isInMortise = (part: SimPart, fixed: SimPart): boolean =>
      part.standing ||
      (part.fellTick !== null && gapBetween(solidOf(part.authored), fixed) < -MORTISE_DEPTH);
    const canLeave = (part: SimPart, other: SimPart): boolean =>
      isFree(part) && (isFree(other) || (!this.byPart.has(other) && !isInMortise(part, other)));
    const canBeParted = (a: SimPart, b: SimPart): boolean => canLeave(a, b) || canLeave(b, a);
    for (const part of this.overlaps.release(tick, isAwake, canBeParted)) {
      const body = this.byPart.get(part);
      if (body) this.wake(body);
    }
  }

  /** One trembling board would keep a heap awake for ever, and make it creep. */
  private sleepStalledHeaps(tick: number): void {
    for (const [body, watch] of this.awake) watch.look(body);
    if (tick % SPELL_TICKS !== 0) return;
    for (const body of stalledHeaps(this.awake)) {
      body.rigid.sleep();
      body.readMotion();
      this.awake.delete(body);
    }
  }
}
