import { tidy } from '../../geometry/exactMath';
import type { Action } from '../../project/schema';
import type { Loadout } from '../../project/schema/mission';

export type Supply = keyof Loadout;
export const SUPPLIES: readonly Supply[] = ['sticks', 'shots', 'matches', 'oil', 'water'];

/** What an action takes from the player's loadout. Stray fire, wind and doors cost nothing. */
export function costOf(action: Action): { supply: Supply; amount: number } | null {
  switch (action.type) {
    case 'dynamite':
      return { supply: 'sticks', amount: action.sticks };
    case 'shot':
    case 'shotgun':
      return { supply: 'shots', amount: 1 };
    case 'ignite':
      return { supply: 'matches', amount: 1 };
    case 'oil':
    case 'water':
      return { supply: action.type, amount: action.litres };
    default:
      return null;
  }
}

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
  if (left === 0) return null;
  if (action.type === 'dynamite') return { ...action, sticks: left };
  return action.type === 'oil' || action.type === 'water' ? { ...action, litres: left } : null;
}
