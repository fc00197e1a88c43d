import { boundsOfPoints, type Bounds } from './bounds';
import { clamp } from './exactMath';
import { scaleHull, type Face, type Hull } from './hull';
import { toLocal, toWorld, type Pose } from './pose';
import { fromEuler, inverse, rotate } from './quat';
import { shapeKey, unitHull, type Shaped } from './shapes';
import { addScaled, cross, distance, dot, scale, subtract, type Vec3 } from './vec3';

/** A hull placed in the world. */
export interface Solid extends Pose {
  readonly hull: Hull;
}

/** The geometric fields of a part. `rotation` is in degrees. */
export interface Placed extends Shaped {
  readonly position: Vec3;
  readonly size: Vec3;
  readonly rotation: Vec3;
}

export interface RayHit {
  /** Distances along the ray; `entry` is negative when the ray starts inside. */
  readonly entry: number;
  readonly exit: number;
  /** Outward, in the world, where the ray enters. */
  readonly normal: Vec3;
}

/** Along a ray, hulls this close are one stretch. */
const FLUSH = 1e-6;
const MOST_SHARED_HULLS = 4096;
const hullsBySize = new Map<string, Hull>();
const solids = new WeakMap<Placed, Solid>();
const solidBounds = new WeakMap<Placed, Bounds>();

/** A town has thousands of parts but few sizes, so equal parts share one hull. */
function sizedHull(placed: Placed): Hull {
  const key = `${shapeKey(placed)} ${placed.size.join()}`;
  let hull = hullsBySize.get(key);
  if (!hull) {
    if (hullsBySize.size >= MOST_SHARED_HULLS) hullsBySize.clear();
    hull = scaleHull(unitHull(placed), placed.size);
    hullsBySize.set(key, hull);
  }
  return hull;
}

/** Cached by record, which is safe because records never change. */
export function solidOf(placed: Placed): Solid {
  let solid = solids.get(placed);
  if (!solid) {
    const rotation = fromEuler(placed.rotation);
    solid = { hull: sizedHull(placed), position: placed.position, rotation };
    solids.set(placed, solid);
  }
  return solid;
}

/** The solid itself, or each hull of a compound. */
export function convexSolids(solid: Solid): Solid[] {
  const { rotation } = solid;
  return (
    solid.hull.compound?.map(({ hull, offset }) => ({
      hull,
      rotation,
      position: toWorld(solid, offset),
    })) ?? [solid]
  );
}

export function worldVertices(solid: Solid): Vec3[] {
  if (solid.hull.compound) return convexSolids(solid).flatMap(worldVertices);
  return solid.hull.vertices.map((vertex) => toWorld(solid, vertex));
}

export function boundsOfSolid(solid: Solid): Bounds {
  return boundsOfPoints(worldVertices(solid));
}

export function boundsOf(placed: Placed): Bounds {
  let bounds = solidBounds.get(placed);
  if (!bounds) {
    bounds = boundsOfSolid(solidOf(placed));
    solidBounds.set(placed, bounds);
  }
  return bounds;
}

export function contains(solid: Solid, point: Vec3, margin = 0): boolean {
  if (solid.hull.compound) return convexSolids(solid).some((one) => contains(one, point, margin));
  const local = toLocal(solid, point);
  return solid.hull.faces.every((face) => dot(face.normal, local) <= face.offset + margin);
}

/** One for each stretch of the ray that is inside the solid, nearest first. */
export function raycastAll(solid: Solid, origin: Vec3, direction: Vec3): RayHit[] {
  const hits = convexSolids(solid).flatMap((one) => raycast(one, origin, direction) ?? []);
  const stretches: RayHit[] = [];
  for (const hit of hits.sort((a, b) => a.entry - b.entry)) {
    const last = stretches.at(-1);
    if (!last || hit.entry > last.exit + FLUSH) stretches.push(hit);
    else stretches[stretches.length - 1] = { ...last, exit: Math.max(last.exit, hit.exit) };
  }
  return stretches;
}

/** Distances are in lengths of `direction`. Null if the ray misses or the solid is behind it. */
export function raycast(solid: Solid, origin: Vec3, direction: Vec3): RayHit | null {
  if (solid.hull.compound) return raycastAll(solid, origin, direction).at(0) ?? null;
  const localOrigin = toLocal(solid, origin);
  const localDirection = rotate(inverse(solid.rotation), direction);
  let entry = -Infinity;
  let exit = Infinity;
  let normal = scale(localDirection, -1);
  for (const face of solid.hull.faces) {
    const height = dot(face.normal, localOrigin) - face.offset;
    const approach = -dot(face.normal, localDirection);
    if (Math.abs(approach) < 1e-12) {
      if (height > 0) return null;
    } else if (approach < 0) {
      exit = Math.min(exit, height / approach);
    } else if (height / approach > entry) {
      entry = height / approach;
      normal = face.normal;
    }
  }
  if (entry > exit || exit < 0) return null;
  return { entry, exit, normal: rotate(solid.rotation, normal) };
}

function nearestOnFace(face: Face, point: Vec3): Vec3 {
  let nearest: Vec3 | null = null;
  for (const [i, start] of face.corners.entries()) {
    const edge = subtract(face.corners[(i + 1) % face.corners.length], start);
    const offset = subtract(point, start);
    if (dot(cross(edge, offset), face.normal) >= 0) continue;
    const onEdge = addScaled(start, edge, clamp(dot(offset, edge) / dot(edge, edge), 0, 1));
    if (!nearest || distance(onEdge, point) < distance(nearest, point)) nearest = onEdge;
  }
  return nearest ?? addScaled(point, face.normal, face.offset - dot(face.normal, point));
}

/** The point itself, if it is inside. */
export function nearestPoint(solid: Solid, point: Vec3): Vec3 {
  if (solid.hull.compound) {
    return convexSolids(solid)
      .map((one) => nearestPoint(one, point))
      .reduce((a, b) => (distance(b, point) < distance(a, point) ? b : a));
  }
  const local = toLocal(solid, point);
  let nearest: Vec3 | null = null;
  for (const face of solid.hull.faces) {
    if (dot(face.normal, local) <= face.offset) continue;
    const candidate = nearestOnFace(face, local);
    if (!nearest || distance(candidate, local) < distance(nearest, local)) nearest = candidate;
  }
  return nearest ? toWorld(solid, nearest) : point;
}

/** Zero, if the point is inside. */
export function distanceTo(solid: Solid, point: Vec3): number {
  return distance(nearestPoint(solid, point), point);
}
