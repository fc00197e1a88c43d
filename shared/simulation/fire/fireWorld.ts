import type { Bounds } from '../../geometry/bounds';
import type { Solid } from '../../geometry/solid';
import type { Vec3 } from '../../geometry/vec3';
import type { BurnableMaterial, Part } from '../../project/schema';
import type { Cause, FireEventDetail } from '../state/events';

/** A part or a debris fragment, as fire sees it. Its position and rotation are always current. */
export interface FireSolid extends Solid {
  /** Unique in the run, and independent of the order of the file. */
  readonly index: number;
  /** Full extents along its own axes, in metres. */
  readonly size: Vec3;
  readonly burnable: BurnableMaterial | null;
  /** True for a standing part that is not an open door or window: only these stop gas. */
  readonly seals: boolean;
}

/** Everything that fire may ask of, or do to, the rest of the simulation. */
export interface FireWorld<Item extends FireSolid = FireSolid> {
  /** Parts that are not destroyed, and living fragments, whose bounds touch these; by index. */
  solidsIn(bounds: Bounds): Item[];
  /** Like `solidsIn`, but free to leave out what is loose, which is quicker amid wreckage. */
  standingIn(bounds: Bounds): Item[];
  /** The part that a solid is, as the designer made it. A fragment has none. */
  authored(solid: Item): Part | undefined;
  /** Logs an event, and gives its id. */
  emit(detail: FireEventDetail, cause: Cause): Cause;
  /** Takes this share of the full health through the one damage path, in the next tick. */
  burn(solid: Item, share: number, cause: Cause): void;
  /** Called when a solid first catches. Gives the event to name as the cause of what follows. */
  ignited(solid: Item, cause: Cause): Cause;
}
