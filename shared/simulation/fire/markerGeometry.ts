import { cosDegrees, sinDegrees } from '../../geometry/exactMath';
import { addScaled, distance, dot, length, subtract, UP, type Vec3 } from '../../geometry/vec3';
import type { Marker } from '../../project/schema/site';

/** Metres from the feet to the eyes and mouth. */
const HEAD_HEIGHT = 1.6;

export function headOf({ position }: Marker): Vec3 {
  return addScaled(position, UP, HEAD_HEIGHT);
}

/** The level direction that is this many degrees to the left of where it faces. */
export function gazeOf({ facing }: Marker, toTheLeft = 0): Vec3 {
  return [-sinDegrees(facing + toTheLeft), 0, -cosDegrees(facing + toTheLeft)];
}

/** Whether a point is within a guard's range and field of view, whatever is in the way. */
export function isInView(guard: Marker, point: Vec3): boolean {
  const head = headOf(guard);
  if (distance(point, head) > guard.sightRange) return false;
  const [x, , z] = subtract(point, head);
  const level: Vec3 = [x, 0, z];
  return dot(level, gazeOf(guard)) >= cosDegrees(guard.fieldOfView / 2) * length(level);
}
