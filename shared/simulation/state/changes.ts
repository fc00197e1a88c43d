import type { Vec3 } from '../../geometry/vec3';
import type { ActionOf } from '../../project/schema';
import type { Cause } from './events';
import type { Hinge } from './hinge';
import type { Motion } from './motion';
import type { SimPart } from './parts';
import type { SimJoint } from './simJoint';

export type FireAction = ActionOf<'ignite' | 'water' | 'oil' | 'wind'>;

export interface Charge {
  readonly position: Vec3;
  readonly sticks: number;
}

/**
 * One thing that the rules decided. A tick's changes are all that physics, debris, fire and the
 * effects are told, and each takes them in order.
 */
export type Change =
  | { type: 'damaged'; part: SimPart }
  | { type: 'came_loose'; part: SimPart }
  /** `bits` take its place; with none, it leaves debris. */
  | { type: 'destroyed'; part: SimPart; bits: readonly SimPart[] }
  /** A door or a window has opened or closed. */
  | { type: 'swung'; part: SimPart }
  /**
   * These leave wherever they were, and are one rigid body. Without a `motion`, it goes on as the
   * first of them was moving.
   */
  | { type: 'body'; parts: readonly SimPart[]; motion?: Motion }
  /** `impulse` is in N·s. */
  | { type: 'push'; part: SimPart; impulse: Vec3; point: Vec3 }
  /** For one step, on the bodies of these parts. In m/s². */
  | { type: 'pull'; parts: readonly SimPart[]; acceleration: Vec3 }
  /** What stopped these parts' bodies gave way, so they get back this share of the motion lost. */
  | { type: 'break_through'; parts: readonly SimPart[]; share: number }
  /** Makes a hinge or sets its limits: N·m about each axis, and for a foot N up and down. */
  | { type: 'hinge'; hinge: Hinge; torque: number; force: number }
  | { type: 'unhinge'; hinge: Hinge }
  /** A joint has started, broken, or had its motor turned back. */
  | { type: 'joint'; joint: SimJoint }
  /** `radius` is in metres. */
  | { type: 'blast'; charge: Charge; radius: number; cause: Cause }
  /** `part` is null where it hit the ground. */
  | { type: 'bullet'; part: SimPart | null; point: Vec3; direction: Vec3 }
  | { type: 'fire_action'; action: FireAction; cause: Cause }
  | { type: 'viewpoint'; position: Vec3 };
