import { RigidBodyDesc, type RigidBody } from '@dimforge/rapier3d-deterministic-compat';
import { toWorld, type Pose } from '../../../../geometry/pose';
import { IDENTITY } from '../../../../geometry/quat';
import { length, subtract, ZERO, type Vec3 } from '../../../../geometry/vec3';
import { frameOutOf } from '../../../state/jointGeometry';
import { AT_REST, velocityAt, type Motion } from '../../../state/motion';
import type { SimSolid } from '../../../state/simSolid';
import type { Move } from '../../port';
import type { Engine } from './engine';
import { fromRotation, fromVector, scratch, toVector } from './rapierValues';

/** Metres that a body looks ahead along its path, so that it cannot pass through a board. */
const LOOK_AHEAD = 0.6;

/** The share of its speed and of its spin that a body loses each second. */
export interface Damping {
  readonly linear: number;
  readonly angular: number;
}

/** One of the engine's rigid bodies. Its pose and motion are in the project's coordinates. */
export class Body<Solid extends SimSolid = SimSolid> implements Pose {
  readonly rigid: RigidBody;
  /** Each member's pose in the body's frame, by index. */
  readonly members = new Map<Solid, Pose>();
  rotation = IDENTITY;
  /** The farthest that any of it lies from `position`, in metres. */
  radius = 0;
  /** Kilograms, of its members. */
  mass = 0;
  /** Kilograms of inertia, with no weight, that it has been lent while something heavy lies on it. */
  lentMass = 0;
  /** How many joints and hinges it has. */
  joints = 0;
  /** Where it was when the standing parts around it were last given colliders. */
  preparedAt: Vec3 | null = null;
  /** After the latest step or change, and going into that step. */
  motion = AT_REST;
  motionBefore = AT_REST;
  /** Its centre of mass, in its own frame. */
  private localCentre = ZERO;

  constructor(
    private readonly engine: Engine,
    public position: Vec3,
    readonly damping: Damping,
  ) {
    const description = RigidBodyDesc.dynamic()
      .setTranslation(...engine.toLocal(position))
      .setSoftCcdPrediction(LOOK_AHEAD)
      .setLinearDamping(damping.linear)
      .setAngularDamping(damping.angular);
    this.rigid = engine.world.createRigidBody(description);
    this.rigid.userData = this;
  }

  /** Only before its first step. Gives the member's pose in the body's frame. */
  addMember(solid: Solid): Pose {
    const pose = { position: subtract(solid.position, this.position), rotation: solid.rotation };
    this.members.set(solid, pose);
    this.radius = Math.max(this.radius, length(pose.position) + solid.radius);
    return pose;
  }

  /** After the latest step, which the solid itself is told of later. */
  poseOf(solid: Solid): Pose {
    const pose = this.members.get(solid);
    return pose ? frameOutOf(this, pose) : solid;
  }

  /** Recomputes its mass from its members, and moves on as that region of `motion` did. */
  continueMotion(motion: Motion): void {
    this.lend(0);
    this.rigid.recomputeMassPropertiesFromColliders();
    this.mass = this.rigid.mass();
    this.localCentre = fromVector(this.rigid.localCom());
    this.setMotion(velocityAt(motion, toWorld(this, this.localCentre)), motion.spin);
  }

  moveTo(position: Vec3): void {
    this.rigid.setTranslation(toVector(this.engine.toLocal(position)), true);
    this.readPose();
    this.readMotion();
  }

  setMotion(velocity: Vec3, spin: Vec3): void {
    this.rigid.setLinvel(toVector(velocity), true);
    this.rigid.setAngvel(toVector(spin), true);
    this.readMotion();
  }

  /** `impulse` is in N·s. */
  push(impulse: Vec3, point: Vec3): void {
    this.lend(0);
    this.rigid.applyImpulseAtPoint(toVector(impulse), toVector(this.engine.toLocal(point)), true);
    this.readMotion();
  }

  lend(mass: number): void {
    if (mass === this.lentMass) return;
    this.lentMass = mass;
    this.rigid.setAdditionalMass(mass, false);
    this.rigid.recomputeMassPropertiesFromColliders();
    this.rigid.setGravityScale(this.mass / (this.mass + mass), false);
  }

  readPose(): void {
    this.position = this.engine.toProject(fromVector(this.rigid.translation(scratch)));
    this.rotation = fromRotation(this.rigid.rotation(scratch));
  }

  readMotion(): void {
    this.motion = {
      centre: toWorld(this, this.localCentre),
      velocity: fromVector(this.rigid.linvel(scratch)),
      spin: fromVector(this.rigid.angvel(scratch)),
    };
  }

  moves(): Move[] {
    const moves: Move[] = [];
    this.members.forEach((pose, { index }) => {
      const { position, rotation } = frameOutOf(this, pose);
      moves.push({ part: index, position, rotation, motion: this.motion });
    });
    return moves;
  }
}
