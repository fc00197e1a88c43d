import type { Pose } from '../../../geometry/pose';
import type { Motion } from '../../physics/rapier/body';
import type { Cause } from '../../state/events';
import type { SimBuilding, SimLink, SimPart } from '../../state/parts';

/** A standing part that must come loose, and the event that took its support away. */
export interface Release {
  readonly part: SimPart;
  readonly cause: Cause;
  /** How it is already moving. Left out, it starts at rest. */
  readonly motion?: Motion;
}

/** What weight does to a building in one tick, short of letting parts go. */
export interface Strain {
  /** `utilisation` is given for a link that was overloaded. */
  readonly broken?: readonly { link: SimLink; cause: Cause; utilisation?: number }[];
  readonly crushed?: readonly { part: SimPart; cause: Cause }[];
  /** One part from each fallen section that must come apart. */
  readonly torn?: readonly { part: SimPart; cause: Cause }[];
  readonly moved?: readonly { part: SimPart; pose: Pose }[];
}

/** Decides what can no longer stand. It only decides: `Structure` acts on the verdict. */
export interface SupportModel {
  /**
   * Asked before each `judge`. A model that has it is also asked after any damage, and in every
   * tick until it gives null.
   */
  strain?(building: SimBuilding): Strain | null;
  /**
   * Asked in the first tick, and in each tick after the building lost a part or was compromised.
   * `firstNewEvent` is the id of the first event since the previous verdict was reached.
   */
  judge(building: SimBuilding, firstNewEvent: number): Release[];
}
