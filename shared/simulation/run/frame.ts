import type { SimEvent } from '../state/events';
import type { FireFrame } from '../fire/fireFrame';
import type { BuildingLoads } from './loadFrames';
import type { PiecesFrame } from './piecesFrame';

/** Offsets in one part's run of `Frame.parts`. `state` indexes PART_STATES; the shares are 0 to 1. */
export const PART_FIELD = {
  index: 0,
  position: 1,
  rotation: 4,
  state: 8,
  health: 9,
  burnt: 10,
  burning: 11,
  charMarks: 12,
  holeMarks: 13,
} as const;
export const PART_STRIDE = 14;

/** Offsets in one fragment's run of `Frame.fragments`. */
export const FRAGMENT_FIELD = {
  /** Indexes `RunInfo.debrisShapes`. */
  shape: 0,
  /** The index of the part that it came from, which gives its look. */
  part: 1,
  position: 2,
  rotation: 5,
  /** Full extents in metres, by which the shape's unit hull is stretched. */
  size: 9,
  opacity: 12,
  burnt: 13,
} as const;
export const FRAGMENT_STRIDE = 14;

export interface BuildingStatus {
  readonly id: string;
  readonly integrity: number;
  readonly compromised: boolean;
  readonly collapsed: boolean;
}

/** What the numbers in a run's frames refer to. */
export interface RunInfo {
  readonly partIds: readonly string[];
  readonly debrisShapes: readonly string[];
}

/** What the window needs to draw one moment. Its typed arrays are fresh, so they can be transferred. */
export interface Frame {
  /** How many ticks have run. */
  readonly tick: number;
  /** Only the parts that changed since the previous frame. */
  readonly parts: Float32Array;
  /** Every living fragment. */
  readonly fragments: Float32Array;
  /** Every puff of landing dust in the air, laid out as DUST_FIELD says. */
  readonly dust: Float32Array;
  readonly fire: FireFrame;
  readonly pieces: PiecesFrame;
  readonly buildings: readonly BuildingStatus[];
  /** Only the buildings whose loads changed since the previous frame. */
  readonly loads: readonly BuildingLoads[];
  /** Since the previous frame. */
  readonly events: readonly SimEvent[];
  readonly bodies: number;
}
