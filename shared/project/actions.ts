import { counted } from './names';
import { nameIn, type Project } from './project';
import type { Action, ActionOf } from './schema';
import type { Loadout } from './schema/mission';

export type Supply = keyof Loadout;

/** What a playtest knows about one type of action. */
interface ActionTraits<Of extends Action> {
  /** As in "charge 2". */
  readonly noun: string;
  /** What happened, for the event log. */
  describe(action: Of, project: Project): string;
  /** What it takes from the loadout: the amount in its `field`, or else one. Left out, it is free. */
  readonly cost?: { readonly supply: Supply; readonly field?: keyof Of };
  /** True if a less exact player would misplace it. */
  readonly placedByHand?: boolean;
}

const ACTION_TRAITS: { readonly [Type in Action['type']]: ActionTraits<ActionOf<Type>> } = {
  dynamite: {
    noun: 'charge',
    describe: ({ sticks }) => `${counted(sticks, 'stick')} of dynamite went off`,
    cost: { supply: 'sticks', field: 'sticks' },
    placedByHand: true,
  },
  shot: { noun: 'shot', describe: () => 'A shot was fired', cost: { supply: 'shots' } },
  shotgun: {
    noun: 'shotgun blast',
    describe: () => 'A shotgun was fired',
    cost: { supply: 'shots' },
  },
  stray: {
    noun: 'stray fire',
    describe: ({ shots, building }, project) =>
      `${counted(shots, 'stray shot')} flew at ${nameIn(project, 'buildings', building)}`,
  },
  ignite: {
    noun: 'torch',
    describe: () => 'A torch was lit',
    cost: { supply: 'matches' },
    placedByHand: true,
  },
  water: {
    noun: 'bucket',
    describe: ({ litres }) => `${counted(litres, 'litre')} of water went down`,
    cost: { supply: 'water', field: 'litres' },
  },
  oil: {
    noun: 'oil trail',
    describe: ({ litres }) => `${counted(litres, 'litre')} of oil went down`,
    cost: { supply: 'oil', field: 'litres' },
  },
  damage: {
    noun: 'blow',
    describe: ({ part, amount }, project) =>
      `${nameIn(project, 'parts', part)} took ${amount} damage`,
  },
  open: {
    noun: 'opening',
    describe: ({ part }, project) => `${nameIn(project, 'parts', part)} was opened`,
  },
  close: {
    noun: 'closing',
    describe: ({ part }, project) => `${nameIn(project, 'parts', part)} was closed`,
  },
  wind: { noun: 'wind change', describe: () => 'The wind changed' },
  viewpoint: { noun: 'viewpoint', describe: () => 'The viewpoint moved' },
};

export function actionNoun(type: Action['type']): string {
  return ACTION_TRAITS[type].noun;
}

export function isPlacedByHand({ type }: Action): boolean {
  return ACTION_TRAITS[type].placedByHand === true;
}

export function describeAction(project: Project, action: Action): string {
  return (ACTION_TRAITS[action.type] as ActionTraits<Action>).describe(action, project);
}

/** Null for an action that is free. `field` names the action's field that holds the amount. */
export function costOf(action: Action): { supply: Supply; amount: number; field?: string } | null {
  const { cost } = ACTION_TRAITS[action.type];
  return cost ? { ...cost, amount: cost.field ? Reflect.get(action, cost.field) : 1 } : null;
}
