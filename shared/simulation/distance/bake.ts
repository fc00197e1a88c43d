import { HUGE } from '../../project/schema/fields';
import { RapierPhysics } from '../physics/rapier/rapierPhysics';
import { Rules } from '../rules/rules';
import { tickAt } from '../state/clock';
import { RunState } from '../state/runState';
import type { IsolatedBuilding } from './isolate';
import { TICKS_PER_SAMPLE, type Track } from './track';

/** A track for each part that fell, by its place among its building's parts. */
export type Bake = ReadonlyMap<number, Track>;

/** From the moment of compromise. */
const LONGEST_TICKS = tickAt(15);
/** A collapse is over once nothing has moved for this long. */
const QUIET_TICKS = tickAt(1);
const MOST_CACHED_BYTES = 64e6;

/** Least recently used first. A bake depends only on its key, so this never changes a run. */
const cache = new Map<string, { bake: Bake; bytes: number }>();

/** Destroys the victims one by one until the building is compromised, and records its fall. */
function record({ project, victims }: IsolatedBuilding): Bake {
  const state = new RunState(project, 1);
  const [rules, physics] = [new Rules(state), new RapierPhysics(state)];
  const { log, town } = state;
  const samples = town.parts.map((): number[] => []);
  let lastMoved: number;
  const advance = (): void => {
    for (let i = 0; i < TICKS_PER_SAMPLE; i++, log.tick++) {
      const readings = physics.step(rules.decide([]));
      rules.observe(readings);
      if (readings.moves.length > 0) lastMoved = log.tick;
    }
    for (const { index, body, position, rotation } of town.parts) {
      if (body) samples[index].push(...position, ...rotation);
    }
  };
  try {
    for (const part of victims) {
      rules.schedule({ at: 0, type: 'damage', part, amount: HUGE });
      advance();
      if (town.buildings[0].compromised) break;
    }
    const start = (lastMoved = log.tick);
    while (log.tick - start < LONGEST_TICKS && log.tick - lastMoved < QUIET_TICKS) advance();
  } finally {
    physics.dispose();
  }
  const fallen = town.parts.filter(({ index }) => samples[index].length > 0);
  return new Map(
    fallen.map(({ index, body }) => [
      index,
      { samples: new Float32Array(samples[index]), cutShort: body === null },
    ]),
  );
}

export function bakeOf(alone: IsolatedBuilding): Bake {
  const bake = cache.get(alone.key)?.bake ?? record(alone);
  const bytes = [...bake.values()].reduce(
    (sum, { samples }) => sum + samples.byteLength,
    alone.key.length,
  );
  cache.delete(alone.key);
  cache.set(alone.key, { bake, bytes });
  let total = [...cache.values()].reduce((sum, entry) => sum + entry.bytes, 0);
  for (const [key, entry] of cache) {
    if (total <= MOST_CACHED_BYTES) break;
    cache.delete(key);
    total -= entry.bytes;
  }
  return bake;
}
