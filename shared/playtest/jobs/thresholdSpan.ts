import type { SimEvent } from '../../simulation';

/**
 * A building's threshold decides only the moment at which it is compromised. So every threshold
 * from the integrity at that moment up to the integrity just before gives the very same run.
 */
export interface ThresholdSpan {
  readonly from: number;
  readonly below: number;
}

/** Keeps clear of the simulation's own allowance for rounding. */
const MARGIN = 1e-6;

export function thresholdSpan(events: readonly SimEvent[], building: string): ThresholdSpan {
  let [before, integrity] = [1, 1];
  for (const event of events) {
    if (!('building' in event) || event.building !== building) continue;
    if (event.type === 'integrity_changed') [before, integrity] = [integrity, event.integrity];
    if (event.type === 'structure_compromised') return { from: integrity, below: before };
  }
  return { from: 0, below: integrity };
}

export function isInSpan({ from, below }: ThresholdSpan, threshold: number): boolean {
  return threshold >= from && threshold < below - MARGIN;
}
