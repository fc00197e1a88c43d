import { EventQueue, RigidBodyDesc, World } from '@dimforge/rapier3d-deterministic-compat';
import { expand } from '../../geometry/bounds';
import { distance, type Vec3 } from '../../geometry/vec3';
import { GRAVITY, SECONDS_PER_TICK } from '../clock';
import { requirePhysics } from '../physics';
import { WaitingBuildings, type Scene } from '../scene';
import { byIndex, type SimSolid } from '../simSolid';
import { SimPart, type SimBuilding } from '../structure/state';
import { AT_REST, Body, type Motion } from './body';
import { Colliders } from './colliders';
import { ImpactReader, type Impact } from './impacts';
import { Overlaps } from './overlaps';
import { toVector } from './rapierValues';

/** Metres that a body may travel before looking for buildings ahead of it again. */
const SURVEY_DISTANCE = 2;
/** Metres: more than anything travels in a tick. */
const SURVEY_MARGIN = 2;
/** Metres. A sleeper this close to something that goes may have been lying on it. */
const WAKE_MARGIN = 0.05;
const OVERLAP_CHECK_TICKS = 4;
const STALL_CHECK_TICKS = 60;

/** The share of its speed and of its spin that a body loses each second. */
export interface Damping {
  readonly linear: number;
  readonly angular: number;
}

/** Stands in for rolling resistance, so that round things stop. */
const PART_DAMPING: Damping = { linear: 0.02, angular: 0.3 };

/**
 * The rigid-body world. A building gets colliders only once something loose comes near it, and
 * the engine is not stepped while everything sleeps.
 */
export class Bodies {
  private readonly world: World;
  private readonly contactEvents: EventQueue;
  private readonly colliders: Colliders;
  private readonly overlaps: Overlaps;
  private readonly impactReader: ImpactReader;
  private readonly withoutColliders: WaitingBuildings;
  private readonly bySolid = new Map<SimSolid, Body>();
  private awake = new Set<Body>();
  private bodyCount = 0;

  constructor(
    buildings: readonly SimBuilding[],
    private readonly scene: Scene,
    private readonly onMove: (solid: SimSolid) => void,
  ) {
    requirePhysics();
    this.world = new World({ x: 0, y: -GRAVITY, z: 0 });
    this.world.timestep = SECONDS_PER_TICK;
    this.contactEvents = new EventQueue(true);
    this.colliders = new Colliders(this.world);
    this.overlaps = new Overlaps(this.colliders);
    this.impactReader = new ImpactReader(this.world, this.colliders, this.bySolid);
    this.withoutColliders = new WaitingBuildings(buildings);
  }

  get count(): number {
    return this.bodyCount;
  }

  bodyOf(solid: SimSolid): Body | undefined {
    return this.bySolid.get(solid);
  }

  motionOf(solid: SimSolid): Motion {
    return this.bySolid.get(solid)?.motion() ?? AT_REST;
  }

  /** By index. */
  movingSolids(): SimSolid[] {
    return [...this.awake].flatMap((body) => [...body.members.keys()]).sort(byIndex);
  }

  /** Makes one body of solids that had none. */
  add(solids: readonly SimSolid[], motion: Motion, damping = PART_DAMPING): void {
    const body = this.create(solids, motion, damping);
    for (const solid of solids) {
      const nearby = this.scene.solidsIn(solid.bounds);
      this.overlaps.admit(
        solid,
        nearby.filter((other) => !body.members.has(other)),
      );
      this.scene.addLoose(solid);
    }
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
    if (!this.colliders.of(solid)) return;
    const body = this.bySolid.get(solid);
    const motion = this.motionOf(solid);
    this.overlaps.forget(solid);
    this.colliders.remove(solid);
    this.scene.removeLoose(solid);
    this.bySolid.delete(solid);
    solid.moving = false;
    body?.members.delete(solid);
    if (body?.members.size === 0) {
      this.world.removeRigidBody(body.rigid);
      this.awake.delete(body);
      this.bodyCount--;
    } else if (body) {
      body.continueMotion(motion);
      this.awake.add(body);
    }
    for (const other of this.scene.looseIn(expand(solid.bounds, WAKE_MARGIN))) this.wake(other);
  }

  /** Puts back a standing part that `remove` took out, such as a door that has closed. */
  restore(part: SimPart): void {
    this.colliders.addStanding(part);
    for (const other of this.scene.looseIn(part.bounds)) this.overlaps.admit(other, [part]);
  }

  /** `impulse` is in N·s. */
  push(solid: SimSolid, impulse: Vec3, point: Vec3): void {
    this.wake(solid);
    this.bySolid.get(solid)?.rigid.applyImpulseAtPoint(toVector(impulse), toVector(point), true);
  }

  /** Advances one tick, and gives the hard impacts in it. */
  step(tick: number): Impact[] {
    if (this.awake.size === 0) return [];
    if (tick % OVERLAP_CHECK_TICKS === 0) this.overlaps.releaseCleared();
    for (const body of this.awake) {
      this.survey(body);
      if (!body.isDebris) body.motionBefore = body.motion();
    }
    this.stepEngine();
    const impacts: Impact[] = [];
    this.contactEvents.drainContactForceEvents((event) => {
      impacts.push(...this.impactReader.read(event));
    });
    this.readPoses();
    if (tick % STALL_CHECK_TICKS === 0) this.settleIfStalled();
    return impacts;
  }

  dispose(): void {
    this.contactEvents.free();
    this.world.free();
  }

  private create(solids: readonly SimSolid[], motion: Motion, damping: Damping): Body {
    const [first] = solids;
    const description = RigidBodyDesc.dynamic()
      .setTranslation(...first.position)
      .setLinearDamping(damping.linear)
      .setAngularDamping(damping.angular);
    const isDebris = !(first instanceof SimPart);
    const body = new Body(this.world.createRigidBody(description), first.position, isDebris);
    for (const solid of solids) {
      this.colliders.addLoose(solid, body.addMember(solid), body.rigid);
      this.bySolid.set(solid, body);
      solid.moving = true;
    }
    body.continueMotion(motion);
    this.awake.add(body);
    this.bodyCount++;
    this.survey(body);
    return body;
  }

  private wake(solid: SimSolid): void {
    const body = this.bySolid.get(solid);
    if (!body) return;
    body.disturb();
    body.rigid.wakeUp();
    this.awake.add(body);
  }

  /** Gives colliders to the buildings that the body could reach before its next survey. */
  private survey(body: Body): void {
    const { origin, surveyedAt } = body;
    if (surveyedAt && distance(origin, surveyedAt) < SURVEY_DISTANCE) return;
    body.surveyedAt = origin;
    const reach = body.radius + SURVEY_DISTANCE + SURVEY_MARGIN;
    const buildings = this.withoutColliders.takeIn(expand({ min: origin, max: origin }, reach));
    for (const { parts } of buildings) {
      for (const part of parts) {
        if (part.seals && !this.colliders.of(part)) this.colliders.addStanding(part);
      }
    }
  }

  /** `World.step` also visits every collider in search of torn soft bodies, and we have none. */
  private stepEngine(): void {
    const { world } = this;
    world.physicsPipeline.step(
      world.gravity,
      world.integrationParameters,
      world.islands,
      world.broadPhase,
      world.narrowPhase,
      world.bodies,
      world.colliders,
      world.softBodies,
      world.impulseJoints,
      world.multibodyJoints,
      world.ccdSolver,
      this.contactEvents,
      this.overlaps.hooks,
    );
  }

  /** A splinter trembling under a beam would otherwise keep its whole heap awake for ever. */
  private settleIfStalled(): void {
    const stalled = [...this.awake].filter((body) => body.checkStalled());
    if (stalled.length < this.awake.size) return;
    for (const body of stalled) {
      body.rigid.sleep();
      body.readPose(false);
      body.motionBefore = AT_REST;
      body.disturb();
    }
    this.awake.clear();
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
