import { canOpen } from '../../project/derived';
import type { Action, ActionOf } from '../../project/schema';
import type { FireAction } from '../state/changes';
import { tickAt } from '../state/clock';
import type { Cause } from '../state/events';
import type { SimPart } from '../state/parts';
import { Random } from '../state/random';
import type { RunState } from '../state/runState';
import { pelletAims, strayAim } from './weapons/scatter';
import { traceShot, type Aim } from './weapons/shot';
import type { Weapons } from './weapons/weapons';

/** One step of an action, and what it acts on. */
export interface Turn {
  readonly state: RunState;
  readonly weapons: Weapons;
  /** From 0. */
  readonly step: number;
  /** Logs the action, if no earlier step has, and gives that event. */
  begin(detail?: { hit: ActionOf<'shot'>['origin'] }): Cause;
  /** Opens or closes a part once the tick's weapons have been judged. */
  swing(part: SimPart, open: boolean): void;
}

/** All that the simulation knows of one type of action. */
interface ActionRule<Given extends Action> {
  /** Ticks from its start to each of its steps. Left out, it has one step. */
  delays?(action: Given): number[];
  /** The id of the part that it needs. */
  part?(action: Given): string;
  perform(action: Given, turn: Turn): void;
}

/** Named by the action itself, so that other events and actions never change where it scatters. */
function scatterOf({ state, step }: Turn, type: string, target = ''): Random {
  return new Random(state.seed, `${type}/${target}/${state.log.tick}/${step}`);
}

/** One of the many bullets of a single action, which is its `cause`. */
function fireBullet({ state, weapons }: Turn, aim: Aim, damage: number, cause: Cause): void {
  const end = traceShot(aim, state.parts, state.terrain);
  if (!end) return;
  state.log.emit({ type: 'shot_landed', origin: aim.origin, hit: end.point }, cause);
  weapons.landBullet(end, damage, cause);
}

const leftToFire: ActionRule<FireAction> = {
  perform: (action, { state, begin }) =>
    void state.changes.push({ type: 'fire_action', action, cause: begin() }),
};

const swinging: ActionRule<ActionOf<'open' | 'close'>> = {
  part: ({ part }) => part,
  perform({ type, part: id }, { state, begin, swing }) {
    begin();
    const part = state.partNamed(id);
    if (canOpen(part.authored)) swing(part, type === 'open');
  },
};

const ACTION_RULES: { readonly [Type in Action['type']]: ActionRule<ActionOf<Type>> } = {
  damage: {
    part: ({ part }) => part,
    perform: ({ part, amount }, { state, weapons, begin }) =>
      weapons.harm(state.partNamed(part), amount, begin()),
  },
  dynamite: { perform: (charge, { weapons, begin }) => weapons.detonate(charge, begin()) },
  shot: {
    perform(aim, { state, weapons, begin }) {
      const end = traceShot(aim, state.parts, state.terrain);
      const cause = begin(end ? { hit: end.point } : undefined);
      if (end) weapons.landBullet(end, state.gameplay.shotDamage, cause);
    },
  },
  shotgun: {
    perform(action, turn) {
      const cause = turn.begin();
      for (const aim of pelletAims(action, scatterOf(turn, action.type))) {
        fireBullet(turn, aim, turn.state.gameplay.pelletDamage, cause);
      }
    },
  },
  stray: {
    delays: ({ shots, duration }) =>
      Array.from({ length: shots }, (_, shot) => tickAt((duration * shot) / shots)),
    perform({ type, building: id }, turn) {
      const { town, gameplay } = turn.state;
      const cause = turn.begin();
      const building = town.buildings.find(({ authored }) => authored.id === id);
      const targets = building?.parts.filter((part) => part.state !== 'destroyed') ?? [];
      if (!building || targets.length === 0) return;
      const centres = targets.map((part) => part.position);
      const aim = strayAim(building.bounds, centres, scatterOf(turn, type, id), turn.state.terrain);
      fireBullet(turn, aim, gameplay.shotDamage, cause);
    },
  },
  ignite: leftToFire,
  water: leftToFire,
  oil: leftToFire,
  wind: leftToFire,
  open: swinging,
  close: swinging,
  viewpoint: {
    perform({ position }, { state, begin }) {
      begin();
      state.changes.push({ type: 'viewpoint', position });
    },
  },
};

export function ruleOf(action: Action): ActionRule<Action> {
  return ACTION_RULES[action.type];
}
