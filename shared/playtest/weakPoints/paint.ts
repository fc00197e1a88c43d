import type { WeakPoints } from './search';

/** From the least that a stick achieves to the most. It reads without telling red from green. */
export const PAINT_COLORS = ['#2b3a8f', '#6a3fa8', '#b5479b', '#ea6a62', '#fba63c', '#fff06a'];

export function bestShare(paint: WeakPoints['paint']): number {
  return [...paint.values()].reduce((most, share) => Math.max(most, share), 0);
}

/** Each part's place in PAINT_COLORS, whose last is for the best spot that there is. */
export function paintLevels(paint: WeakPoints['paint']): Map<string, number> {
  const best = bestShare(paint) || 1;
  return new Map(
    [...paint].map(([id, share]) => [id, Math.round((share / best) * (PAINT_COLORS.length - 1))]),
  );
}
