import { add, cross, subtract, ZERO, type Vec3 } from '../../geometry/vec3';

/** How a rigid thing moves: m/s at `centre`, and radians a second about it. */
export interface Motion {
  readonly centre: Vec3;
  readonly velocity: Vec3;
  readonly spin: Vec3;
}

export const AT_REST: Motion = { centre: ZERO, velocity: ZERO, spin: ZERO };

/** v + ω × r. */
export function velocityAt({ centre, velocity, spin }: Motion, point: Vec3): Vec3 {
  return add(velocity, cross(spin, subtract(point, centre)));
}
