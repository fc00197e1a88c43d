import type { Node } from '@gltf-transform/core';
import { boundsOfPoints, centreOf } from '../geometry/bounds';
import { addScaled, cross, dot, length, mapVec3, normalize, subtract } from '../geometry/vec3';
import type { Vec3 } from '../geometry/vec3';
import { MOST_SHAPE_POINTS } from '../project/schema/debrisShape';
import { ImportError } from './importError';
import { readGltf } from './readGltf';
import { simplifyHull, wideTetrahedron } from './simplifyHull';

/** A flat mesh, such as a shard drawn as one triangle, gets this share of its length as thickness. */
const LEAST_THICKNESS = 0.01;
/** Points are rounded to this many steps across the cube, which keeps the project file readable. */
const STEPS = 10_000;

export interface ImportedShape {
  readonly name: string;
  /** At most 32 corners, which fill the cube from −0.5 to 0.5. */
  readonly points: Vec3[];
  /** The extents and the centre, in metres along the scene's axes. */
  readonly size: Vec3;
  readonly position: Vec3;
}

/** The vertices that the node's mesh draws, in the scene's space. */
function verticesOf(node: Node): Vec3[] {
  const matrix = node.getWorldMatrix();
  const vertices: Vec3[] = [];
  for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
    const positions = primitive.getAttribute('POSITION');
    if (!positions) continue;
    // Meshes may share one list of vertices, and each use only some of it.
    const indices = primitive.getIndices()?.getArray() as Iterable<number> | null | undefined;
    const used = indices ? new Set(indices) : Array(positions.getCount()).keys();
    for (const index of used) {
      const [x, y, z] = positions.getElement(index, [0, 0, 0]);
      const along = (axis: number): number =>
        matrix[axis] * x + matrix[4 + axis] * y + matrix[8 + axis] * z + matrix[12 + axis];
      vertices.push([along(0), along(1), along(2)]);
    }
  }
  return vertices;
}

/** Null if the vertices lie along one line. */
function withThickness(vertices: Vec3[]): Vec3[] | null {
  const [a, b, c, d] = wideTetrahedron(vertices);
  const span = length(subtract(b, a));
  const across = cross(subtract(b, a), subtract(c, a));
  if (length(across) <= (span * span) / STEPS) return null;
  const normal = normalize(across);
  if (Math.abs(dot(normal, subtract(d, a))) > (10 * span) / STEPS) return vertices;
  const half = (LEAST_THICKNESS * span) / 2;
  return vertices.flatMap((vertex) => [-half, half].map((by) => addScaled(vertex, normal, by)));
}

function shapeOf(name: string, drawn: Vec3[]): ImportedShape {
  if (!drawn.every((vertex) => vertex.every(Number.isFinite))) {
    throw new ImportError(`The mesh "${name}" has a vertex that is missing or is not a number.`);
  }
  const noVolume = new ImportError(`The mesh "${name}" is only a line or a point.`);
  const vertices = withThickness(drawn);
  if (!vertices) throw noVolume;
  const bounds = boundsOfPoints(vertices);
  const position = centreOf(bounds);
  const size = subtract(bounds.max, bounds.min);
  const inCube = vertices.map((vertex) =>
    // Adding 0 turns −0 into 0, as saving would.
    mapVec3(vertex, (v, i) => Math.round(((v - position[i]) / size[i]) * STEPS) / STEPS + 0),
  );
  const points = simplifyHull(inCube, MOST_SHAPE_POINTS);
  if (!points) throw noVolume;
  return { name, points, size, position };
}

async function meshesIn(bytes: Uint8Array): Promise<{ name: string; vertices: Vec3[] }[]> {
  try {
    const nodes = (await readGltf(bytes)).getRoot().listNodes();
    return nodes
      .map((node, i) => ({
        name: node.getName().trim() || node.getMesh()?.getName().trim() || `mesh-${i + 1}`,
        vertices: verticesOf(node),
      }))
      .filter(({ vertices }) => vertices.length > 0);
  } catch (error) {
    if (error instanceof ImportError) throw error;
    throw new ImportError('The glTF file is damaged: its meshes refer to data that is not in it.', {
      cause: error,
    });
  }
}

/**
 * The convex hull of each mesh node in a .gltf or .glb file, with the node's transform applied.
 * A file that cannot be used rejects with an `ImportError`.
 */
export async function convexShapesFromGltf(bytes: Uint8Array): Promise<ImportedShape[]> {
  const meshes = await meshesIn(bytes);
  if (meshes.length === 0) throw new ImportError('The file has no meshes in it.');
  return meshes.map(({ name, vertices }) => shapeOf(name, vertices));
}
