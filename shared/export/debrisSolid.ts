import { scale, type Vec3 } from '../geometry/vec3';

/** Metres: the longest side of an exported debris shape. The game scales it by a fragment's mass. */
const DEBRIS_LENGTH = 0.5;

export interface DebrisSolid {
  readonly shape: 'convex';
  readonly points: readonly Vec3[];
  readonly size: Vec3;
}

export function debrisSolid(shape: { points: readonly Vec3[]; proportions: Vec3 }): DebrisSolid {
  const size = scale(shape.proportions, DEBRIS_LENGTH / Math.max(...shape.proportions));
  return { shape: 'convex', points: shape.points, size };
}
