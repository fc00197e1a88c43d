import type { RigidBody } from '@dimforge/rapier3d-deterministic-compat';
import { toWorld, type Pose } from '../../geometry/pose';
import { combine, inverse } from '../../geometry/quat';
import { add, cross, distance, length, subtract, ZERO, type Vec3 } from '../../geometry/vec3';
import type { SimSolid } from '../simSolid';
import { fromRotation, fromVector, toVector } from './rapierValues';

/** Metres between two checks. */
const STALLED_PART_TRAVEL = 0.02;
const STALLED_DEBRIS_TRAVEL = 0.1;

/** How a rigid thing moves: m/s at `centre`, and radians a second about it. */
export interface Motion {
  readonly centre: Vec3;
  readonly velocity: Vec3;
  readonly spin: Vec3;
}

export const AT_REST: Motion = { centre: ZERO, velocity: ZERO, spin: ZERO };

/** v + ω × r. */
export function velocityAt({ centre, velocity, spin }: Motion, point: Vec3): Vec3 {
  return add(velocity, cross(spin, subtract(point, centre)));
}

/** One rigid body: a fragment, a loose part, or several parts that are still linked. */
export class Body {
  /** Each member's pose in the body's frame, by index. */
  readonly members = new Map<SimSolid, Pose>();
  /** The farthest that any of it lies from `origin`, in metres. */
  radius = 0;
  /** Where it was when the standing parts around it were last given colliders. */
  surveyedAt: Vec3 | null = null;
  /** Going into the latest step. Kept only for bodies that can deal damage. */
  motionBefore = AT_REST;

  private lastChecked: Pose | null = null;

  constructor(
    readonly rigid: RigidBody,
    public origin: Vec3,
    readonly isDebris: boolean,
  ) {
    rigid.userData = this;
  }

  addMember(solid: SimSolid): Pose {
    const pose = { position: subtract(solid.position, this.origin), rotation: solid.rotation };
    this.members.set(solid, pose);
    this.radius = Math.max(this.radius, length(pose.position) + solid.radius);
    return pose;
  }

  motion(): Motion {
    return {
      centre: fromVector(this.rigid.worldCom()),
      velocity: fromVector(this.rigid.linvel()),
      spin: fromVector(this.rigid.angvel()),
    };
  }

  /** Recomputes its mass from its members, and moves on as that region of `motion` did. */
  continueMotion(motion: Motion): void {
    this.disturb();
    this.rigid.recomputeMassPropertiesFromColliders();
    this.rigid.setLinvel(toVector(velocityAt(motion, fromVector(this.rigid.worldCom()))), true);
    this.rigid.setAngvel(toVector(motion.spin), true);
  }

  /** Whether it has gone nowhere since this was last asked, though it may be trembling. */
  checkStalled(): boolean {
    const before = this.lastChecked;
    const rotation = fromRotation(this.rigid.rotation());
    this.lastChecked = { position: this.origin, rotation };
    if (!before) return false;
    const [x, y, z] = combine(rotation, inverse(before.rotation));
    const swept = 2 * length([x, y, z]) * this.radius;
    const travel = distance(this.origin, before.position) + swept;
    return travel < (this.isDebris ? STALLED_DEBRIS_TRAVEL : STALLED_PART_TRAVEL);
  }

  /** Starts the watch for stalling afresh, as it may be about to move. */
  disturb(): void {
    this.lastChecked = null;
  }

  /** Copies the engine's pose to the members. */
  readPose(moving: boolean): void {
    const position = fromVector(this.rigid.translation());
    const frame = { position, rotation: fromRotation(this.rigid.rotation()) };
    this.origin = position;
    for (const [solid, pose] of this.members) {
      solid.moving = moving;
      solid.moveTo({
        position: toWorld(frame, pose.position),
        rotation: combine(frame.rotation, pose.rotation),
      });
    }
  }
}
