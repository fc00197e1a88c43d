import { addScaled, length, normalize, scale, UP, type Vec3 } from '../../geometry/vec3';
import { GRAVITY, secondsAt, tickAt } from '../../simulation';
import { THROW_SPEED } from './player';

/** The first surface on a ray, whose direction is a unit vector. */
export type Cast = (
  origin: Vec3,
  direction: Vec3,
) => { readonly point: Vec3; readonly normal: Vec3; readonly distance: number } | null;

const TICKS_PER_STRETCH = 3;
const LONGEST_FLIGHT = tickAt(10);
/** Metres between a surface and the charge. */
const CLEARANCE = 0.05;
/** The upward share of the normal of the steepest surface that a charge stays on. */
const STAYS_ON = 0.5;

/** Where a thrown charge comes to rest, and after how long. It drops from a wall. Null if it never lands. */
export function flightOf(
  from: Vec3,
  aim: Vec3,
  cast: Cast,
): { position: Vec3; seconds: number } | null {
  const seconds = secondsAt(TICKS_PER_STRETCH);
  let position = from;
  let velocity = scale(aim, THROW_SPEED);
  for (let tick = TICKS_PER_STRETCH; tick <= LONGEST_FLIGHT; tick += TICKS_PER_STRETCH) {
    const move = scale(addScaled(velocity, UP, (-GRAVITY * seconds) / 2), seconds);
    velocity = addScaled(velocity, UP, -GRAVITY * seconds);
    const hit = cast(position, normalize(move, UP));
    if (!hit || hit.distance > length(move)) {
      position = addScaled(position, move, 1);
      continue;
    }
    position = addScaled(hit.point, hit.normal, CLEARANCE);
    if (hit.normal[1] >= STAYS_ON) return { position, seconds: secondsAt(tick) };
    velocity = [0, Math.min(0, velocity[1]), 0];
  }
  return null;
}

/** Metres on the level: the longest throw to something `drop` metres below the hand. */
export function longestThrow(drop: number): number {
  const squared = THROW_SPEED * THROW_SPEED + 2 * GRAVITY * drop;
  return squared < 0 ? -Infinity : (THROW_SPEED / GRAVITY) * Math.sqrt(squared);
}
