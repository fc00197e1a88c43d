import { blendRotations, inverse, rotate, type Quat } from './quat';
import { lerp, subtract, type Vec3 } from './vec3';

export interface Pose {
  readonly position: Vec3;
  readonly rotation: Quat;
}

/** `rotate` and `add` in one, as it runs for every moving thing in every tick. */
export function toWorld({ position: p, rotation: q }: Pose, v: Vec3): Vec3 {
  const tx = 2 * (q[1] * v[2] - q[2] * v[1]);
  const ty = 2 * (q[2] * v[0] - q[0] * v[2]);
  const tz = 2 * (q[0] * v[1] - q[1] * v[0]);
  return [
    p[0] + (v[0] + q[3] * tx + q[1] * tz - q[2] * ty),
    p[1] + (v[1] + q[3] * ty + q[2] * tx - q[0] * tz),
    p[2] + (v[2] + q[3] * tz + q[0] * ty - q[1] * tx),
  ];
}

export function toLocal(pose: Pose, worldPoint: Vec3): Vec3 {
  return rotate(inverse(pose.rotation), subtract(worldPoint, pose.position));
}

export function blendPoses(from: Pose, to: Pose, share: number): Pose {
  return {
    position: lerp(from.position, to.position, share),
    rotation: blendRotations(from.rotation, to.rotation, share),
  };
}
