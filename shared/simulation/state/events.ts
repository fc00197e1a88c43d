import type { Vec3 } from '../../geometry/vec3';
import type { Action } from '../../project/schema';

/** What took a part's health. `link`, `collapse` and `crush` came through a link; the rest are first-hand. */
export type DamageKind =
  'direct' | 'blast' | 'shot' | 'impact' | 'fire' | 'link' | 'collapse' | 'crush';

/** What fire adds to a run's events. `marker` is a marker's id. */
export type FireEventDetail =
  | { type: 'oil_ignited'; position: Vec3 }
  | { type: 'guard_saw_fire'; marker: string }
  | { type: 'suffocation_started'; marker: string }
  | { type: 'suffocation_ended'; marker: string }
  | { type: 'contents_spilled'; part: string; liquid: 'water' | 'oil'; litres: number };

/** What ended a joint. `part` is the destruction of one of its parts. */
export type JointFailure = 'force' | 'torque' | 'shot' | 'part';

/** What joints and pieces add to a run's events. */
type PieceEventDetail =
  /** `load` is the N or N·m that passed the threshold. */
  | { type: 'joint_broken'; joint: string; by: JointFailure; load?: number }
  | { type: 'tendon_broken'; joint: string }
  | { type: 'part_exploded'; part: string; position: Vec3; sticks: number };

/** Some of a building's total health, lost with one part. `fall` is what was left of a part that fell. */
export interface IntegrityLoss {
  readonly part: string;
  readonly cost: number;
  readonly by: DamageKind | 'fall';
  readonly cause: Cause;
}

/** What set a resting loose part moving. */
export type Dislodging = 'support' | 'impact' | 'weapon';

export type EventDetail =
  /** `hit` is where a shot ended. */
  | { type: 'action'; action: Action; hit?: Vec3 }
  /** One pellet of a shotgun, or one stray shot. */
  | { type: 'shot_landed'; origin: Vec3; hit: Vec3 }
  /**
   * `by` is the last blow, and `against` the other part if that was an impact. `lastBlow` is the
   * event behind it, given where another did more.
   */
  | { type: 'part_destroyed'; part: string; by: DamageKind; against?: string; lastBlow?: Cause }
  /** `against` is the part that it lay on, or that hit it. */
  | { type: 'part_dislodged'; part: string; by: Dislodging; against?: string }
  | { type: 'part_collapsed'; part: string }
  | { type: 'part_ignited'; part: string }
  | FireEventDetail
  /** `utilisation` is given when weight overloaded it, and `under` if that was a loose part's. */
  | { type: 'link_broken'; a: string; b: string; utilisation?: number; under?: string }
  | PieceEventDetail
  | {
      type: 'integrity_changed';
      building: string;
      integrity: number;
      losses: readonly IntegrityLoss[];
    }
  | { type: 'structure_compromised'; building: string }
  | { type: 'structure_collapsed'; building: string };

/** The id of the earlier event that led to something, or null. */
export type Cause = number | null;

export type SimEvent = { id: number; tick: number; cause: Cause } & EventDetail;
