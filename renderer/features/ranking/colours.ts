import { isEditing, type Editor, type Tint } from '../../editor';
import { remembered } from '../../ui';
import { GHOSTED, overlayState } from '../markup';
import { rankingState, type Ranking } from './ranking';

export type Measure = 'carried' | 'critical';

/** By the least share of the highest value that each takes in. It reads without telling red from green. */
export const STEPS = [
  { from: 0.7, color: '#fff06a' },
  { from: 0.5, color: '#fb8f3c' },
  { from: 0.3, color: '#c8478f' },
  { from: 0.15, color: '#5a48c0' },
].map(({ from, color }) => ({ from, tint: { color, strength: 0.9, opacity: 1 } satisfies Tint }));

export function tintFor(value: number, highest: number): Tint {
  return STEPS.find(({ from }) => value > 0 && value >= from * highest)?.tint ?? GHOSTED;
}

/** Newtons carried, or kilograms lost without it, by part. */
export function valuesOf({ carried, losses }: Ranking, measure: Measure): Map<string, number> {
  const parts = [...(carried ?? [])];
  return new Map(
    measure === 'carried' ? parts : parts.map(([id]) => [id, losses.get(id)?.kilograms ?? 0]),
  );
}

export function highestOf(values: ReadonlyMap<string, number>): number {
  return [...values.values()].reduce((a, b) => Math.max(a, b), 0);
}

export function shownMeasure(editor: Editor): Measure | null {
  const { overlay } = overlayState(editor).state;
  return isEditing(editor) && (overlay === 'carried' || overlay === 'critical') ? overlay : null;
}

const tintsFor = remembered((ranking: Ranking, measure: Measure) => {
  const values = valuesOf(ranking, measure);
  const highest = highestOf(values);
  return new Map([...values].map(([id, value]) => [id, tintFor(value, highest)]));
});

export function rankingTints(editor: Editor): ReadonlyMap<string, Tint> | null {
  const measure = shownMeasure(editor);
  return measure && tintsFor(rankingState(editor).state, measure);
}
