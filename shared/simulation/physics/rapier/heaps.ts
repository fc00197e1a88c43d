import type { Body } from './body';

/** The share of a heap that must have stalled. The rest may be creeping. */
const STALLED_SHARE = 0.8;

/**
 * The bodies of each heap that has all but stopped, where a heap is what chains of contacts join.
 * One board that trembles or creeps under a beam would otherwise keep its heap awake for ever.
 */
export function stalledHeaps(
  awake: ReadonlySet<Body>,
  neighboursOf: (body: Body) => readonly Body[],
): Body[] {
  const restless = new Set([...awake].filter((body) => !body.calm));
  const sleepers: Body[] = [];
  const judged = new Set<Body>();
  for (const first of awake) {
    if (restless.has(first) || judged.has(first)) continue;
    const heap = new Set([first]);
    let disturbed = false;
    for (const body of heap) {
      const neighbours = neighboursOf(body).filter((other) => awake.has(other));
      disturbed = neighbours.some((other) => restless.has(other));
      if (disturbed) break;
      for (const other of neighbours) heap.add(other);
    }
    disturbed ||= [...heap].filter((body) => body.stalled).length < STALLED_SHARE * heap.size;
    for (const body of heap) {
      judged.add(body);
      if (disturbed) restless.add(body);
      else sleepers.push(body);
    }
  }
  return sleepers;
}
