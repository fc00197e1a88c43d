import { atan2Degrees } from './exactMath';
import {
  add,
  addScaled,
  cross,
  distance,
  dot,
  mean,
  multiply,
  normalize,
  scale,
  subtract,
  ZERO,
  type Vec3,
} from './vec3';

/** The plane dot(normal, point) = offset, and its polygon, anticlockwise seen from outside. */
export interface Face {
  readonly normal: Vec3;
  readonly offset: number;
  readonly corners: readonly Vec3[];
}

/** A convex polyhedron. With `compound`, it only encloses the shape, which is those hulls together. */
export interface Hull {
  readonly vertices: readonly Vec3[];
  readonly faces: readonly Face[];
  readonly compound?: readonly OffsetHull[];
}

export interface OffsetHull {
  readonly hull: Hull;
  readonly offset: Vec3;
}

const COPLANAR = 1e-7;

function faceThrough(normal: Vec3, offset: number, points: readonly Vec3[]): Face {
  const onPlane = points.filter((point) => Math.abs(dot(normal, point) - offset) <= COPLANAR);
  const centre = mean(onPlane);
  const reach = (point: Vec3): number => distance(point, centre);
  const farthest = onPlane.reduce((a, b) => (reach(b) > reach(a) ? b : a));
  const u = normalize(subtract(farthest, centre));
  const v = cross(normal, u);
  const bearing = (point: Vec3): number =>
    atan2Degrees(dot(subtract(point, centre), v), dot(subtract(point, centre), u));
  const ring = onPlane.sort((a, b) => bearing(a) - bearing(b));
  const turnsAt = (corner: Vec3, i: number): boolean => {
    const before = subtract(corner, ring[(i + ring.length - 1) % ring.length]);
    const after = subtract(ring[(i + 1) % ring.length], corner);
    return dot(cross(before, after), normal) > COPLANAR * COPLANAR;
  };
  // Points inside the polygon or along its edges are not corners.
  for (let i = 0; i < ring.length && ring.length > 3; i++) {
    if (turnsAt(ring[i], i)) continue;
    ring.splice(i, 1);
    i = -1;
  }
  return { normal, offset, corners: ring };
}

/**
 * The convex hull of a few dozen points in the unit cube; null if they lie in one plane.
 * It tries every triple, so keep the result and stretch it with `scaleHull`.
 */
export function hullOfPoints(given: readonly Vec3[]): Hull | null {
  const points = given.filter((p, i) => given.findIndex((q) => distance(p, q) < COPLANAR) === i);
  const faces: Face[] = [];
  const tryPlane = (normal: Vec3, through: Vec3): void => {
    const offset = dot(normal, through);
    if (points.some((point) => dot(normal, point) > offset + COPLANAR)) return;
    if (faces.some((face) => dot(face.normal, normal) > 1 - 1e-10)) return;
    faces.push(faceThrough(normal, offset, points));
  };
  points.forEach((a, i) => {
    for (let j = i + 1; j < points.length; j++) {
      for (let k = j + 1; k < points.length; k++) {
        const normal = normalize(cross(subtract(points[j], a), subtract(points[k], a)));
        if (normal === ZERO) continue;
        tryPlane(normal, a);
        tryPlane(scale(normal, -1), a);
      }
    }
  });
  if (faces.length < 4) return null;
  return { vertices: [...new Set(faces.flatMap((face) => face.corners))], faces };
}

export function scaleHull(hull: Hull, size: Vec3): Hull {
  const inverseSize: Vec3 = [1 / size[0], 1 / size[1], 1 / size[2]];
  const stretched = new Map(hull.vertices.map((vertex) => [vertex, multiply(vertex, size)]));
  const faces = hull.faces.map((face) => {
    const corners = face.corners.map((corner) => stretched.get(corner) ?? corner);
    const normal = normalize(multiply(face.normal, inverseSize));
    return { normal, offset: dot(normal, corners[0]), corners };
  });
  const vertices = [...stretched.values()];
  const compound = hull.compound?.map((one) => ({
    hull: scaleHull(one.hull, size),
    offset: multiply(one.offset, size),
  }));
  return compound ? { vertices, faces, compound } : { vertices, faces };
}

export function volumeAndCentroid(hull: Hull): { volume: number; centroid: Vec3 } {
  let volume = 0;
  let moment = ZERO;
  for (const { hull: own, offset } of hull.compound ?? []) {
    const measured = volumeAndCentroid(own);
    volume += measured.volume;
    moment = addScaled(moment, add(offset, measured.centroid), measured.volume);
  }
  for (const { corners } of hull.compound ? [] : hull.faces) {
    for (let i = 2; i < corners.length; i++) {
      const tetrahedron = [ZERO, corners[0], corners[i - 1], corners[i]];
      const signedVolume = dot(corners[0], cross(corners[i - 1], corners[i])) / 6;
      volume += signedVolume;
      moment = addScaled(moment, mean(tetrahedron), signedVolume);
    }
  }
  return { volume, centroid: scale(moment, 1 / volume) };
}
