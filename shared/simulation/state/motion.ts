import { ZERO, type Vec3 } from '../../geometry/vec3';

/** How a rigid thing moves: m/s at `centre`, and radians a second about it. */
export interface Motion {
  readonly centre: Vec3;
  readonly velocity: Vec3;
  readonly spin: Vec3;
}

export const AT_REST: Motion = { centre: ZERO, velocity: ZERO, spin: ZERO };

/** v + ω × r. */
export function velocityAt({ centre, velocity, spin }: Motion, point: Vec3): Vec3 {
  const x = point[0] - centre[0];
  const y = point[1] - centre[1];
  const z = point[2] - centre[2];
  return [
    velocity[0] + (spin[1] * z - spin[2] * y),
    velocity[1] + (spin[2] * x - spin[0] * z),
    velocity[2] + (spin[0] * y - spin[1] * x),
  ];
}
