import type { Body } from './body';

/**
 * The stalled bodies that no chain of contacts joins to one that is still going somewhere. A board
 * trembling under a beam would otherwise keep its heap awake for ever.
 */
export function stalledHeaps(
  awake: ReadonlySet<Body>,
  neighboursOf: (body: Body) => readonly Body[],
): Body[] {
  const restless = new Set([...awake].filter((body) => !body.stalled));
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
    for (const body of heap) {
      judged.add(body);
      if (disturbed) restless.add(body);
      else sleepers.push(body);
    }
  }
  return sleepers;
}
