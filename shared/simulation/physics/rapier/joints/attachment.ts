import {
  JointData,
  MotorModel,
  UnitImpulseJoint,
  type ImpulseJoint,
  type RigidBody,
  type World,
} from '@dimforge/rapier3d-deterministic-compat';
import { IDENTITY, rotate } from '../../../../geometry/quat';
import { AXES, cross, dot, subtract, ZERO } from '../../../../geometry/vec3';
import type { Pose } from '../../../../geometry/pose';
import type { Body } from '../body';
import { toRotation, toVector } from '../rapierValues';
import { frameOutOf } from '../../../state/jointGeometry';
import { angularMomentumAt } from './momentum';
import type { JointEnd, SimJoint } from '../../../state/simJoint';

const RADIANS_PER_DEGREE = Math.PI / 180;
/** Per second: how quickly a motor closes the gap to its speed, effort allowing. */
const MOTOR_GAIN = 1000;
/** The share of critical damping in a spring, so that a swing door flaps a few times. */
const SPRING_DAMPING = 0.15;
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

function frameOn(body: Body | null, end: JointEnd): Pose {
  const member = end.part && body?.members.get(end.part);
  return member ? frameOutOf(member, end.local) : end.frame;
}

/** A joint in the engine, between the bodies that its parts are in now. Null is the fixed world. */
export class Attachment {
  private readonly engineJoint: ImpulseJoint;
  /** The engine's units for each of the file's. */
  private readonly unit: number;

  constructor(
    private readonly world: World,
    fixed: RigidBody,
    readonly joint: SimJoint,
    readonly near: Body | null,
    readonly far: Body | null,
  ) {
    this.unit = joint.authored.type === 'revolute' ? RADIANS_PER_DEGREE : 1;
    const [first, second] = [far?.rigid ?? fixed, near?.rigid ?? fixed];
    this.engineJoint = world.createImpulseJoint(dataFor(joint), first, second, true);
    this.placeFrames();
    if (!(this.engineJoint instanceof UnitImpulseJoint)) return;
    if (joint.limits) {
      this.engineJoint.setLimits(joint.limits[0] * this.unit, joint.limits[1] * this.unit);
    }
    this.drive();
  }

  get bodies(): Body[] {
    return [this.near, this.far].filter((body) => body !== null);
  }

  /** Call again when a part that has no body has moved. */
  placeFrames(): void {
    const [far, near] = [frameOn(this.far, this.joint.far), frameOn(this.near, this.joint.near)];
    this.engineJoint.setLocalFrame1(toVector(far.position), toRotation(far.rotation));
    this.engineJoint.setLocalFrame2(toVector(near.position), toRotation(near.rotation));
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
    if (this.engineJoint.isValid()) this.world.removeImpulseJoint(this.engineJoint, true);
  }

  /** kg·m² about a hinge, or kg along a slider. */
  private inertiaOf(body: Body): number {
    const mass = body.rigid.mass();
    if (this.joint.authored.type !== 'revolute') return mass;
    const { position, rotation } = this.joint.far.frame;
    const axis = rotate(rotation, AXES[0]);
    const arm = cross(subtract(body.motion().centre, position), axis);
    return dot(axis, angularMomentumAt(body, axis)) + mass * dot(arm, arm);
  }
}
