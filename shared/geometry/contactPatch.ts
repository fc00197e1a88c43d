import {
  addScaled,
  cross,
  dot,
  length,
  lerp,
  mean,
  normalize,
  scale,
  subtract,
  UP,
  ZERO,
  type Vec3,
} from './vec3';

export type Edge = readonly [Vec3, Vec3];

/** Where two solids meet. Solids that meet only along an edge or at a corner have no area. */
export interface Contact {
  /** Unit, from the first solid toward the second. */
  readonly normal: Vec3;
  /** Metres along the normal. Negative when they overlap: the least move that parts them. */
  readonly gap: number;
  /** A convex polygon in the world, midway between the solids, anticlockwise about the normal. */
  readonly patch: readonly Vec3[];
  /** m². Where a compound touches in several places, it is less than the patch's. */
  readonly area: number;
  readonly centre: Vec3;
}

/** Metres. Rounding errors stay below this, even at the edge of the world. */
export const ROUNDING = 1e-9;

/** Positive when `point` is to the left of the line from `start` to `end`, seen down the normal. */
function side(normal: Vec3, start: Vec3, end: Vec3, point: Vec3): number {
  return dot(cross(subtract(end, start), subtract(point, start)), normal);
}

/** The corners of the piece of a hull that lies at or beyond `offset` along `direction`. */
export function cornersBeyond(edges: readonly Edge[], direction: Vec3, offset: number): Vec3[] {
  const corners = new Set<Vec3>();
  for (const [start, end] of edges) {
    const [from, to] = [dot(direction, start) - offset, dot(direction, end) - offset];
    if (from >= 0) corners.add(start);
    if (to >= 0) corners.add(end);
    if (from * to < 0) corners.add(lerp(start, end, from / (from - to)));
  }
  return [...corners];
}

/** The convex outline of the points' shadow on the plane dot(normal, point) = offset. */
export function outlineOn(points: readonly Vec3[], normal: Vec3, offset: number): Vec3[] {
  const across = normalize(cross(normal, Math.abs(normal[1]) < 0.9 ? UP : [1, 0, 0]));
  const along = cross(normal, across);
  const order = (a: Vec3, b: Vec3): number => {
    const step = subtract(a, b);
    return Math.abs(dot(step, across)) > ROUNDING ? dot(step, across) : dot(step, along);
  };
  const shadow = points.map((p) => addScaled(p, normal, offset - dot(normal, p))).sort(order);
  const halfOutline = (sorted: readonly Vec3[]): Vec3[] => {
    const chain: Vec3[] = [];
    const turnsLeftTo = (point: Vec3): boolean =>
      side(normal, chain[chain.length - 2], chain[chain.length - 1], point) > ROUNDING;
    for (const point of sorted) {
      while (chain.length >= 2 && !turnsLeftTo(point)) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  return [...halfOutline(shadow), ...halfOutline(shadow.toReversed())];
}

/** What two outlines in one plane have in common; empty unless both enclose something. */
export function sharedOutline(first: Vec3[], second: Vec3[], normal: Vec3): Vec3[] {
  if (first.length < 3 || second.length < 3) return [];
  return second.reduce((outline, start, i) => {
    const end = second[(i + 1) % second.length];
    return outline.flatMap((corner, j) => {
      const next = outline[(j + 1) % outline.length];
      const [from, to] = [side(normal, start, end, corner), side(normal, start, end, next)];
      const kept = from >= -ROUNDING ? [corner] : [];
      const crosses = Math.min(from, to) < -ROUNDING && Math.max(from, to) > ROUNDING;
      return crosses ? [...kept, lerp(corner, next, from / (from - to))] : kept;
    });
  }, first);
}

export function areaAndCentre(patch: readonly Vec3[]): Pick<Contact, 'area' | 'centre'> {
  let area = 0;
  let moment = ZERO;
  for (let i = 2; i < patch.length; i++) {
    const triangle = [patch[0], patch[i - 1], patch[i]];
    const piece = length(cross(subtract(patch[i - 1], patch[0]), subtract(patch[i], patch[0]))) / 2;
    area += piece;
    moment = addScaled(moment, mean(triangle), piece);
  }
  return area > ROUNDING
    ? { area, centre: scale(moment, 1 / area) }
    : { area: 0, centre: mean(patch) };
}
