import { inverse, rotate, type Quat } from './quat';
import { add, subtract, type Vec3 } from './vec3';

export interface Pose {
  readonly position: Vec3;
  readonly rotation: Quat;
}

export function toWorld(pose: Pose, localPoint: Vec3): Vec3 {
  return add(pose.position, rotate(pose.rotation, localPoint));
}

export function toLocal(pose: Pose, worldPoint: Vec3): Vec3 {
  return rotate(inverse(pose.rotation), subtract(worldPoint, pose.position));
}
