import { boundsOfPoints, centreOf } from '../../geometry/bounds';
import { mapVec3, subtract, type Vec3 } from '../../geometry/vec3';
import { sortedById } from '../../project/ids';
import type { Project } from '../../project/project';

export interface FragmentShape {
  /** The corners of a convex shape that fills the cube from −0.5 to 0.5. */
  readonly points: readonly Vec3[];
  /** Its natural extents relative to one another. */
  readonly proportions: Vec3;
}

/** From corners drawn at their natural proportions, in any unit. */
function drawn(...corners: Vec3[]): FragmentShape {
  const bounds = boundsOfPoints(corners);
  const centre = centreOf(bounds);
  const proportions = subtract(bounds.max, bounds.min);
  const points = corners.map((corner) =>
    mapVec3(corner, (value, axis) => (value - centre[axis]) / proportions[axis]),
  );
  return { points, proportions };
}

/** A flat piece, from the x and z of its outline's corners. */
function sheet(thickness: number, ...outline: [number, number][]): FragmentShape {
  return drawn(...outline.flatMap(([x, z]) => [0, thickness].map((y): Vec3 => [x, y, z])));
}

// prettier-ignore
const SHAPES = new Map<string, FragmentShape>([
  ['plank', sheet(3, [0, 0], [62, 0], [70, 5], [58, 14], [7, 14])],
  ['splinter', drawn([0, 1, 2], [18, 0, 0], [22, 0, 7], [20, 5, 3], [55, 0, 1], [52, 4, 4], [80, 0, 4])],
  ['shingle', sheet(2, [0, 0], [30, 0], [36, 7], [27, 18], [0, 18])],
  ['stake', drawn([0, 0, 0], [0, 0, 7], [0, 6, 0], [0, 6, 7], [30, 0, 0], [24, 0, 7], [20, 6, 7], [34, 6, 0], [52, 2, 1])],
  ['offcut', drawn([0, 0, 0], [0, 0, 9], [3, 8, 0], [2, 8, 9], [28, 0, 0], [24, 0, 9], [21, 8, 0], [19, 8, 9])],
  ['sawdust', drawn([0, 0, 5], [5, 0, 0], [14, 0, 1], [18, 0, 7], [12, 0, 13], [3, 0, 12], [7, 4, 5], [11, 3, 8])],
  ['block', drawn([0, 0, 0], [16, 0, 0], [16, 0, 10], [0, 0, 10], [0, 8, 0], [0, 8, 10], [15, 8, 0], [11, 8, 10], [16, 4, 10])],
  ['chunk', drawn([1, 0, 1], [9, 0, 0], [10, 0, 7], [2, 0, 8], [0, 4, 3], [12, 4, 3], [3, 8, 2], [8, 7, 2], [6, 7, 8])],
  ['flagstone', drawn([0, 0, 3], [13, 0, 0], [22, 0, 8], [17, 0, 17], [3, 0, 15], [1, 4, 4], [12, 5, 1], [20, 4, 8], [15, 3, 16], [4, 4, 14])],
  ['chip', drawn([0, 0, 4], [6, 0, 0], [15, 0, 3], [12, 0, 10], [3, 0, 9], [5, 5, 4], [9, 4, 7])],
  ['shard', sheet(1, [0, 0], [34, 5], [9, 19])],
  ['sliver', sheet(1, [0, 2], [16, 0], [48, 5], [12, 8])],
  ['dagger', sheet(1, [0, 0], [0, 11], [13, 12], [52, 3])],
  ['pane-corner', sheet(1, [0, 0], [26, 0], [17, 14], [0, 22])],
  ['bent-plate', drawn([0, 0, 0], [0, 0, 20], [17, 0, 1], [14, 0, 22], [30, 4, 3], [28, 3, 19], [0, 1, 1], [0, 1, 19])],
  ['bent-bar', sheet(3, [0, 0], [0, 3], [26, 7], [44, 3], [43, 0])],
  ['strap', drawn([0, 0, 0], [0, 0, 6], [0, 1, 0], [0, 1, 6], [30, 0, 1], [30, 0, 7], [46, 4, 3], [44, 5, 8])],
  ['bolt', drawn([0, 0, 2], [0, 0, 5], [0, 3, 0], [0, 3, 7], [0, 6, 2], [0, 6, 5], [24, 2, 2], [24, 2, 5], [24, 4, 2], [24, 4, 5])],
  ['scrap', sheet(1, [0, 4], [14, 0], [30, 5], [26, 22], [5, 19])],
]);

/** What a config gets for a shape that does not exist. */
export const FALLBACK_SHAPE = 'chunk';

/** The built-in shapes and then the project's own, by name. */
export function fragmentShapesOf({
  debrisShapes,
}: Pick<Project, 'debrisShapes'>): ReadonlyMap<string, FragmentShape> {
  const shapes = new Map(SHAPES);
  for (const { id, points, size } of sortedById(debrisShapes.values())) {
    shapes.set(id, { points, proportions: size });
  }
  return shapes;
}

export function isBuiltInShape(name: string): boolean {
  return SHAPES.has(name);
}
