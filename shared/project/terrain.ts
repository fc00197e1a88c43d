import { fromBase64 } from '@exodus/bytes/base64.js';
import { fromEuler } from '../geometry/quat';
import { FLAT_GROUND, Terrain } from '../geometry/terrain';
import type { TriangleMesh } from '../geometry/triangleMesh';
import { TriangleTree } from '../geometry/triangleTree';
import { sortedById } from './ids';
import { packed } from './packed';
import type { Project } from './project';
import type { PackedTriangles } from './schema';

export function packTriangles({ positions, indices }: TriangleMesh): PackedTriangles {
  return { positions: packed(positions), indices: packed(indices) };
}

/** Null if the numbers are not a mesh. */
function unpackTriangles(triangles: PackedTriangles): TriangleMesh | null {
  const [vertices, corners] = [triangles.positions, triangles.indices].map(
    (text) => Uint8Array.from(fromBase64(text)).buffer,
  );
  if (vertices.byteLength % 12 !== 0 || corners.byteLength % 12 !== 0) return null;
  const [positions, indices] = [new Float32Array(vertices), new Uint32Array(corners)];
  const isSound =
    positions.every(Number.isFinite) && indices.every((vertex) => 3 * vertex < positions.length);
  return isSound && indices.length > 0 ? { positions, indices } : null;
}

const trees = new WeakMap<PackedTriangles, TriangleTree | null>();

export function treeOf(triangles: PackedTriangles): TriangleTree | null {
  if (!trees.has(triangles)) {
    const mesh = unpackTriangles(triangles);
    trees.set(triangles, mesh && new TriangleTree(mesh));
  }
  return trees.get(triangles) ?? null;
}

const terrains = new WeakMap<
  Project['scenery'],
  { models: Project['models']; ground: boolean; terrain: Terrain }
>();

/** Scenery whose model has not been read is left out. */
export function terrainOf({ scenery, models, settings: { ground } }: Project): Terrain {
  if (ground && scenery.size === 0) return FLAT_GROUND;
  const known = terrains.get(scenery);
  if (known?.models === models && known.ground === ground) return known.terrain;
  const meshes = sortedById(scenery.values()).flatMap(({ model, position, rotation, scale }) => {
    const triangles = models.get(model)?.triangles;
    const tree = triangles && treeOf(triangles);
    return tree ? { tree, position, rotation: fromEuler(rotation), scale } : [];
  });
  const terrain = new Terrain(ground, meshes);
  terrains.set(scenery, { models, ground, terrain });
  return terrain;
}
