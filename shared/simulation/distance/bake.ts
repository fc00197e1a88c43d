import { HUGE } from '../../project/schema/fields';
import { RapierPhysics } from '../physics/rapier/rapierPhysics';
import { Rules } from '../rules/rules';
import { tickAt } from '../state/clock';
import { RunState } from '../state/runState';
import type { IsolatedBuilding } from './isolate';
import { TICKS_PER_SAMPLE, type Track } from './track';

/** From the moment of compromise. */
const LONGEST_TICKS = tickAt(15);
/** A collapse is over once nothing has moved for this long. */
const QUIET_TICKS = tickAt(1);
const MOST_CACHED = 16;

/**
 * One building's fall. It is recorded only as far as it is asked for, so no run stalls on it, and
 * its answers do not depend on how far that is. Ticks count from the building's compromise.
 */
export class Bake {
  /** By each part's place among its building's parts. */
  private readonly tracks = new Map<number, Track>();
  private readonly recording: Generator<number, void>;
  private recorded = -Infinity;

  constructor(alone: IsolatedBuilding) {
    this.recording = this.record(alone);
  }

  /** Undefined if the part has not begun to move by then. */
  trackOf(place: number, ticks: number): Track | undefined {
    this.recordUntil(ticks);
    const track = this.tracks.get(place);
    return track && track.since <= ticks ? track : undefined;
  }

  recordUntil(ticks: number): void {
    while (this.recorded < ticks) this.recorded = this.recording.next().value ?? Infinity;
  }

  /** Destroys the victims one by one until the building is compromised, and yields as it falls. */
  private *record({ project, victims }: IsolatedBuilding): Generator<number, void> {
    const state = new RunState(project, 1);
    const [rules, physics] = [new Rules(state), new RapierPhysics(state)];
    const { log, town } = state;
    let start = Infinity;
    let lastMoved: number;
    const advance = (): void => {
      for (let i = 0; i < TICKS_PER_SAMPLE; i++, log.tick++) {
        const readings = physics.step(rules.decide([]));
        rules.observe(readings);
        if (readings.moves.length > 0) lastMoved = log.tick;
      }
      for (const { index, body, position, rotation } of town.parts) {
        const since = Math.max(0, log.tick - start);
        if (body && !this.tracks.has(index))
          this.tracks.set(index, { since, samples: [], cutShort: false });
        const track = this.tracks.get(index);
        if (body) track?.samples.push(...position, ...rotation);
        else if (track) track.cutShort = true;
      }
    };
    for (const part of victims) {
      rules.schedule({ at: 0, type: 'damage', part, amount: HUGE });
      advance();
      if (town.buildings[0].compromised) break;
    }
    start = lastMoved = log.tick;
    while (log.tick - start < LONGEST_TICKS && log.tick - lastMoved < QUIET_TICKS) {
      yield log.tick - start;
      advance();
    }
    physics.dispose();
  }
}

/**
 * Least recently used first. A bake depends only on its key, so this never changes a run. The
 * engine frees the world of an unfinished one when that is collected.
 */
const cache = new Map<string, Bake>();

export function bakeOf(alone: IsolatedBuilding): Bake {
  const bake = cache.get(alone.key) ?? new Bake(alone);
  cache.delete(alone.key);
  cache.set(alone.key, bake);
  for (const key of [...cache.keys()].slice(0, -MOST_CACHED)) cache.delete(key);
  return bake;
}
