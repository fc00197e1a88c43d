import type { TypedArray } from 'three';
import type { Pose } from '../../../shared/geometry/pose';
import type { Vec3 } from '../../../shared/geometry/vec3';

/** As `Matrix4.compose` gives it, without the copies through three's objects, which cost the most. */
export function writeMatrix(into: TypedArray, at: number, pose: Pose, size: Vec3): void {
  const { position, rotation } = pose;
  const x = rotation[0];
  const y = rotation[1];
  const z = rotation[2];
  const w = rotation[3];
  into[at] = (1 - 2 * (y * y + z * z)) * size[0];
  into[at + 1] = 2 * (x * y + z * w) * size[0];
  into[at + 2] = 2 * (x * z - y * w) * size[0];
  into[at + 4] = 2 * (x * y - z * w) * size[1];
  into[at + 5] = (1 - 2 * (x * x + z * z)) * size[1];
  into[at + 6] = 2 * (y * z + x * w) * size[1];
  into[at + 8] = 2 * (x * z + y * w) * size[2];
  into[at + 9] = 2 * (y * z - x * w) * size[2];
  into[at + 10] = (1 - 2 * (x * x + y * y)) * size[2];
  for (let axis = 0; axis < 3; axis++) {
    into[at + 3 + 4 * axis] = 0;
    into[at + 12 + axis] = position[axis];
  }
  into[at + 15] = 1;
}
