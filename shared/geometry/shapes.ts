import { boundsOfPoints, centreOf } from './bounds';
import { cosDegrees, sinDegrees } from './exactMath';
import { hullOfPoints, scaleHull, volumeAndCentroid, type Hull, type OffsetHull } from './hull';
import { mapVec3, subtract, type Vec3 } from './vec3';

export const SHAPE_NAMES = ['box', 'cylinder', 'wedge', 'convex'] as const;
export type ShapeName = (typeof SHAPE_NAMES)[number];

/** A shape inside the cube from −0.5 to 0.5, which a part stretches by its size. */
export interface Shaped {
  readonly shape: ShapeName;
  readonly points?: readonly Vec3[];
  /** Convex hulls that take the shape's place. Two points are opposite corners of a box. */
  readonly hulls?: readonly (readonly Vec3[])[];
}

const CYLINDER_SIDES = 16;
const HALVES = [-0.5, 0.5];

const BOX = HALVES.flatMap((x) => HALVES.flatMap((y) => HALVES.map((z): Vec3 => [x, y, z])));
/** Tall at −X, sloping down to an edge at +X. */
const WEDGE = BOX.filter(([x, y]) => x < 0 || y < 0);
/** Its axis is Y. */
const CYLINDER = HALVES.flatMap((y) =>
  Array.from({ length: CYLINDER_SIDES }, (_, side): Vec3 => {
    const degrees = (360 * side) / CYLINDER_SIDES;
    return [cosDegrees(degrees) / 2, y, sinDegrees(degrees) / 2];
  }),
);
const POINTS: Record<ShapeName, readonly Vec3[]> = {
  box: BOX,
  cylinder: CYLINDER,
  wedge: WEDGE,
  convex: BOX,
};

const hullsByKey = new Map<string, Hull>();
const keysByPoints = new WeakMap<object, string>();

/** Equal for shapes that are the same apart from their size. */
export function shapeKey({ shape, points, hulls }: Shaped): string {
  const corners = hulls ?? (shape === 'convex' && points);
  if (!corners) return shape;
  let key = keysByPoints.get(corners);
  if (key === undefined) {
    key = corners.join(hulls ? '|' : ';');
    keysByPoints.set(corners, key);
  }
  return key;
}

/** About the middle of its bounds. Null if it encloses nothing. */
export function offsetHullOf(points: readonly Vec3[]): OffsetHull | null {
  const bounds = boundsOfPoints(points);
  const [offset, size] = [centreOf(bounds), subtract(bounds.max, bounds.min)];
  if (!(Math.min(...size) > 0)) return null;
  const unit =
    points.length === 2
      ? unitHull({ shape: 'box' })
      : hullOfPoints(points.map((point) => mapVec3(point, (at, i) => (at - offset[i]) / size[i])));
  return unit && { hull: scaleHull(unit, size), offset };
}

function newUnitHull({ shape, points, hulls }: Shaped): Hull {
  if (!hulls)
    return (
      hullOfPoints((shape === 'convex' && points) || POINTS[shape]) ?? unitHull({ shape: 'box' })
    );
  const compound = hulls.flatMap((corners) => offsetHullOf(corners) ?? []);
  return { ...unitHull({ shape: 'box' }), compound };
}

export function unitHull(shaped: Shaped): Hull {
  const key = shapeKey(shaped);
  let hull = hullsByKey.get(key);
  if (!hull) hullsByKey.set(key, (hull = newUnitHull(shaped)));
  return hull;
}

/** m³. A cylinder counts as round, though its hull has flat sides. */
export function volumeOf(shaped: Shaped & { readonly size: Vec3 }): number {
  const boxVolume = shaped.size[0] * shaped.size[1] * shaped.size[2];
  if (!shaped.hulls && shaped.shape === 'box') return boxVolume;
  if (!shaped.hulls && shaped.shape === 'cylinder') return (boxVolume * Math.PI) / 4;
  return boxVolume * volumeAndCentroid(unitHull(shaped)).volume;
}
