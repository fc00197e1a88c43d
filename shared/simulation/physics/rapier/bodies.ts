import { RigidBodyDesc } from '@dimforge/rapier3d-deterministic-compat';
import { expand, unionOf, type Bounds } from '../../../geometry/bounds';
import type { Pose } from '../../../geometry/pose';
import type { Vec3 } from '../../../geometry/vec3';
import { Dust } from '../../effects/dust';
import type { Scene } from '../../state/scene';
import { byIndex, type SimSolid } from '../../state/simSolid';
import { SimPart, type SimBuilding } from '../../state/parts';
import { AT_REST, Body, type Damping, type Motion } from './body';
import { Colliders } from './colliders';
import { Engine } from './engine';
import { stalledHeaps } from './heaps';
import { ImpactReader, type Impact } from './impacts';
import { Overlaps } from './overlaps';
import { toRotation, toVector } from './rapierValues';
import { Settled } from './settled';
import { StaticColliders } from './staticColliders';

/** Metres. A sleeper this close to something that goes may have been lying on it. */
const WAKE_MARGIN = 0.05;
/** Metres that a body looks ahead along its path, so that it cannot pass through a board. */
const LOOK_AHEAD = 0.6;
const OVERLAP_CHECK_TICKS = 4;
const WATCH_TICKS = 12;
const HEAP_CHECK_TICKS = 2 * WATCH_TICKS;
/** The least upward part of a contact's push that helps to hold something up. */
const LEAST_LIFT = 0.1;

/** Stands in for rolling resistance, so that round things stop. */
const PART_DAMPING: Damping = { linear: 0.02, angular: 0.3 };

/**
 * The rigid-body world. A building gets colliders only once something loose comes near it, and
 * the engine is not stepped while everything sleeps.
 */
export class Bodies {
  readonly dust = new Dust();
  private readonly engine = new Engine();
  readonly world = this.engine.world;
  private readonly settled = new Settled();
  /** Loose parts that have no body, because `place` moves them. */
  private readonly placed = new Set<SimSolid>();
  readonly colliders: Colliders;
  readonly overlaps: Overlaps;
  readonly impactReader: ImpactReader;
  private readonly staticColliders: StaticColliders;
  private readonly bySolid = new Map<SimSolid, Body>();
  private awake = new Set<Body>();
  private bodyCount = 0;

  constructor(
    buildings: readonly SimBuilding[],
    private readonly scene: Scene,
    private readonly onMove: (solid: SimSolid) => void,
  ) {
    this.colliders = new Colliders(this.world);
    this.overlaps = new Overlaps(this.colliders);
    this.impactReader = new ImpactReader(this.world, this.colliders, this.bySolid);
    this.staticColliders = new StaticColliders(this.world, buildings, this.colliders);
  }

  /** Settled fragments count, since any of them may move again. */
  get count(): number {
    return this.bodyCount + this.settled.count;
  }

  bodyOf(solid: SimSolid): Body | undefined {
    return this.bySolid.get(solid);
  }

  motionOf(solid: SimSolid): Motion {
    return this.bySolid.get(solid)?.motion() ?? AT_REST;
  }

  /** By index. */
  movingSolids(): SimSolid[] {
    const moving = [...this.placed].filter((solid) => solid.moving);
    for (const body of this.awake) for (const solid of body.members.keys()) moving.push(solid);
    return moving.sort(byIndex);
  }

  /** Makes one body of solids that had none. */
  add(solids: readonly SimSolid[], motion: Motion, damping = PART_DAMPING): void {
    const body = this.create(solids, motion, damping);
    for (const solid of solids) {
      this.placed.delete(solid);
      const nearby = this.scene.solidsIn(solid.bounds);
      this.overlaps.admit(
        solid,
        nearby.filter((other) => !body.members.has(other)),
      );
      this.scene.addLoose(solid);
    }
  }

  /** Puts a loose part that has no body at a pose. Nothing collides with it until it is pushed. */
  place(part: SimPart, pose: Pose, moving: boolean): void {
    this.placed.add(part);
    this.scene.addLoose(part);
    part.moveTo(pose);
    part.moving = moving;
    this.onMove(part);
  }

  /** Moves each group of a body's members to a body of its own. The rest stay. */
  splitOff(body: Body, groups: readonly (readonly SimSolid[])[]): void {
    const motion = body.motion();
    for (const group of groups) {
      for (const solid of group) {
        body.members.delete(solid);
        this.colliders.remove(solid);
      }
      this.create(group, motion, PART_DAMPING);
      for (const solid of group) this.overlaps.admit(solid, body.members.keys());
    }
    body.continueMotion(motion);
    this.awake.add(body);
  }

  /** Takes a standing or loose solid out of the world, and wakes whatever lay on it. */
  remove(solid: SimSolid): void {
    this.settled.take(solid);
    this.placed.delete(solid);
    this.scene.removeLoose(solid);
    solid.moving = false;
    if (this.colliders.of(solid)) {
      this.leaveEngine(solid);
      this.wakeWithin(solid.bounds);
    }
    for (const fragment of this.settled.lyingOn(solid)) this.wake(fragment);
  }

  /** Puts back a standing part that `remove` took out, such as a door that has closed. */
  restore(part: SimPart): void {
    this.colliders.addStanding(part);
    for (const other of this.scene.looseIn(part.bounds)) this.overlaps.admit(other, [part]);
  }

  /** Brings the colliders of standing parts to where the parts now are, as when they lean. */
  moveStanding(parts: readonly SimPart[]): void {
    for (const part of parts) {
      const collider = this.colliders.of(part);
      collider?.setTranslation(toVector(part.position));
      collider?.setRotation(toRotation(part.rotation));
      for (const fragment of this.settled.lyingOn(part)) this.wake(fragment);
    }
    this.wakeWithin(unionOf(parts.map((part) => part.bounds)));
  }

  /** `impulse` is in N·s. */
  push(solid: SimSolid, impulse: Vec3, point: Vec3): void {
    if (this.placed.has(solid)) this.add([solid], AT_REST);
    this.wake(solid);
    this.bySolid.get(solid)?.rigid.applyImpulseAtPoint(toVector(impulse), toVector(point), true);
  }

  /** Advances one tick, and gives the hard impacts in it. */
  step(tick: number): Impact[] {
    this.impactReader.knocks.length = 0;
    if (this.awake.size === 0) return [];
    if (tick % OVERLAP_CHECK_TICKS === 0) {
      this.overlaps.releaseCleared();
      for (const fragment of this.settled.undermined()) this.wake(fragment);
    }
    for (const body of this.awake) {
      this.staticColliders.prepareAround(body);
      if (!body.isDebris) body.motionBefore = body.motion();
    }
    this.engine.step(this.overlaps.hooks);
    const impacts: Impact[] = [];
    this.engine.contactEvents.drainContactForceEvents((event) => {
      impacts.push(...this.impactReader.read(event));
    });
    this.readPoses();
    for (const { point, energy } of impacts) this.dust.raise(point, energy, tick);
    if (tick % WATCH_TICKS === 0) this.settleFragments();
    if (tick % HEAP_CHECK_TICKS === 0) this.sleepStalledHeaps();
    return impacts;
  }

  dispose(): void {
    this.engine.dispose();
  }

  private create(solids: readonly SimSolid[], motion: Motion, damping: Damping): Body {
    const [first] = solids;
    const description = RigidBodyDesc.dynamic()
      .setTranslation(...first.position)
      .setSoftCcdPrediction(LOOK_AHEAD)
      .setLinearDamping(damping.linear)
      .setAngularDamping(damping.angular);
    const isDebris = !(first instanceof SimPart);
    const body = new Body(
      this.world.createRigidBody(description),
      first.position,
      isDebris,
      damping,
    );
    for (const solid of solids) {
      this.colliders.addLoose(solid, body.addMember(solid), body.rigid);
      this.bySolid.set(solid, body);
      solid.moving = true;
    }
    body.continueMotion(motion);
    this.awake.add(body);
    this.bodyCount++;
    this.staticColliders.prepareAround(body);
    return body;
  }

  private leaveEngine(solid: SimSolid): void {
    const body = this.bySolid.get(solid);
    const motion = this.motionOf(solid);
    this.overlaps.forget(solid);
    this.colliders.remove(solid);
    this.bySolid.delete(solid);
    body?.members.delete(solid);
    if (body?.members.size === 0) {
      this.world.removeRigidBody(body.rigid);
      this.awake.delete(body);
      this.bodyCount--;
    } else if (body) {
      body.continueMotion(motion);
      this.awake.add(body);
    }
  }

  private wakeWithin(bounds: Bounds): void {
    for (const other of this.scene.looseIn(expand(bounds, WAKE_MARGIN))) {
      // A fragment that is awake is left to settle, however much goes on around it.
      if (this.bySolid.has(other) && (other instanceof SimPart || !other.moving)) this.wake(other);
    }
  }

  wake(solid: SimSolid): void {
    const damping = this.settled.take(solid);
    if (damping) this.add([solid], AT_REST, damping);
    const body = this.bySolid.get(solid);
    if (!body) return;
    body.disturb();
    body.rigid.wakeUp();
    this.awake.add(body);
  }

  private settleFragments(): void {
    for (const body of this.awake) body.watch();
    // All are asked before any leaves, since one may lie on another.
    const beds = [...this.awake]
      .filter((body) => body.isDebris && body.stalled)
      .flatMap(({ members, damping }) =>
        [...members.keys()].map((fragment) => {
          const below = this.colliders.touching(fragment).filter(({ lift }) => lift > LEAST_LIFT);
          return { fragment, damping, below };
        }),
      );
    for (const { fragment, damping, below } of beds) {
      if (below.length === 0) continue;
      this.leaveEngine(fragment);
      fragment.moving = false;
      this.settled.add(fragment, { damping, supports: below.flatMap(({ other }) => other ?? []) });
    }
  }

  private sleepStalledHeaps(): void {
    const neighboursOf = (body: Body): Body[] =>
      [...body.members.keys()]
        .flatMap((solid) => this.colliders.touching(solid))
        .flatMap(({ other }) => (other && this.bySolid.get(other)) ?? [])
        .concat(body.jointed);
    for (const body of stalledHeaps(this.awake, neighboursOf)) {
      body.sleep();
      this.awake.delete(body);
    }
  }

  private readPoses(): void {
    const stepped = this.awake;
    this.awake = new Set();
    this.world.forEachActiveRigidBody((rigid) => {
      const body = rigid.userData as Body;
      this.awake.add(body);
      stepped.add(body);
    });
    for (const body of stepped) {
      const moving = this.awake.has(body);
      body.readPose(moving);
      if (!moving) body.motionBefore = AT_REST;
      if (!body.isDebris) for (const solid of body.members.keys()) this.onMove(solid);
    }
  }
}
