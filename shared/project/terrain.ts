import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { fromEuler } from '../geometry/quat';
import { FLAT_GROUND, Terrain } from '../geometry/terrain';
import type { TriangleMesh } from '../geometry/triangleMesh';
import { TriangleTree } from '../geometry/triangleTree';
import { sortedById } from './ids';
import type { Project } from './project';
import type { PackedTriangles } from './schema';

export function packTriangles({ positions, indices }: TriangleMesh): PackedTriangles {
  const pack = ({ buffer, byteOffset, byteLength }: ArrayBufferView): string =>
    toBase64(new Uint8Array(buffer, byteOffset, byteLength));
  return { positions: pack(positions), indices: pack(indices) };
}

/** Null if the numbers are not a mesh. */
function unpackTriangles(packed: PackedTriangles): TriangleMesh | null {
  const [vertices, corners] = [packed.positions, packed.indices].map(
    (text) => Uint8Array.from(fromBase64(text)).buffer,
  );
  if (vertices.byteLength % 12 !== 0 || corners.byteLength % 12 !== 0) return null;
  const [positions, indices] = [new Float32Array(vertices), new Uint32Array(corners)];
  const isSound =
    positions.every(Number.isFinite) && indices.every((vertex) => 3 * vertex < positions.length);
  return isSound && indices.length > 0 ? { positions, indices } : null;
}

const trees = new WeakMap<PackedTriangles, TriangleTree | null>();

export function treeOf(packed: PackedTriangles): TriangleTree | null {
  if (!trees.has(packed)) {
    const mesh = unpackTriangles(packed);
    trees.set(packed, mesh && new TriangleTree(mesh));
  }
  return trees.get(packed) ?? null;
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
    const packed = models.get(model)?.triangles;
    const tree = packed && treeOf(packed);
    return tree ? { tree, position, rotation: fromEuler(rotation), scale } : [];
  });
  const terrain = new Terrain(ground, meshes);
  terrains.set(scenery, { models, ground, terrain });
  return terrain;
}
