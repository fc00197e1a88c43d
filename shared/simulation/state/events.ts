import type { Vec3 } from '../../geometry/vec3';
import type { Action } from '../../project/schema';
import type { FireEventDetail } from '../fire/fireEvents';
import type { PieceEventDetail } from '../rules/pieces/pieceEvents';

/** What took a part's health. `link`, `collapse` and `crush` came through a link; the rest are first-hand. */
export type DamageKind =
  'direct' | 'blast' | 'shot' | 'impact' | 'fire' | 'link' | 'collapse' | 'crush';

export type EventDetail =
  /** `hit` is where a shot ended. */
  | { type: 'action'; action: Action; hit?: Vec3 }
  /** One pellet of a shotgun, or one stray shot. */
  | { type: 'shot_landed'; origin: Vec3; hit: Vec3 }
  | { type: 'part_destroyed'; part: string; by: DamageKind }
  | { type: 'part_collapsed'; part: string }
  | { type: 'part_ignited'; part: string }
  | FireEventDetail
  /** `utilisation` is given when weight overloaded it. */
  | { type: 'link_broken'; a: string; b: string; utilisation?: number }
  | PieceEventDetail
  | { type: 'integrity_changed'; building: string; integrity: number }
  | { type: 'structure_compromised'; building: string }
  | { type: 'structure_collapsed'; building: string };

/** The id of the earlier event that led to something, or null. */
export type Cause = number | null;

export type SimEvent = { id: number; tick: number; cause: Cause } & EventDetail;
