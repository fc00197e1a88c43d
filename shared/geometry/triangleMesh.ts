import type { Bounds } from './bounds';
import { cross, dot, lerp, normalize, scale, subtract, vectorAt, type Vec3 } from './vec3';

/** Anticlockwise, seen from its front. */
export type Triangle = readonly [Vec3, Vec3, Vec3];

export interface TriangleMesh {
  /** x, y and z of each vertex. */
  readonly positions: Float32Array;
  /** Three vertices for each triangle. */
  readonly indices: Uint32Array;
}

/** The share by which a ray may miss a triangle, so that none slips between two. */
const EDGE_ALLOWANCE = 1e-7;

export function triangleAt({ positions, indices }: TriangleMesh, index: number): Triangle {
  return [
    vectorAt(positions, 3 * indices[3 * index]),
    vectorAt(positions, 3 * indices[3 * index + 1]),
    vectorAt(positions, 3 * indices[3 * index + 2]),
  ];
}

export function trianglesOf(mesh: TriangleMesh): Triangle[] {
  return Array.from({ length: mesh.indices.length / 3 }, (_, i) => triangleAt(mesh, i));
}

export function normalOf([a, b, c]: Triangle): Vec3 {
  return normalize(cross(subtract(b, a), subtract(c, a)));
}

/** In lengths of `direction`, from either side, and negative behind the origin. Null for a miss. */
export function lineMeets(
  { positions, indices }: Record<keyof TriangleMesh, ArrayLike<number>>,
  triangle: number,
  origin: Vec3,
  direction: Vec3,
): number | null {
  // Möller and Trumbore's test, written out because it runs for every body over scenery.
  const a = 3 * indices[3 * triangle];
  const b = 3 * indices[3 * triangle + 1];
  const c = 3 * indices[3 * triangle + 2];
  const abX = positions[b] - positions[a];
  const abY = positions[b + 1] - positions[a + 1];
  const abZ = positions[b + 2] - positions[a + 2];
  const acX = positions[c] - positions[a];
  const acY = positions[c + 1] - positions[a + 1];
  const acZ = positions[c + 2] - positions[a + 2];
  const x = origin[0] - positions[a];
  const y = origin[1] - positions[a + 1];
  const z = origin[2] - positions[a + 2];
  const pX = direction[1] * acZ - direction[2] * acY;
  const pY = direction[2] * acX - direction[0] * acZ;
  const pZ = direction[0] * acY - direction[1] * acX;
  const qX = y * abZ - z * abY;
  const qY = z * abX - x * abZ;
  const qZ = x * abY - y * abX;
  const volume = abX * pX + abY * pY + abZ * pZ;
  const u = (x * pX + y * pY + z * pZ) / volume;
  const v = (direction[0] * qX + direction[1] * qY + direction[2] * qZ) / volume;
  const inside = u >= -EDGE_ALLOWANCE && v >= -EDGE_ALLOWANCE && u + v <= 1 + EDGE_ALLOWANCE;
  return inside ? (acX * qX + acY * qY + acZ * qZ) / volume : null;
}

/** What is left of a convex polygon where dot(normal, point) is at most `offset`. */
export function clipPolygon(polygon: readonly Vec3[], normal: Vec3, offset: number): Vec3[] {
  const left: Vec3[] = [];
  polygon.forEach((from, i) => {
    const to = polygon[(i + 1) % polygon.length];
    const near = dot(normal, from) - offset;
    const far = dot(normal, to) - offset;
    if (near <= 0) left.push(from);
    if (near * far < 0) left.push(lerp(from, to, near / (near - far)));
  });
  return left;
}

export function boundsOfMesh({ positions, indices }: TriangleMesh): Bounds {
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (const vertex of indices) {
    for (let axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis], positions[3 * vertex + axis]);
      max[axis] = Math.max(max[axis], positions[3 * vertex + axis]);
    }
  }
  return { min, max };
}

export function joinMeshes(meshes: readonly TriangleMesh[]): TriangleMesh {
  const total = (key: keyof TriangleMesh): number =>
    meshes.reduce((sum, mesh) => sum + mesh[key].length, 0);
  const positions = new Float32Array(total('positions'));
  const indices = new Uint32Array(total('indices'));
  let [vertices, corners] = [0, 0];
  for (const mesh of meshes) {
    positions.set(mesh.positions, 3 * vertices);
    for (const vertex of mesh.indices) indices[corners++] = vertices + vertex;
    vertices += mesh.positions.length / 3;
  }
  return { positions, indices };
}

/** A triangle as a sheet with no thickness: its two sides, then its edges. */
export function planesOfTriangle(triangle: Triangle): { normal: Vec3; offset: number }[] {
  const front = normalOf(triangle);
  const edges = triangle.map((corner, i) =>
    normalize(cross(subtract(triangle[(i + 1) % 3], corner), front)),
  );
  return [front, scale(front, -1), ...edges].map((normal, i) => ({
    normal,
    offset: dot(normal, triangle[Math.max(0, i - 2)]),
  }));
}
