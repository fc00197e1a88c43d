import { IDENTITY } from '../../geometry/quat';
import type { Vec3 } from '../../geometry/vec3';
import type { SimPart } from './parts';
import { JointEnd } from './simJoint';

/**
 * A plastic hinge in a collapsing building: a ball joint that is rigid below a torque, and yields
 * above it. One that holds a part to the world is a foot, which also yields up and down.
 */
export class Hinge {
  readonly near: JointEnd;
  readonly far: JointEnd;

  /** `point` is as built, and `b` is null for a foot. */
  constructor(
    readonly a: SimPart,
    readonly b: SimPart | null,
    readonly point: Vec3,
  ) {
    this.near = new JointEnd(a, { position: point, rotation: IDENTITY });
    this.far = new JointEnd(b, { position: point, rotation: IDENTITY });
  }
}
