import { boundsOfPoints, type Bounds } from './bounds';
import type { Contact } from './contactPatch';
import type { Hull } from './hull';
import { toLocal, toWorld } from './pose';
import { combine, inverse, rotate } from './quat';
import type { Solid } from './solid';
import { AXES, length, lerp, mapVec3, scale, type Vec3 } from './vec3';

/** The cosine above which two axes are the same. */
const SQUARE = 1 - 1e-14;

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
  const halfA = halfSizeOf(a.hull);
  const halfB = halfSizeOf(b.hull);
  if (!halfA || !halfB) return null;
  const turn = combine(inverse(a.rotation), b.rotation);
  let x = 0;
  let y = 0;
  let z = 0;
  for (let axis = 0; axis < 3; axis++) {
    const direction = rotate(turn, AXES[axis]);
    if (Math.abs(direction[0]) > SQUARE) x = halfB[axis];
    else if (Math.abs(direction[1]) > SQUARE) y = halfB[axis];
    else if (Math.abs(direction[2]) > SQUARE) z = halfB[axis];
    else return null;
  }
  const offset = toLocal(a, b.position);
  return {
    offset,
    gaps: [
      Math.abs(offset[0]) - halfA[0] - x,
      Math.abs(offset[1]) - halfA[1] - y,
      Math.abs(offset[2]) - halfA[2] - z,
    ],
    min: [
      Math.max(-halfA[0], offset[0] - x),
      Math.max(-halfA[1], offset[1] - y),
      Math.max(-halfA[2], offset[2] - z),
    ],
    max: [
      Math.min(halfA[0], offset[0] + x),
      Math.min(halfA[1], offset[1] + y),
      Math.min(halfA[2], offset[2] + z),
    ],
  };
}

export function gapOfSpan({ gaps }: SharedSpan): number {
  const widest = Math.max(gaps[0], gaps[1], gaps[2]);
  return widest <= 0 ? widest : length(mapVec3(gaps, (gap) => Math.max(0, gap)));
}

export function contactOfSpan(a: Solid, span: SharedSpan): Contact {
  const { gaps, min, max, offset } = span;
  const axis = gaps.indexOf(Math.max(gaps[0], gaps[1], gaps[2]));
  const u = (axis + 1) % 3;
  const v = (axis + 2) % 3;
  const sign = offset[axis] < 0 ? -1 : 1;
  const middle = lerp(min, max, 0.5);
  const halfU = Math.max(0, max[u] - middle[u]);
  const halfV = Math.max(0, max[v] - middle[v]);
  const corner = (alongU: number, alongV: number): Vec3 => {
    const local: [number, number, number] = [middle[0], middle[1], middle[2]];
    local[u] += halfU * alongU;
    local[v] += halfV * alongV * sign;
    return toWorld(a, local);
  };
  return {
    normal: rotate(a.rotation, scale(AXES[axis], sign)),
    gap: gapOfSpan(span),
    patch: [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)],
    area: 4 * halfU * halfV,
    centre: toWorld(a, middle),
  };
}
