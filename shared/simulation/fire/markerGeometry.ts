import { cosDegrees, sinDegrees } from '../../geometry/exactMath';
import { addScaled, UP, type Vec3 } from '../../geometry/vec3';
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
