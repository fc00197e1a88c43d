import type { Pose } from '../../geometry/pose';
import type { Quat } from '../../geometry/quat';
import { lerp } from '../../geometry/vec3';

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

/** Turns the short way round. Its pace is even enough for the small angles between samples. */
export function blendRotations(from: Quat, to: Quat, share: number): Quat {
  const sign = from.reduce((sum, value, i) => sum + value * to[i], 0) < 0 ? -1 : 1;
  const [x, y, z, w] = from.map((value, i) => value + (sign * to[i] - value) * share);
  const size = Math.sqrt(x * x + y * y + z * z + w * w);
  return [x / size, y / size, z / size, w / size];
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
  const [from, to] = [sampleOf(track, index), sampleOf(track, index + 1)];
  return {
    position: lerp(from.position, to.position, share),
    rotation: blendRotations(from.rotation, to.rotation, share),
  };
}
