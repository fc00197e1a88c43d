import {
  EventQueue,
  QueryFilterFlags,
  Ray,
  RigidBodyDesc,
  World,
  type Collider,
  type PhysicsHooks,
  type RigidBody,
} from '@dimforge/rapier3d-deterministic-compat';
import { add, addScaled, subtract, type Vec3 } from '../../../../geometry/vec3';
import { GRAVITY, SECONDS_PER_TICK } from '../../../state/clock';
import { requirePhysics } from './loadPhysics';
import { fromVector, toVector } from './rapierValues';

/** Metres between two slow things at which a contact is prepared. Fast ones look further ahead. */
const CONTACT_MARGIN = 0.005;
/** Metres. The origin is on the ground unless it is asked to be about this far from it. */
const ORIGIN_STEP = 256;

/** The physics engine, set up for heaps of rubble. */
export class Engine {
  readonly world: World;
  readonly contactEvents: EventQueue;
  /** What joints hold on to in place of the ground or a fixed part. */
  readonly fixed: RigidBody;
  /** Where the engine's own coordinates start, in the project's. */
  private readonly origin: Vec3;

  /** It is most precise close to `near`. */
  constructor(near: Vec3, substeps: number, ticksPerStep = 1) {
    requirePhysics();
    this.origin = [near[0], ORIGIN_STEP * Math.round(near[1] / ORIGIN_STEP), near[2]];
    this.world = new World({ x: 0, y: -GRAVITY, z: 0 });
    this.world.timestep = ticksPerStep * SECONDS_PER_TICK;
    this.world.integrationParameters.normalizedPredictionDistance = CONTACT_MARGIN;
    this.world.integrationParameters.numSolverIterations = substeps;
    // Bodies predict their contacts, so the engine's sweep after each step has nothing to add.
    this.world.integrationParameters.maxCcdSubsteps = 0;
    this.contactEvents = new EventQueue(true);
    this.fixed = this.world.createRigidBody(RigidBodyDesc.fixed());
  }

  toLocal(point: Vec3): Vec3 {
    return subtract(point, this.origin);
  }

  toProject(point: Vec3): Vec3 {
    return add(point, this.origin);
  }

  /** `World.step` also visits every collider in search of torn soft bodies, and we have none. */
  step(hooks: PhysicsHooks): void {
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
      hooks,
    );
  }

  /** The first fixed surface that a path goes into from outside, as of the latest step. */
  fixedSurfaceOn(
    from: Vec3,
    path: Vec3,
    isMet?: (collider: Collider) => boolean,
  ): { point: Vec3; normal: Vec3 } | null {
    const ray = new Ray(toVector(this.toLocal(from)), toVector(path));
    const hit = this.world.castRayAndGetNormal(
      ray,
      1,
      true,
      QueryFilterFlags.ONLY_FIXED,
      undefined,
      undefined,
      undefined,
      isMet,
    );
    if (!hit || hit.timeOfImpact === 0) return null;
    return { point: addScaled(from, path, hit.timeOfImpact), normal: fromVector(hit.normal) };
  }

  dispose(): void {
    this.contactEvents.free();
    this.world.free();
  }
}
