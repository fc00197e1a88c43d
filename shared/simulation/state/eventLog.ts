import type { Cause, EventDetail, SimEvent } from './events';

/** The run's clock and everything that has happened. An event's id is its place in the list. */
export class EventLog {
  readonly events: SimEvent[] = [];
  /** The tick being run; between ticks, how many have run. */
  tick = 0;

  emit(detail: EventDetail, cause: Cause): number {
    const id = this.events.length;
    this.events.push({ id, tick: this.tick, ...detail, cause });
    return id;
  }
}
