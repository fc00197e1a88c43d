import { raycast } from '../../../geometry/solid';
import {
  addScaled,
  cross,
  length,
  mapVec3,
  normalize,
  subtract,
  type Vec3,
} from '../../../geometry/vec3';
import type { ActionOf } from '../../../project/schema';
import type { SimPart } from '../../state/parts';

export const SHOT_DAMAGE = 10;
/** N·s: about what a revolver's bullet carries. */
export const SHOT_IMPULSE = 4;
/** m/s that a bullet can give to something light. */
export const TOP_SHOT_THROW = 5;

export interface ShotEnd {
  /** Null for the ground. */
  readonly part: SimPart | null;
  readonly point: Vec3;
  /** The shot's unit direction. */
  readonly direction: Vec3;
}

export type Aim = Pick<ActionOf<'shot'>, 'origin' | 'direction'>;

export function unitDirection(direction: Vec3): Vec3 {
  // Scaled first, so that a very short direction is still a direction.
  const longest = Math.max(...direction.map(Math.abs));
  return normalize(mapVec3(direction, (value) => value / longest));
}

/** Where a shot stops; null if it flies off into the sky. */
export function traceShot(shot: Aim, parts: readonly SimPart[]): ShotEnd | null {
  const { origin } = shot;
  const direction = unitDirection(shot.direction);
  let reach = direction[1] < 0 && origin[1] >= 0 ? origin[1] / -direction[1] : Infinity;
  let first: SimPart | null = null;
  for (const part of parts) {
    if (part.state === 'destroyed' || part.open) continue;
    if (length(cross(subtract(part.position, origin), direction)) > part.radius) continue;
    const hit = raycast(part, origin, direction);
    if (!hit || hit.exit <= 0 || Math.max(0, hit.entry) >= reach) continue;
    reach = Math.max(0, hit.entry);
    first = part;
  }
  if (reach === Infinity) return null;
  return { part: first, point: addScaled(origin, direction, reach), direction };
}
