import type { Project } from '../../../project/project';
import { PART_STATES, type Action } from '../../../project/schema';
import { HUGE } from '../../../project/schema/fields';
import { tickAt } from '../../state/clock';
import { PART_FIELD, PART_STRIDE, type Frame } from '../../run/frame';
import type { IsolatedBuilding } from './isolate';
import { SAMPLE_STRIDE, TICKS_PER_SAMPLE, type Track } from './track';

/** What baking needs of a `Simulation`, which cannot be imported from inside itself. */
export interface Rehearsal {
  schedule(action: Action): void;
  step(): void;
  takeFrame(): Frame;
  dispose(): void;
}

export type Rehearse = (project: Project) => Rehearsal;

/** A track for each part that fell, by its place among its building's parts. */
export type Bake = ReadonlyMap<number, Track>;

/** From the moment of compromise. */
const LONGEST_TICKS = tickAt(15);
/** A collapse is over once nothing has changed for this long. */
const QUIET_TICKS = tickAt(1);
const MOST_CACHED_BYTES = 64e6;
const LOOSE = PART_STATES.indexOf('loose');

/** Least recently used first. A bake depends only on its key, so this never changes a run. */
const cache = new Map<string, { bake: Bake; bytes: number }>();

class Recorder {
  private readonly tracks = new Map<number, { firstSample: number; values: number[] }>();
  private samples = 0;

  /** A frame has only the parts that changed, so the others are filled in when they next do. */
  add({ parts }: Frame): void {
    for (let at = 0; at < parts.length; at += PART_STRIDE) {
      if (parts[at + PART_FIELD.state] !== LOOSE) continue;
      const index = parts[at + PART_FIELD.index];
      const track = this.tracks.get(index) ?? { firstSample: this.samples, values: [] };
      this.tracks.set(index, track);
      const { firstSample, values } = track;
      while (values.length < (this.samples - firstSample) * SAMPLE_STRIDE) {
        values.push(...values.slice(-SAMPLE_STRIDE));
      }
      values.push(
        ...parts.subarray(at + PART_FIELD.position, at + PART_FIELD.position + 3),
        ...parts.subarray(at + PART_FIELD.rotation, at + PART_FIELD.rotation + 4),
      );
    }
    this.samples++;
  }

  bake(): Bake {
    return new Map(
      [...this.tracks].map(([index, { values }]) => [index, new Float32Array(values)]),
    );
  }
}

/** Destroys the victims one by one until the building is compromised, and records its fall. */
function record({ project, victims }: IsolatedBuilding, rehearse: Rehearse): Bake {
  const rehearsal = rehearse(project);
  const recorder = new Recorder();
  const advance = (): Frame => {
    for (let i = 0; i < TICKS_PER_SAMPLE; i++) rehearsal.step();
    const frame = rehearsal.takeFrame();
    recorder.add(frame);
    return frame;
  };
  try {
    for (const part of victims) {
      rehearsal.schedule({ at: 0, type: 'damage', part, amount: HUGE });
      if (advance().buildings[0].compromised) break;
    }
    let quietTicks = 0;
    for (
      let ticks = 0;
      ticks < LONGEST_TICKS && quietTicks < QUIET_TICKS;
      ticks += TICKS_PER_SAMPLE
    ) {
      quietTicks = advance().parts.length > 0 ? 0 : quietTicks + TICKS_PER_SAMPLE;
    }
  } finally {
    rehearsal.dispose();
  }
  return recorder.bake();
}

export function bakeOf(stage: IsolatedBuilding, rehearse: Rehearse): Bake {
  const bake = cache.get(stage.key)?.bake ?? record(stage, rehearse);
  const bytes = [...bake.values()].reduce((sum, track) => sum + track.byteLength, stage.key.length);
  cache.delete(stage.key);
  cache.set(stage.key, { bake, bytes });
  let total = [...cache.values()].reduce((sum, entry) => sum + entry.bytes, 0);
  for (const [key, entry] of cache) {
    if (total <= MOST_CACHED_BYTES) break;
    cache.delete(key);
    total -= entry.bytes;
  }
  return bake;
}
