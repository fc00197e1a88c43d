import type { Vec3 } from '../../geometry/vec3';
import type { Cause } from '../state/events';
import type { SimPart } from '../state/parts';

/** Two things meeting at speed in one physics step. Resting weight is never one. */
export interface Knock {
  /** Null for the ground. */
  readonly first: SimPart | null;
  readonly second: SimPart | null;
  readonly point: Vec3;
  /** The unit vector from `first` to `second`. */
  readonly normal: Vec3;
  /** N·s. */
  readonly impulse: number;
  readonly cause: Cause;
  /** True when what struck is beyond the detail distance. */
  readonly far: boolean;
}
