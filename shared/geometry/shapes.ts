import { cosDegrees, sinDegrees } from './exactMath';
import { hullOfPoints, volumeAndCentroid, type Hull } from './hull';
import type { Vec3 } from './vec3';

export const SHAPE_NAMES = ['box', 'cylinder', 'wedge', 'convex'] as const;
export type ShapeName = (typeof SHAPE_NAMES)[number];

/** A shape inside the cube from −0.5 to 0.5, which a part stretches by its size. */
export interface Shaped {
  readonly shape: ShapeName;
  readonly points?: readonly Vec3[];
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
const keysByPoints = new WeakMap<readonly Vec3[], string>();

/** Equal for shapes that are the same apart from their size. */
export function shapeKey({ shape, points }: Shaped): string {
  if (shape !== 'convex' || !points) return shape;
  let key = keysByPoints.get(points);
  if (key === undefined) {
    key = points.join(';');
    keysByPoints.set(points, key);
  }
  return key;
}

export function unitHull(shaped: Shaped): Hull {
  const key = shapeKey(shaped);
  let hull = hullsByKey.get(key);
  if (!hull) {
    const points = (shaped.shape === 'convex' && shaped.points) || POINTS[shaped.shape];
    hull = hullOfPoints(points) ?? unitHull({ shape: 'box' });
    hullsByKey.set(key, hull);
  }
  return hull;
}

/** m³. A cylinder counts as round, though its hull has flat sides. */
export function volumeOf(shaped: Shaped & { readonly size: Vec3 }): number {
  const boxVolume = shaped.size[0] * shaped.size[1] * shaped.size[2];
  if (shaped.shape === 'box') return boxVolume;
  if (shaped.shape === 'cylinder') return (boxVolume * Math.PI) / 4;
  return boxVolume * volumeAndCentroid(unitHull(shaped)).volume;
}
