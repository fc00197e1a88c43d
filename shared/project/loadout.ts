import { tidy } from '../geometry/exactMath';
import type { Action } from './schema';
import type { Loadout } from './schema/mission';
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

/** Such as "uses 4 sticks, and the loadout has 1"; null if the loadout covers the actions. */
export function overspending(loadout: Loadout, actions: readonly Action[]): string | null {
  const costs = actions.map(costOf);
  for (const supply of SUPPLIES) {
    const used = tidy(
      costs.reduce((sum, cost) => sum + (cost?.supply === supply ? cost.amount : 0), 0),
    );
    const amount =
      supply === 'oil' || supply === 'water'
        ? `${used} L of ${supply}`
        : `${used} ${used === 1 ? supply.replace(/e?s$/, '') : supply}`;
    if (used > (loadout[supply] ?? Infinity))
      return `uses ${amount}, and the loadout has ${loadout[supply]}`;
  }
  return null;
}
