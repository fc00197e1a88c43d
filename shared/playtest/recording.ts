import { PART_FIELD, PART_STRIDE, type Frame } from '../simulation';
import type { MissionStatus } from './mission/referee';

/** What the window shows at one tick. */
export interface Moment {
  readonly frame: Frame;
  readonly mission: MissionStatus;
}

export const RECORDING_CAP_BYTES = 256 * 1024 * 1024;
/** A rough allowance for a moment's plain objects, and for each of its buildings. */
const MOMENT_BYTES = 1024;
const BUILDING_BYTES = 64;
/** Thinning leaves this share of the cap in use, so that it is seldom needed. */
const THINNED_SHARE = 0.75;

/** The typed arrays in a frame and in its plain objects, whatever fields it has. */
export function arraysIn(value: object): ArrayBufferView[] {
  return Object.values(value).flatMap((field: unknown) => {
    if (ArrayBuffer.isView(field)) return [field];
    return typeof field === 'object' && field && !Array.isArray(field) ? arraysIn(field) : [];
  });
}

function bytesOf({ frame }: Moment): number {
  const plain = MOMENT_BYTES + BUILDING_BYTES * frame.buildings.length;
  const arrays = [frame, ...frame.loads].flatMap(arraysIn);
  return arrays.reduce((sum, array) => sum + array.byteLength, plain);
}

function partsChangedIn(moments: readonly Moment[]): Set<number> {
  const changed = new Set<number>();
  for (const { frame } of moments) {
    for (let at = PART_FIELD.index; at < frame.parts.length; at += PART_STRIDE) {
      changed.add(frame.parts[at]);
    }
  }
  return changed;
}

/** The latest row for each wanted part, up to the moment at `last`. It empties `wanted`. */
function latestRows(moments: readonly Moment[], last: number, wanted: Set<number>): Float32Array {
  const rows = new Float32Array(wanted.size * PART_STRIDE);
  for (let index = last; index >= 0 && wanted.size > 0; index--) {
    const { parts } = moments[index].frame;
    for (let at = 0; at < parts.length; at += PART_STRIDE) {
      if (!wanted.delete(parts[at + PART_FIELD.index])) continue;
      rows.set(parts.subarray(at, at + PART_STRIDE), wanted.size * PART_STRIDE);
    }
  }
  return rows;
}

/** The last of the moments, carrying the changed parts, the loads and the events of them all. */
function merged(moments: readonly Moment[]): Moment {
  const last = moments[moments.length - 1];
  if (moments.length === 1) return last;
  const parts = latestRows(moments, moments.length - 1, partsChangedIn(moments));
  const events = moments.flatMap(({ frame }) => frame.events);
  const snapshots = moments.flatMap(({ frame }) => frame.loads);
  const loads = [...new Map(snapshots.map((one) => [one.building, one])).values()];
  return { ...last, frame: { ...last.frame, parts, events, loads } };
}

/** A run's frames, for scrubbing. At its cap it keeps fewer frames a second, never fewer seconds. */
export class Recording {
  bytes = 0;
  /** The fewest ticks between the frames that the last thinning kept; 1 if there has been none. */
  spacing = 1;
  private moments: Moment[] = [];

  constructor(private readonly capBytes = RECORDING_CAP_BYTES) {}

  add(moment: Moment): void {
    this.moments.push(moment);
    this.bytes += bytesOf(moment);
    if (this.bytes <= this.capBytes) return;
    this.thin();
    while (this.bytes > this.capBytes * THINNED_SHARE && this.moments.length > 2) {
      this.spacing *= 2;
      this.thin();
    }
  }

  /** The tick of the recorded frame that is `steps` on from the one shown for `tick`. */
  tickNear(tick: number, steps = 0): number {
    const index = Math.max(0, Math.min(this.moments.length - 1, this.indexAt(tick) + steps));
    return this.moments[index].frame.tick;
  }

  /**
   * The moment at or before `toTick`, for a viewer that shows `fromTick` (−1 for nothing). It has
   * the parts that differ between the two and, going forward, the events between them.
   */
  seek(fromTick: number, toTick: number): Moment {
    const from = this.indexAt(fromTick);
    const to = Math.max(0, this.indexAt(toTick));
    if (to > from) return merged(this.moments.slice(from + 1, to + 1));
    // One further, since thinning may have merged the viewer's frame into the next.
    const parts = latestRows(
      this.moments,
      to,
      partsChangedIn(this.moments.slice(to + 1, from + 2)),
    );
    const moment = this.moments[to];
    return { ...moment, frame: { ...moment.frame, parts, events: [] } };
  }

  /** Of the last moment at or before the tick; −1 if there is none. */
  private indexAt(tick: number): number {
    let [low, high] = [0, this.moments.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.moments[middle].frame.tick <= tick) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  private thin(): void {
    const [first, ...rest] = this.moments;
    const kept = [first];
    let start = 0;
    rest.forEach(({ frame }, i) => {
      const gap = frame.tick - kept[kept.length - 1].frame.tick;
      if (gap < this.spacing && i < rest.length - 1) return;
      kept.push(merged(rest.slice(start, i + 1)));
      start = i + 1;
    });
    this.moments = kept;
    this.bytes = kept.reduce((sum, moment) => sum + bytesOf(moment), 0);
  }
}
