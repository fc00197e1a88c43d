import {
  JointData,
  MotorModel,
  UnitImpulseJoint,
  type ImpulseJoint,
} from '@dimforge/rapier3d-deterministic-compat';
import { IDENTITY, rotate } from '../../../../geometry/quat';
import { AXES, cross, dot, subtract, ZERO } from '../../../../geometry/vec3';
import type { Pose } from '../../../../geometry/pose';
import type { SimJoint } from '../../../state/simJoint';
import type { PartBody } from '../bodies/bodies';
import type { Engine } from '../bodies/engine';
import { toRotation, toVector } from '../bodies/rapierValues';
import { frameAfterStep, placeFrames } from './frames';
import { angularMomentumAt } from './momentum';

const RADIANS_PER_DEGREE = Math.PI / 180;
/** Per second: how quickly a motor closes the gap to its speed, effort allowing. */
const MOTOR_GAIN = 1000;
/** The share of critical damping in a spring, so that a swing door flaps a few times. */
const SPRING_DAMPING = 0.15;
const STEPS_IN_MEAN = 6;
/** Metres. A shorter rope has no direction, and is a pivot. */
export const SHORTEST_ROPE = 0.002;

function dataFor({ authored, limits }: SimJoint): JointData {
  const [origin, axis] = [toVector(ZERO), toVector(AXES[0])];
  switch (authored.type) {
    case 'weld':
      return JointData.fixed(origin, toRotation(IDENTITY), origin, toRotation(IDENTITY));
    case 'revolute':
      return JointData.revolute(origin, origin, axis);
    case 'prismatic':
      return JointData.prismatic(origin, origin, axis);
    case 'distance':
      return limits && limits[1] >= SHORTEST_ROPE
        ? JointData.rope(limits[1], origin, origin)
        : JointData.spherical(origin, origin);
  }
}

/** A joint in the engine, between the bodies that its parts are in now. Without one, it is the fixed world. */
export class Attachment {
  /** N and N·m over the last few steps, which leaves out the solver's tremble. */
  mean = { force: 0, torque: 0, steps: 0 };
  private readonly engineJoint: ImpulseJoint;
  /** The engine's units for each of the file's. */
  private readonly unit: number;

  constructor(
    private readonly engine: Engine,
    readonly joint: SimJoint,
    readonly near: PartBody | undefined,
    readonly far: PartBody | undefined,
  ) {
    this.unit = joint.authored.type === 'revolute' ? RADIANS_PER_DEGREE : 1;
    const [first, second] = [far?.rigid ?? engine.fixed, near?.rigid ?? engine.fixed];
    this.engineJoint = engine.world.createImpulseJoint(dataFor(joint), first, second, true);
    placeFrames(this.engineJoint, engine, joint, near, far);
    if (!(this.engineJoint instanceof UnitImpulseJoint)) return;
    if (joint.limits) {
      this.engineJoint.setLimits(joint.limits[0] * this.unit, joint.limits[1] * this.unit);
    }
    this.drive();
  }

  get bodies(): PartBody[] {
    return [this.near, this.far].filter((body) => body !== undefined);
  }

  /** Each end's, in the world, after the latest step. */
  get frames(): { near: Pose; far: Pose } {
    const { near, far } = this.joint;
    return { near: frameAfterStep(this.near, near), far: frameAfterStep(this.far, far) };
  }

  /** Takes one step's measurement into `mean`. */
  bear(force: number, torque: number): void {
    const steps = Math.min(this.mean.steps + 1, STEPS_IN_MEAN);
    this.mean = {
      force: this.mean.force + (force - this.mean.force) / steps,
      torque: this.mean.torque + (torque - this.mean.torque) / steps,
      steps,
    };
  }

  /** Sets the motor or the spring. Call again when the motor turns back. */
  drive(): void {
    const { engineJoint } = this;
    if (!(engineJoint instanceof UnitImpulseJoint)) return;
    const { motor, spring } = this.joint.authored;
    // The engine's own scaling takes the inertia about the centre of mass, not about the hinge.
    engineJoint.configureMotorModel(MotorModel.ForceBased);
    const inertia = 1 / this.bodies.reduce((sum, body) => sum + 1 / this.inertiaOf(body), 0);
    if (motor) {
      const speed = motor.speed * this.joint.motorSense * this.unit;
      engineJoint.configureMotorVelocity(speed, MOTOR_GAIN * inertia);
      engineJoint.setMotorMaxForce(motor.maxForce);
    } else if (spring > 0) {
      const rate = 2 * Math.PI * spring;
      engineJoint.configureMotorPosition(
        0,
        inertia * rate * rate,
        2 * SPRING_DAMPING * inertia * rate,
      );
    }
  }

  /** The engine has already dropped it if one of its bodies has gone. */
  remove(): void {
    if (this.engineJoint.isValid()) this.engine.world.removeImpulseJoint(this.engineJoint, true);
  }

  /** kg·m² about a hinge, or kg along a slider. */
  private inertiaOf(body: PartBody): number {
    const mass = body.rigid.mass();
    if (this.joint.authored.type !== 'revolute') return mass;
    const { position, rotation } = this.joint.far.frame;
    const axis = rotate(rotation, AXES[0]);
    const arm = cross(subtract(body.motion.centre, position), axis);
    return dot(axis, angularMomentumAt(body, axis)) + mass * dot(arm, arm);
  }
}
