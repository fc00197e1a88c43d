export const TICKS_PER_SECOND = 60;
export const SECONDS_PER_TICK = 1 / TICKS_PER_SECOND;
/** m/s². */
export const GRAVITY = 9.8;

export function tickAt(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export function secondsAt(tick: number): number {
  return tick / TICKS_PER_SECOND;
}
