import { lerp, type Vec3 } from './vec3';

/** An axis-aligned box in the world. */
export interface Bounds {
  readonly min: Vec3;
  readonly max: Vec3;
}

export function boundsOfPoints(points: Iterable<Vec3>): Bounds {
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (const point of points) {
    for (let axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis], point[axis]);
      max[axis] = Math.max(max[axis], point[axis]);
    }
  }
  return { min, max };
}

export function unionOf(all: readonly Bounds[]): Bounds {
  const corners: Vec3[] = [];
  for (const { min, max } of all) corners.push(min, max);
  return boundsOfPoints(corners);
}

export function expand({ min, max }: Bounds, margin: number): Bounds {
  return {
    min: [min[0] - margin, min[1] - margin, min[2] - margin],
    max: [max[0] + margin, max[1] + margin, max[2] + margin],
  };
}

export function centreOf({ min, max }: Bounds): Vec3 {
  return lerp(min, max, 0.5);
}

export function overlap(a: Bounds, b: Bounds): boolean {
  for (let axis = 0; axis < 3; axis++) {
    if (a.min[axis] > b.max[axis] || b.min[axis] > a.max[axis]) return false;
  }
  return true;
}

/** The widest gap along an axis; negative if they overlap. */
export function gapOfBounds(a: Bounds, b: Bounds): number {
  return Math.max(...[0, 1, 2].flatMap((i) => [a.min[i] - b.max[i], b.min[i] - a.max[i]]));
}

export function cornersOf({ min, max }: Bounds): Vec3[] {
  return [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => [
    (bits & 4 ? max : min)[0],
    (bits & 2 ? max : min)[1],
    (bits & 1 ? max : min)[2],
  ]);
}
