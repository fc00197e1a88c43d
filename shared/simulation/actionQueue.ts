import type { Action } from '../project/schema';
import { secondsAt, tickAt } from './clock';

/** Actions by the tick they are due in. Those in one tick run in the order they were given. */
export class ActionQueue {
  private readonly byTick = new Map<number, Action[]>();

  /** A late action is given the time at which it really runs, so that it can be replayed. */
  add(action: Action, nextTick: number): void {
    const onTime = tickAt(action.at) >= nextTick ? action : { ...action, at: secondsAt(nextTick) };
    const tick = tickAt(onTime.at);
    const due = this.byTick.get(tick);
    if (due) due.push(onTime);
    else this.byTick.set(tick, [onTime]);
  }

  take(tick: number): readonly Action[] {
    const due = this.byTick.get(tick) ?? [];
    this.byTick.delete(tick);
    return due;
  }
}
