import type { Pose } from '../../../geometry/pose';
import type { Quat } from '../../../geometry/quat';
import { lerp } from '../../../geometry/vec3';

export const TICKS_PER_SAMPLE = 3;
/** A position, then a quaternion. */
export const SAMPLE_STRIDE = 7;

/** One part's poses, from when it came loose until it lay still. */
export type Track = Float32Array;

export function ticksIn(track: Track): number {
  return (track.length / SAMPLE_STRIDE - 1) * TICKS_PER_SAMPLE;
}

/** Turns the short way round. Its pace is even enough for the small angles between samples. */
export function blendRotations(from: Quat, to: Quat, share: number): Quat {
  const sign = from.reduce((sum, value, i) => sum + value * to[i], 0) < 0 ? -1 : 1;
  const [x, y, z, w] = from.map((value, i) => value + (sign * to[i] - value) * share);
  const size = Math.sqrt(x * x + y * y + z * z + w * w);
  return [x / size, y / size, z / size, w / size];
}

function sampleOf(track: Track, index: number): Pose {
  const at = Math.min(index * SAMPLE_STRIDE, track.length - SAMPLE_STRIDE);
  return {
    position: [track[at], track[at + 1], track[at + 2]],
    rotation: [track[at + 3], track[at + 4], track[at + 5], track[at + 6]],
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
