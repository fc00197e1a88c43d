import { clamp } from '../../../geometry/exactMath';
import { addScaled, distance, dot, subtract, type Vec3 } from '../../../geometry/vec3';
import { LIMITS } from '../../../project/schema/limits';
import type { SimEvent } from '../../state/events';
import { unitDirection } from '../../state/unitDirection';

export type Segment = readonly [Vec3, Vec3];

/** From the muzzle to where the bullet stopped; null for any other event. */
export function bulletPathOf(event: SimEvent): Segment | null {
  if (event.type === 'shot_landed') return [event.origin, event.hit];
  if (event.type !== 'action' || event.action.type !== 'shot') return null;
  const { origin, direction } = event.action;
  return [origin, event.hit ?? addScaled(origin, unitDirection(direction), 4 * LIMITS.coordinate)];
}

function nearestOn([from, to]: Segment, point: Vec3): Vec3 {
  const run = subtract(to, from);
  const share = dot(run, run) > 0 ? dot(subtract(point, from), run) / dot(run, run) : 0;
  return addScaled(from, run, clamp(share, 0, 1));
}

/** Metres. */
export function gapBetweenSegments(first: Segment, second: Segment): number {
  const [u, v] = [subtract(first[1], first[0]), subtract(second[1], second[0])];
  const offset = subtract(first[0], second[0]);
  const skew = dot(u, u) * dot(v, v) - dot(u, v) * dot(u, v);
  const share = skew > 0 ? (dot(u, v) * dot(v, offset) - dot(v, v) * dot(u, offset)) / skew : 0;
  const onSecond = nearestOn(second, addScaled(first[0], u, clamp(share, 0, 1)));
  return distance(nearestOn(first, onSecond), onSecond);
}
