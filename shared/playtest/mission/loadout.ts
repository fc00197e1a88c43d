import { tidy } from '../../geometry/exactMath';
import type { Action } from '../../project/schema';
import type { Loadout } from '../../project/schema/mission';
import { costOf, type Supply } from './actions';

export const SUPPLIES: readonly Supply[] = ['sticks', 'shots', 'matches', 'oil', 'water'];

/** Infinity where the loadout sets no limit. */
export function supplyLeft(loadout: Loadout, supply: Supply, actions: readonly Action[]): number {
  const carried = loadout[supply];
  if (carried === undefined) return Infinity;
  const costs = actions.map(costOf).map((cost) => (cost?.supply === supply ? cost.amount : 0));
  return Math.max(0, tidy(costs.reduce((left, cost) => left - cost, carried)));
}

/** As much of the action as is left after the earlier ones; null if that is nothing. */
export function rationed(
  action: Action,
  loadout: Loadout,
  earlier: readonly Action[],
): Action | null {
  const cost = costOf(action);
  if (!cost) return action;
  const left = supplyLeft(loadout, cost.supply, earlier);
  if (cost.amount <= left) return action;
  return left > 0 && cost.field ? { ...action, [cost.field]: left } : null;
}
