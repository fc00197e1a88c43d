import type { Vec3 } from '../../../geometry/vec3';

/** What ended a joint. `part` is the destruction of one of its parts. */
export type JointFailure = 'force' | 'torque' | 'shot' | 'part';

/** What joints and pieces add to a run's events. */
export type PieceEventDetail =
  /** `load` is the N or N·m that passed the threshold. */
  | { type: 'joint_broken'; joint: string; by: JointFailure; load?: number }
  | { type: 'tendon_broken'; joint: string }
  | { type: 'part_exploded'; part: string; position: Vec3; sticks: number };
