import type { Cause } from '../events';
import type { SimBuilding, SimPart } from './state';

/** A standing part that must come loose, and the event that took its support away. */
export interface Release {
  readonly part: SimPart;
  readonly cause: Cause;
}

/** Decides what can no longer stand. It only decides: `Structure` acts on the verdict. */
export interface SupportModel {
  /**
   * Asked in the first tick, and in each tick after the building lost a part or was compromised.
   * `firstNewEvent` is the id of the first event since the previous verdict was reached.
   */
  judge(building: SimBuilding, firstNewEvent: number): Release[];
}
