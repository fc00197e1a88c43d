import { addScaled, AXES, cross, normalize, UP, type Vec3 } from '../../../geometry/vec3';

/** Metres along two axes. They are unequal, so that no upright or level seam holds a line. */
const OFFSETS = [
  [0.0006, 0.00035],
  [-0.00035, 0.0006],
  [-0.0006, -0.00035],
  [0.00035, -0.0006],
] as const;
/** Metres: more than any offset. */
export const LINE_WIDTH = 0.001;

/**
 * The starts of four lines close round one. A line is blocked where all four are, so it cannot slip
 * through a flush seam or under the foot of a wall, but can still graze an edge.
 */
export function linesAround(origin: Vec3, direction: Vec3): Vec3[] {
  const right = normalize(cross(direction, UP), AXES[0]);
  const up = cross(right, direction);
  return OFFSETS.map(([x, y]) => addScaled(addScaled(origin, right, x), up, y));
}
