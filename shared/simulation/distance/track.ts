import { blendPoses, type Pose } from '../../geometry/pose';

export const TICKS_PER_SAMPLE = 3;
/** A position, then a quaternion. */
const SAMPLE_STRIDE = 7;

/** One part's poses, from when it began to move. */
export interface Track {
  /** The tick of its bake in which it did. */
  readonly since: number;
  readonly samples: number[];
  /** True if it was destroyed on the way, and false if it ends lying still. */
  cutShort: boolean;
}

export function ticksIn({ samples }: Track): number {
  return (samples.length / SAMPLE_STRIDE - 1) * TICKS_PER_SAMPLE;
}

function sampleOf({ samples }: Track, index: number): Pose {
  const at = Math.min(index * SAMPLE_STRIDE, samples.length - SAMPLE_STRIDE);
  return {
    position: [samples[at], samples[at + 1], samples[at + 2]],
    rotation: [samples[at + 3], samples[at + 4], samples[at + 5], samples[at + 6]],
  };
}

/** Past the end, the last pose. */
export function poseAt(track: Track, ticks: number): Pose {
  const index = Math.floor(ticks / TICKS_PER_SAMPLE);
  const share = ticks / TICKS_PER_SAMPLE - index;
  return blendPoses(sampleOf(track, index), sampleOf(track, index + 1), share);
}
