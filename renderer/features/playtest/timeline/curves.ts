import { buildingOf } from '../../../../shared/playtest/why/whereabouts';
import { secondsAt, type SimEvent } from '../../../../shared/simulation';
import type { RunRecord } from '../../../editor';

type Curve = Pick<RunRecord, 'events' | 'ticks'>;

/** What happened to one building's parts and links, and to it. */
export function eventsAt(
  { project, events }: Pick<RunRecord, 'project' | 'events'>,
  building: string,
): SimEvent[] {
  return events.filter(
    (event) =>
      ('part' in event || 'a' in event || 'building' in event) &&
      buildingOf(project, event) === building,
  );
}

/** The tick from which each integrity holds, in order. */
function changesIn({ events }: Curve, building: string): Map<number, number> {
  const changes = new Map([[0, 1]]);
  for (const event of events) {
    if (event.type === 'integrity_changed' && event.building === building) {
      changes.set(event.tick, event.integrity);
    }
  }
  return changes;
}

/** Shared times in seconds, then each run's integrity in percent; null once a run has ended. */
export function integrityCurves(
  runs: readonly (Curve | null)[],
  building: string,
): [number[], ...(number | null)[][]] {
  const changes = runs.map((run) => run && changesIn(run, building));
  const everyTick = runs.flatMap((run, i) =>
    run ? [...(changes[i]?.keys() ?? []), run.ticks] : [],
  );
  const ticks = [...new Set([0, ...everyTick])].sort((a, b) => a - b);
  const curves = runs.map((run, i) => {
    let integrity = 1;
    return ticks.map((tick) => {
      integrity = changes[i]?.get(tick) ?? integrity;
      return run && tick <= run.ticks ? integrity * 100 : null;
    });
  });
  return [ticks.map(secondsAt), ...curves];
}
