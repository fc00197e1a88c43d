import type { Pose } from '../../geometry/pose';
import type { Vec3 } from '../../geometry/vec3';
import type { Change } from '../state/changes';
import type { Motion } from '../state/motion';

/** Where a part is after a step, and how its body is moving. */
export interface Move extends Pose {
  readonly part: number;
  readonly motion: Motion;
}

/** Two things meeting at speed. Resting weight is never one. */
export interface Impact {
  /** The side that was moving faster. */
  readonly striker: number;
  /** Null for the ground. */
  readonly struck: number | null;
  readonly point: Vec3;
  /** The unit vector from the striker to the struck. */
  readonly normal: Vec3;
  /** N·s. */
  readonly impulse: number;
  /** m/s at which they were closing, before the step and after it. */
  readonly speedBefore: number;
  readonly speedAfter: number;
}

/** Something that lies on a fixed part, leans on it, or hangs from it by a joint. */
export interface RestingLoad {
  readonly part: number;
  readonly by: number;
  readonly point: Vec3;
  /** Newtons on `part`, as a mean over the last few steps. */
  readonly force: Vec3;
}

/** N and N·m. */
export interface JointLoad {
  readonly joint: number;
  readonly force: number;
  readonly torque: number;
}

/** All that the rules learn from one step. It is plain data: parts and joints go by index. */
export interface Readings {
  /** By part. One that is left out has not moved. */
  readonly moves: readonly Move[];
  readonly impacts: readonly Impact[];
  /** Every one that there is, or null if they have not been measured in this step. */
  readonly restingLoads: readonly RestingLoad[] | null;
  readonly jointLoads: readonly JointLoad[];
}

export const NO_READINGS: Readings = { moves: [], impacts: [], restingLoads: null, jointLoads: [] };

/** All that the rules ask of a physics engine. */
export interface Physics {
  /** Carries out one tick's changes, and then advances by that tick. */
  step(changes: readonly Change[]): Readings;
  dispose(): void;
}
