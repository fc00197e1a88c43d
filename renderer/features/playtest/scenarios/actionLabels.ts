import { actionNoun } from '../../../../shared/project/actions';
import type { Action } from '../../../../shared/project/schema';
import { tickAt } from '../../../../shared/simulation';
import { capitalised } from '../../../ui';

/** "Charge 2" for each action, numbered in the order that they happen, as a part's story does. */
export function actionLabels(actions: readonly Action[]): string[] {
  const counts = new Map<Action['type'], number>();
  const labels: string[] = [];
  const inOrder = [...actions.entries()].sort(([, a], [, b]) => tickAt(a.at) - tickAt(b.at));
  for (const [index, { type }] of inOrder) {
    const number = (counts.get(type) ?? 0) + 1;
    counts.set(type, number);
    labels[index] = `${capitalised(actionNoun(type))} ${number}`;
  }
  return labels;
}
