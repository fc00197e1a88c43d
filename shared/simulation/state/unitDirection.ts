import { mapVec3, normalize, type Vec3 } from '../../geometry/vec3';

export function unitDirection(direction: Vec3): Vec3 {
  // Scaled first, so that a very short direction is still a direction.
  const longest = Math.max(...direction.map(Math.abs));
  return normalize(mapVec3(direction, (value) => value / longest));
}
