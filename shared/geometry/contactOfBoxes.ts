import { boundsOfPoints, type Bounds } from './bounds';
import type { Contact } from './contactPatch';
import type { Hull } from './hull';
import { toLocal, toWorld } from './pose';
import { combine, inverse, rotate } from './quat';
import type { Solid } from './solid';
import { AXES, length, lerp, mapVec3, scale, type Vec3 } from './vec3';

const halfSizes = new WeakMap<Hull, Vec3 | null>();

/** Null unless the hull is a box about its own origin. */
function halfSizeOf(hull: Hull): Vec3 | null {
  let half = halfSizes.get(hull);
  if (half === undefined) {
    const { max } = boundsOfPoints(hull.vertices);
    const isCorner = (vertex: Vec3): boolean => vertex.every((v, i) => Math.abs(v) === max[i]);
    half = hull.vertices.length === 8 && hull.vertices.every(isCorner) ? max : null;
    halfSizes.set(hull, half);
  }
  return half;
}

/**
 * For two boxes that are square to each other, as most parts of a building are: the span that they
 * share on each of the first one's axes. Where they are apart, its `min` is above its `max`.
 */
export interface SharedSpan extends Bounds {
  /** The second box's centre, in the first one's frame. */
  readonly offset: Vec3;
  /** On each axis; negative is the move that would part them. */
  readonly gaps: Vec3;
}

/** Null for any other pair of solids. */
export function sharedSpan(a: Solid, b: Solid): SharedSpan | null {
  const [halfA, halfB] = [halfSizeOf(a.hull), halfSizeOf(b.hull)];
  if (!halfA || !halfB) return null;
  const turn = combine(inverse(a.rotation), b.rotation);
  const reach: [number, number, number] = [0, 0, 0];
  for (let axis = 0; axis < 3; axis++) {
    const direction = rotate(turn, AXES[axis]);
    const matching = direction.findIndex((component) => Math.abs(component) > 1 - 1e-14);
    if (matching < 0) return null;
    reach[matching] = halfB[axis];
  }
  const offset = toLocal(a, b.position);
  return {
    offset,
    gaps: mapVec3(offset, (centre, axis) => Math.abs(centre) - halfA[axis] - reach[axis]),
    min: mapVec3(offset, (centre, axis) => Math.max(-halfA[axis], centre - reach[axis])),
    max: mapVec3(offset, (centre, axis) => Math.min(halfA[axis], centre + reach[axis])),
  };
}

export function gapOfSpan({ gaps }: SharedSpan): number {
  const widest = Math.max(gaps[0], gaps[1], gaps[2]);
  return widest <= 0 ? widest : length(mapVec3(gaps, (gap) => Math.max(0, gap)));
}

export function contactOfSpan(a: Solid, span: SharedSpan): Contact {
  const { gaps, min, max, offset } = span;
  const axis = gaps.indexOf(Math.max(gaps[0], gaps[1], gaps[2]));
  const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
  const sign = offset[axis] < 0 ? -1 : 1;
  const middle = lerp(min, max, 0.5);
  const half = mapVec3(max, (end, i) => (i === axis ? 0 : Math.max(0, end - middle[i])));
  const corner = (alongU: number, alongV: number): Vec3 =>
    toWorld(
      a,
      mapVec3(middle, (centre, i) => centre + half[i] * (i === u ? alongU : alongV * sign)),
    );
  return {
    normal: rotate(a.rotation, scale(AXES[axis], sign)),
    gap: gapOfSpan(span),
    patch: [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)],
    area: 4 * half[u] * half[v],
    centre: toWorld(a, middle),
  };
}
