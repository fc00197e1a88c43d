import { beforeAll, expect, it } from 'vitest';
import { loadPhysics, PART_STRIDE, Random } from '../simulation';
import { destroy } from '../simulation/testing/runs';
import { MissionRun } from './missionRun';
import { Recording, type Moment } from './recording';
import { bridge, scenarioOf } from './testing/sites';

const TICKS = 120;
const moments: Moment[] = [];
/** Every part's row at each tick, as a viewer that saw every frame has it. */
const truth: Map<number, number[]>[] = [];

function show(rows: Map<number, number[]>, { frame: { parts } }: Moment): Map<number, number[]> {
  for (let at = 0; at < parts.length; at += PART_STRIDE) {
    rows.set(parts[at], [...parts.subarray(at, at + PART_STRIDE)]);
  }
  return rows;
}

beforeAll(async () => {
  await loadPhysics();
  const run = new MissionRun(
    bridge(),
    scenarioOf([destroy('west', 0.2), destroy('east', 0.6), destroy('prop', 1.5)]),
  );
  for (let tick = 0; tick <= TICKS; tick++, run.step()) {
    moments.push({ frame: run.simulation.takeFrame(), mission: run.referee.status() });
    truth.push(show(new Map(truth.at(-1)), moments[tick]));
  }
  run.simulation.dispose();
});

it.each([
  ['with room for every frame', 1e9, false],
  ['thinned to stay under its cap', 30_000, true],
])('a recording %s shows each moment as it was, seeking either way', (_, cap, thinned) => {
  const recording = new Recording(cap);
  for (const moment of moments) {
    recording.add(moment);
    expect(recording.bytes).toBeLessThanOrEqual(cap);
  }
  expect(recording.spacing > 1).toBe(thinned);
  expect([recording.tickNear(0), recording.tickNear(TICKS)]).toEqual([0, TICKS]);
  expect(recording.seek(-1, TICKS).frame.events).toEqual(
    moments.flatMap(({ frame }) => frame.events),
  );
  expect(truth[TICKS]).not.toEqual(truth[0]);

  const random = new Random(1, 'seeking');
  const rows = new Map<number, number[]>();
  for (let seek = 0, shown = -1; seek < 100; seek++) {
    const wanted = random.integer(0, TICKS);
    const moment = recording.seek(shown, wanted);
    shown = moment.frame.tick;
    expect(wanted - shown).toBeLessThan(2 * recording.spacing - (thinned ? 0 : 1));
    expect(show(rows, moment)).toEqual(truth[shown]);
  }
});
