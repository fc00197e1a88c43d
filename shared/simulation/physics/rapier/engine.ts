import { EventQueue, World, type PhysicsHooks } from '@dimforge/rapier3d-deterministic-compat';
import { GRAVITY, SECONDS_PER_TICK } from '../../state/clock';
import { requirePhysics } from './loadPhysics';

/** Metres between two slow things at which a contact is prepared. Fast ones look further ahead. */
const CONTACT_MARGIN = 0.005;
const SOLVER_SUBSTEPS = 3;

/** The physics engine, set up for heaps of rubble. */
export class Engine {
  readonly world: World;
  readonly contactEvents: EventQueue;

  constructor() {
    requirePhysics();
    this.world = new World({ x: 0, y: -GRAVITY, z: 0 });
    this.world.timestep = SECONDS_PER_TICK;
    this.world.integrationParameters.normalizedPredictionDistance = CONTACT_MARGIN;
    this.world.integrationParameters.numSolverIterations = SOLVER_SUBSTEPS;
    // Bodies predict their contacts, so the engine's sweep after each step has nothing to add.
    this.world.integrationParameters.maxCcdSubsteps = 0;
    this.contactEvents = new EventQueue(true);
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

  dispose(): void {
    this.contactEvents.free();
    this.world.free();
  }
}
