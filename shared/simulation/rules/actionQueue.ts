import type { Action } from '../../project/schema';
import { secondsAt, tickAt } from '../state/clock';
import type { Cause } from '../state/events';
import { ruleOf } from './actions';

/** One step of an action. Stray fire has a step for each shot; every other action has one. */
export interface DueStep {
  readonly action: Action;
  /** From 0. */
  readonly step: number;
  /** Shared by the action's steps. The first puts the action's event here for the rest. */
  readonly begun: { cause: Cause };
}

/** Actions by the tick they are due in. Those in one tick run in the order they were given. */
export class ActionQueue {
  private readonly byTick = new Map<number, DueStep[]>();

  /** A late action is given the time at which it really runs, so that it can be replayed. */
  add(action: Action, nextTick: number): void {
    const onTime = tickAt(action.at) >= nextTick ? action : { ...action, at: secondsAt(nextTick) };
    const begun = { cause: null };
    (ruleOf(onTime).delays?.(onTime) ?? [0]).forEach((delay, index) => {
      const tick = tickAt(onTime.at) + delay;
      const step = { action: onTime, step: index, begun };
      const due = this.byTick.get(tick);
      if (due) due.push(step);
      else this.byTick.set(tick, [step]);
    });
  }

  take(tick: number): readonly DueStep[] {
    const due = this.byTick.get(tick) ?? [];
    this.byTick.delete(tick);
    return due;
  }
}
