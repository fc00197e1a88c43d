import { expect, it } from 'vitest';
import type { SimEvent } from '../../../../shared/simulation';
import { integrityCurves } from './curves';

function change(tick: number, integrity: number, building = 'b'): SimEvent {
  return { id: 0, cause: null, type: 'integrity_changed', tick, integrity, building };
}

it("two runs share one time axis, and each curve has only its building's changes and ends with its run", () => {
  const previous = { ticks: 60, events: [change(30, 0.5), change(45, 0, 'other')] };
  const latest = { ticks: 120, events: [change(90, 0.25)] };
  expect(integrityCurves([previous, latest, null], 'b')).toEqual([
    [0, 0.5, 1, 1.5, 2],
    [100, 50, 50, null, null],
    [100, 100, 100, 25, 25],
    [null, null, null, null, null],
  ]);
});
