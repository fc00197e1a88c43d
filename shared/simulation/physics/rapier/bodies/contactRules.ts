export const FRICTION = 0.6;
/** Newtons. Less than this on a fixed part is not reported. */
export const LEAST_LOAD = 200;

/** Collision groups, as bit flags. */
export const SOLIDS = 1;
/** These do not collide with each other. */
export const LONERS = 2;
export const GROUND_PLANE = 4;
export const GROUND_TILES = 8;

/** The engine's form for the groups that a collider is in, and those that it collides with. */
export function groups(memberOf: number, meets: number): number {
  return (memberOf << 16) | meets;
}
