import { expand, overlap, unionOf, type Bounds } from '../../../geometry/bounds';
import type { Body } from './body';

/** Metres within which two bodies may be touching. */
const NEAR = 0.1;

/**
 * The bodies that have stalled, and that no chain of contacts or joints may tie to one that has not.
 * A heap must sleep whole: the engine stops solving the contacts of a body put to sleep alone, which
 * then sinks into the heap and bursts out of it.
 */
export function stalledHeaps<Each extends Body>(
  bodies: readonly Each[],
  hasStalled: (body: Each) => boolean,
): Each[] {
  const restless = bodies.filter((body) => !hasStalled(body));
  const boundsOf = ({ members }: Each): Bounds =>
    unionOf([...members.keys()].map(({ bounds }) => bounds));
  const stalled = new Map(bodies.filter(hasStalled).map((body) => [body, boundsOf(body)]));
  for (const body of restless) {
    const reach = expand(boundsOf(body), NEAR);
    for (const [other, bounds] of stalled) {
      if (!overlap(reach, bounds) && !(body.joints > 0 && other.joints > 0)) continue;
      stalled.delete(other);
      restless.push(other);
    }
  }
  return [...stalled.keys()];
}
