export const FRICTION = 0.6;

/** Collision groups, as bit flags. */
export const SOLIDS = 1;
export const FAR_DEBRIS = 2;
export const GROUND_PLANE = 4;
export const GROUND_TILES = 8;

/** The engine's form for the groups that a collider is in, and those that it collides with. */
export function groups(memberOf: number, meets: number): number {
  return (memberOf << 16) | meets;
}
