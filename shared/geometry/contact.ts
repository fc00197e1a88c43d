import { gapOfBounds } from './bounds';
import { contactOfSpan, gapOfSpan, sharedSpan } from './contactOfBoxes';
import {
  areaAndCentre,
  cornersBeyond,
  outlineOn,
  ROUNDING,
  sharedOutline,
  type Contact,
} from './contactPatch';
import { nearestPair, wireframeOf, type Wireframe } from './contactWireframe';
import { boundsOfSolid, convexSolids, type Solid } from './solid';
import { addScaled, ZERO, cross, distance, dot, length, mean, scale, type Vec3 } from './vec3';

export type { Contact };

interface Separation {
  readonly normal: Vec3;
  readonly gap: number;
  /** How far the first solid reaches along the normal. */
  readonly reach: number;
}

/** Metres by which a later axis must beat an earlier one, so that rounding never picks an edge over a face. */
const CLEARLY = 1e-6;
/** The cosine of the angle within which two contacts face the same way. */
const PARALLEL = 0.95;

function extentAlong(vertices: readonly Vec3[], direction: Vec3): { low: number; high: number } {
  let low = Infinity;
  let high = -Infinity;
  for (let i = 0; i < vertices.length; i++) {
    const height = dot(vertices[i], direction);
    low = Math.min(low, height);
    high = Math.max(high, height);
  }
  return { low, high };
}

function* candidateAxes(a: Wireframe, b: Wireframe): Generator<Vec3> {
  yield* a.faceDirections;
  yield* b.faceDirections;
  for (const edgeA of a.edgeDirections) {
    for (const edgeB of b.edgeDirections) {
      const axis = cross(edgeA, edgeB);
      if (length(axis) > CLEARLY) yield scale(axis, 1 / length(axis));
    }
  }
}

/** The separating-axis test. It stops at the first gap wider than `enough`. */
function widestSeparation(a: Wireframe, b: Wireframe, enough: number, lead = CLEARLY): Separation {
  let widest: Separation = { normal: a.faceDirections[0], gap: -Infinity, reach: 0 };
  for (const axis of candidateAxes(a, b)) {
    const { low: lowA, high: highA } = extentAlong(a.vertices, axis);
    const { low: lowB, high: highB } = extentAlong(b.vertices, axis);
    const ahead = lowB - highA;
    const behind = lowA - highB;
    if (Math.max(ahead, behind) <= widest.gap + lead) continue;
    widest =
      ahead >= behind
        ? { normal: axis, gap: ahead, reach: highA }
        : { normal: scale(axis, -1), gap: behind, reach: -lowA };
    if (widest.gap > enough) break;
  }
  return widest;
}

/** Where the shadows of the two solids' facing ends coincide. */
function patchOf(a: Wireframe, b: Wireframe, separation: Separation, tolerance: number): Vec3[] {
  const { normal, gap, reach } = separation;
  const midway = reach + gap / 2;
  const endOfA = cornersBeyond(a.edges, normal, reach + gap - tolerance);
  const endOfB = cornersBeyond(b.edges, scale(normal, -1), -reach - tolerance);
  const [shadowA, shadowB] = [endOfA, endOfB].map((end) => outlineOn(end, normal, midway));
  return sharedOutline(shadowA, shadowB, normal);
}

function isCompound(a: Solid, b: Solid): boolean {
  return Boolean(a.hull.compound ?? b.hull.compound);
}

/** Each hull of one solid with each of the other, by the gap between their bounds. */
function pairsOf(a: Solid, b: Solid): { pair: readonly [Solid, Solid]; apart: number }[] {
  const [first, second] = [a, b].map((solid) =>
    convexSolids(solid).map((one) => ({ one, bounds: boundsOfSolid(one) })),
  );
  return first
    .flatMap((x) =>
      second.map((y) => ({
        pair: [x.one, y.one] as const,
        apart: gapOfBounds(x.bounds, y.bounds),
      })),
    )
    .sort((x, y) => x.apart - y.apart);
}

function closestPair(a: Solid, b: Solid): { pair: readonly [Solid, Solid]; gap: number } {
  let closest = { pair: [a, b] as readonly [Solid, Solid], gap: Infinity };
  for (const { pair, apart } of pairsOf(a, b)) {
    if (apart > Math.max(0, closest.gap)) break;
    const gap = gapBetween(...pair);
    if (gap < closest.gap) closest = { pair, gap };
  }
  return closest;
}

/** The widest contact, with those that face the same way. Its patch is the outline of them all. */
function compoundContact(a: Solid, b: Solid, tolerance: number): Contact | null {
  const contacts = pairsOf(a, b).flatMap(
    ({ pair, apart }) =>
      (apart <= tolerance + ROUNDING && contactBetween(...pair, tolerance)) || [],
  );
  if (contacts.length === 0) return null;
  const widest = contacts.reduce((x, y) => (y.area > x.area ? y : x));
  const { normal } = widest;
  const gap = Math.min(...contacts.map((contact) => contact.gap));
  const alike = contacts.filter((one) => one.area > 0 && dot(one.normal, normal) > PARALLEL);
  if (alike.length < 2) return { ...widest, gap };
  const area = alike.reduce((sum, one) => sum + one.area, 0);
  const centre = alike.reduce((sum, one) => addScaled(sum, one.centre, one.area / area), ZERO);
  const corners = alike.flatMap(({ patch }) => patch);
  return { normal, gap, area, centre, patch: outlineOn(corners, normal, dot(normal, centre)) };
}

/**
 * Null if the solids are more than `tolerance` metres apart. The patch covers what lies within the
 * tolerance of the other solid, so a rafter that rests on the edge of a beam bears on a narrow strip.
 */
export function contactBetween(a: Solid, b: Solid, tolerance: number): Contact | null {
  if (isCompound(a, b)) return compoundContact(a, b, tolerance);
  const limit = tolerance + ROUNDING;
  const span = sharedSpan(a, b);
  if (span) return gapOfSpan(span) > limit ? null : contactOfSpan(a, span);

  const [first, second] = [wireframeOf(a), wireframeOf(b)];
  const separation = widestSeparation(first, second, limit);
  const { normal, gap } = separation;
  if (gap > limit) return null;
  const patch = patchOf(first, second, separation, limit);
  if (patch.length > 0) return { normal, gap, patch, ...areaAndCentre(patch) };

  const nearest = nearestPair(first, second);
  const trueGap = gap > 0 ? distance(...nearest) : gap;
  const centre = mean(nearest);
  return trueGap > limit ? null : { normal, gap: trueGap, patch: [centre], area: 0, centre };
}

/** The shortest distance between two solids, or minus the depth of their overlap. */
export function gapBetween(a: Solid, b: Solid): number {
  if (isCompound(a, b)) return closestPair(a, b).gap;
  const span = sharedSpan(a, b);
  if (span) return gapOfSpan(span);
  const [first, second] = [wireframeOf(a), wireframeOf(b)];
  const { gap } = widestSeparation(first, second, CLEARLY);
  return gap > CLEARLY ? distance(...nearestPair(first, second)) : gap;
}

/**
 * Like `gapBetween`, but far cheaper, and short of the true gap between two corners. Above `enough`,
 * it may be any figure that is.
 */
export function separationOf(a: Solid, b: Solid, enough: number): number {
  const [first, second] = [a, b].map((solid) => convexSolids(solid).map(wireframeOf));
  let least = Infinity;
  for (const one of first) {
    for (const other of second)
      least = Math.min(least, widestSeparation(one, other, enough, 0).gap);
  }
  return least;
}

/** The nearest point on each of two solids that do not overlap: the ends of a link across a gap. */
export function nearestPoints(a: Solid, b: Solid): readonly [Vec3, Vec3] {
  if (isCompound(a, b)) return nearestPoints(...closestPair(a, b).pair);
  return nearestPair(wireframeOf(a), wireframeOf(b));
}
