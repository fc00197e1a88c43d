import type { RigidBody } from '@dimforge/rapier3d-deterministic-compat';
import { toWorld, type Pose } from '../../../geometry/pose';
import { combine, IDENTITY, rotate } from '../../../geometry/quat';
import { add, cross, length, subtract, ZERO, type Vec3 } from '../../../geometry/vec3';
import type { SimSolid } from '../../state/simSolid';
import { fromRotation, fromVector, toVector } from './rapierValues';
import { Stillness } from './stillness';

/** Metres. Something that stays this close to one pose is going nowhere, though it may tremble. */
const STALLED_PART_TRAVEL = 0.02;
const STALLED_DEBRIS_TRAVEL = 0.04;
/** Metres. Something that stays this close to one pose is at most creeping. */
const CREEPING_TRAVEL = 0.15;
/** How many calls of `watch` in a row must find a part so. One is enough for a fragment. */
const STALLED_PART_WATCHES = 5;
const CALM_PART_WATCHES = 3;

/** The engine writes its answers here, which spares it an object for each. */
const scratch = { x: 0, y: 0, z: 0, w: 1 };

/** The share of its speed and of its spin that a body loses each second. */
export interface Damping {
  readonly linear: number;
  readonly angular: number;
}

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
  preparedAt: Vec3 | null = null;
  /** Going into the latest step. Kept only for bodies that can deal damage. */
  motionBefore = AT_REST;
  /** The bodies that joints tie it to. */
  jointed: readonly Body[] = [];

  private rotation = IDENTITY;
  /** Its centre of mass, in its own frame. */
  private localCentre = ZERO;
  private readonly stillness: Stillness;
  private readonly slowness = new Stillness(CREEPING_TRAVEL);

  constructor(
    readonly rigid: RigidBody,
    public origin: Vec3,
    readonly isDebris: boolean,
    readonly damping: Damping,
  ) {
    rigid.userData = this;
    this.stillness = new Stillness(isDebris ? STALLED_DEBRIS_TRAVEL : STALLED_PART_TRAVEL);
  }

  addMember(solid: SimSolid): Pose {
    const pose = { position: subtract(solid.position, this.origin), rotation: solid.rotation };
    this.members.set(solid, pose);
    this.radius = Math.max(this.radius, length(pose.position) + solid.radius);
    return pose;
  }

  motion(): Motion {
    return {
      centre: add(this.origin, rotate(this.rotation, this.localCentre)),
      velocity: fromVector(this.rigid.linvel(scratch)),
      spin: fromVector(this.rigid.angvel(scratch)),
    };
  }

  /** Recomputes its mass from its members, and moves on as that region of `motion` did. */
  continueMotion(motion: Motion): void {
    this.disturb();
    this.rigid.recomputeMassPropertiesFromColliders();
    this.localCentre = fromVector(this.rigid.localCom());
    this.rigid.setLinvel(toVector(velocityAt(motion, fromVector(this.rigid.worldCom()))), true);
    this.rigid.setAngvel(toVector(motion.spin), true);
  }

  get stalled(): boolean {
    return this.stillness.looks >= (this.isDebris ? 1 : STALLED_PART_WATCHES);
  }

  /** Stalled, or nearly. */
  get calm(): boolean {
    return this.stalled || this.slowness.looks >= (this.isDebris ? 1 : CALM_PART_WATCHES);
  }

  /** Call at a steady interval, to keep `stalled` and `calm` up to date. */
  watch(): void {
    const pose = { position: this.origin, rotation: this.rotation };
    this.stillness.look(pose, this.radius);
    this.slowness.look(pose, this.radius);
  }

  /** Starts the watch for stalling afresh, as it may be about to move. */
  disturb(): void {
    this.stillness.reset();
    this.slowness.reset();
  }

  sleep(): void {
    this.rigid.sleep();
    this.motionBefore = AT_REST;
    this.disturb();
    for (const solid of this.members.keys()) solid.moving = false;
  }

  /** Copies the engine's pose to the members. */
  readPose(moving: boolean): void {
    const floor = Math.min(0, this.centreHeight());
    this.origin = fromVector(this.rigid.translation(scratch));
    this.rotation = fromRotation(this.rigid.rotation(scratch));
    // The solver lets something light be pressed into the ground by something heavy.
    const sunk = floor - this.centreHeight();
    if (sunk > 0) {
      this.origin = add(this.origin, [0, sunk, 0]);
      this.rigid.setTranslation(toVector(this.origin), false);
    }
    const frame = { position: this.origin, rotation: this.rotation };
    for (const [solid, pose] of this.members) {
      solid.moving = moving;
      solid.moveTo({
        position: toWorld(frame, pose.position),
        rotation: combine(frame.rotation, pose.rotation),
      });
    }
  }

  private centreHeight(): number {
    return this.origin[1] + rotate(this.rotation, this.localCentre)[1];
  }
}
