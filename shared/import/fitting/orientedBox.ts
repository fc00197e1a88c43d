import { normalOf, triangleAt, type TriangleMesh } from '../../geometry/triangleMesh';
import {
  addScaled,
  AXES,
  cross,
  dot,
  length,
  mapVec3,
  normalize,
  scale,
  subtract,
  vectorAt,
  ZERO,
  type Vec3,
} from '../../geometry/vec3';

/** A box at another angle is taken only if it is this much smaller, so that a rock keeps its node's axes. */
const CLEARLY_SMALLER = 0.85;
const TRIED_TRIANGLES = 12;
/** A flat mesh gets this share of its length as thickness. */
const LEAST_THICKNESS = 0.005;

export interface OrientedBox {
  /** Unit vectors, square to each other and right-handed. */
  readonly axes: readonly Vec3[];
  readonly centre: Vec3;
  readonly size: Vec3;
  /** True if it had no thickness, and was given one. */
  readonly isFlat: boolean;
}

/** The first keeps its direction, and the second its plane. */
export function squareAxes([first, second]: readonly Vec3[]): Vec3[] {
  const x = normalize(first);
  const z = normalize(cross(x, second));
  return [x, cross(z, x), z];
}

/** The same box's axes, named so that they are nearest to the world's. */
function upright(axes: readonly Vec3[]): Vec3[] {
  const signed = axes.flatMap((axis) => [axis, scale(axis, -1)]);
  const nearest = (some: Vec3[], to: Vec3): Vec3 =>
    some.reduce((a, b) => (dot(b, to) > dot(a, to) + 1e-6 ? b : a));
  const y = nearest(signed, AXES[1]);
  const x = nearest(
    signed.filter((axis) => Math.abs(dot(axis, y)) < 0.5),
    AXES[0],
  );
  return [x, y, cross(x, y)];
}

function boxAlong(
  axes: readonly Vec3[],
  { positions }: TriangleMesh,
  vertices: Iterable<number>,
): OrientedBox {
  const [low, high] = [Infinity, -Infinity].map((start) => [start, start, start]);
  for (const vertex of vertices) {
    const point = vectorAt(positions, 3 * vertex);
    for (let i = 0; i < 3; i++) {
      const along = dot(point, axes[i]);
      [low[i], high[i]] = [Math.min(low[i], along), Math.max(high[i], along)];
    }
  }
  const extents = mapVec3(ZERO, (_, i) => high[i] - low[i]);
  const longest = Math.max(...extents);
  const isNone = (extent: number): boolean => extent < 1e-4 * longest;
  return {
    axes,
    centre: axes.reduce((sum, axis, i) => addScaled(sum, axis, (low[i] + high[i]) / 2), ZERO),
    size: mapVec3(extents, (extent) => (isNone(extent) ? LEAST_THICKNESS * longest : extent)),
    isFlat: extents.some(isNone),
  };
}

/** The box along `usual`, unless one along the mesh's own broadest faces is clearly smaller. */
export function orientedBoxOf(mesh: TriangleMesh, usual: readonly Vec3[]): OrientedBox {
  const vertices = new Set(mesh.indices);
  const areas = Float32Array.from({ length: mesh.indices.length / 3 }, (_, i) => {
    const [a, b, c] = triangleAt(mesh, i);
    return length(cross(subtract(b, a), subtract(c, a)));
  });
  const least = areas.toSorted().at(-TRIED_TRIANGLES) ?? 0;
  const broadest = [...areas.keys()].filter((i) => areas[i] >= least && areas[i] > 0);
  const plain = boxAlong(upright(usual), mesh, vertices);
  const volumeOf = ({ size }: OrientedBox): number => size[0] * size[1] * size[2];
  const tried: Vec3[][] = [[...plain.axes]];
  let best = plain;
  for (const triangle of broadest.slice(0, TRIED_TRIANGLES).map((i) => triangleAt(mesh, i))) {
    for (const [i, corner] of triangle.entries()) {
      const axes = upright(
        squareAxes([normalOf(triangle), subtract(triangle[(i + 1) % 3], corner)]),
      );
      if (tried.some((old) => old.every((axis, k) => dot(axis, axes[k]) > 1 - 1e-8))) continue;
      tried.push(axes);
      const box = boxAlong(axes, mesh, vertices);
      if (volumeOf(box) < 0.999 * volumeOf(best)) best = box;
    }
  }
  return volumeOf(best) < CLEARLY_SMALLER * volumeOf(plain) ? best : plain;
}
