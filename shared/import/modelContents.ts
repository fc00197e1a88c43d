import type { Document, Mesh } from '@gltf-transform/core';
import type { Bounds } from '../geometry/bounds';
import { fromAxes, toEuler } from '../geometry/quat';
import { boundsOfMesh, joinMeshes, trianglesOf, type TriangleMesh } from '../geometry/triangleMesh';
import { dot, length, mapVec3, normalize, scale, ZERO, type Vec3 } from '../geometry/vec3';
import { MOST_HULLS } from '../project/schema';
import { mixBits } from '../simulation';
import { ownerOf } from './colliderOwners';
import { fitHulls, hullAround, type Fit } from './fitting/fitHulls';
import { orientedBoxOf, squareAxes } from './fitting/orientedBox';
import {
  compose,
  determinant,
  IDENTITY,
  invert,
  mapPoint,
  toMatrix,
  type Affine,
} from './gltf/affine';
import { meshTriangles } from './gltf/geometry';
import { ImportError } from './gltf/importError';
import { materialNotes } from './gltf/materials';
import { readGltf, type ReadBytes } from './gltf/readGltf';
import { namesListed, sceneNodesOf, type MeshNode } from './gltf/sceneNodes';

/** The cosine within which two axes count as square to each other. */
const SQUARE = 1e-3;

/** A mesh in a box of its own. Its instances share it unless they mirror or shear it. */
export interface FoundModule {
  readonly node: MeshNode;
  /** The artist's collision meshes for it. */
  readonly colliders: readonly MeshNode[];
  /** From the model's space to the cube from −0.5 to 0.5. */
  readonly toCube: Affine;
  readonly size: Vec3;
  /** The axis along which it had no thickness, or −1. */
  readonly flatAxis: number;
}

/** Where a node puts a module, in the model's units. `rotation` is in degrees. */
export interface FoundPlacement {
  readonly node: string;
  readonly module: string;
  readonly position: Vec3;
  readonly rotation: Vec3;
  readonly size: Vec3;
}

export interface ModelContents {
  readonly document: Document;
  readonly shown: readonly MeshNode[];
  /** The collision meshes that stand in for each shown node; under null, those that belong to none. */
  readonly colliders: ReadonlyMap<MeshNode | null, readonly MeshNode[]>;
  /** Names this version of its geometry. */
  readonly stamp: string;
  readonly notes: readonly string[];
  /** The notes on textures that could not be read. */
  readonly faults: readonly string[];
}

function trianglesFor(nodes: readonly MeshNode[], then = IDENTITY): TriangleMesh {
  return joinMeshes(
    nodes.map(({ mesh, transform, name }) => meshTriangles(mesh, compose(then, transform), name)),
  );
}

function stampOf(nodes: readonly MeshNode[]): string {
  const hash = (start: number, words: Iterable<number>): number => {
    let sum = start;
    for (const word of words) sum = mixBits(sum ^ word) + 1;
    return sum;
  };
  const byMesh = new Map<Mesh, number>();
  let stamp = 0;
  for (const { mesh, name, transform, isConvex } of nodes) {
    if (!byMesh.has(mesh)) {
      const { positions, indices } = meshTriangles(mesh, IDENTITY, name);
      byMesh.set(mesh, hash(hash(0, new Uint32Array(positions.buffer)), indices));
    }
    const matrix = new Uint32Array(Float32Array.from(toMatrix(transform)).buffer);
    const letters = name.split('').map((letter) => letter.charCodeAt(0));
    stamp = hash(stamp, [byMesh.get(mesh) ?? 0, Number(isConvex), ...matrix, ...letters]);
  }
  return stamp.toString(16);
}

/** Throws an `ImportError`, or whatever `read` does, if the file cannot be used. */
export async function readModel(path: string, read: ReadBytes): Promise<ModelContents> {
  const { document, notes, faults } = await readGltf(path, read);
  const scene = sceneNodesOf(document);
  const { shown } = scene;
  if (shown.length === 0) throw new ImportError('It has no visible meshes.');
  const known = new Map<MeshNode, Bounds>();
  const boundsOf = (node: MeshNode): Bounds => {
    const bounds = known.get(node) ?? boundsOfMesh(trianglesFor([node]));
    known.set(node, bounds);
    return bounds;
  };
  const colliders = new Map<MeshNode | null, MeshNode[]>();
  for (const collider of scene.colliders) {
    const owner = ownerOf(collider, shown, boundsOf);
    colliders.set(owner, [...(colliders.get(owner) ?? []), collider]);
  }
  const stamp = stampOf([...shown, ...scene.colliders]);
  return {
    document,
    shown,
    colliders,
    stamp,
    faults,
    notes: [...faults, ...notes, ...scene.notes, ...materialNotes(document)],
  };
}

/** All that scenery collides with. */
export function sceneryTriangles({ shown, colliders }: ModelContents): TriangleMesh {
  return trianglesFor([
    ...shown.flatMap((node) => colliders.get(node) ?? node),
    ...(colliders.get(null) ?? []),
  ]);
}

function moduleOf(node: MeshNode, colliders: readonly MeshNode[]): FoundModule | null {
  const solid = trianglesFor(colliders.length > 0 ? colliders : [node]);
  const { axes, centre, size, isFlat } = orientedBoxOf(solid, squareAxes(node.transform.axes));
  const [thinnest, middle, longest] = size.toSorted((a, b) => a - b);
  if (!(longest > 0) || (isFlat && middle === thinnest)) return null;
  const toCube = invert({ axes: axes.map((axis, i) => scale(axis, size[i])), origin: centre });
  return { node, colliders, toCube, size, flatAxis: isFlat ? size.indexOf(thinnest) : -1 };
}

/** Null if the node mirrors or shears the module. */
function placementOf({ node: first, toCube }: FoundModule, node: MeshNode): FoundPlacement | null {
  const box = compose(compose(node.transform, invert(first.transform)), invert(toCube));
  const axes = box.axes.map((axis) => normalize(axis));
  const isSquare = axes.every((axis, i) => Math.abs(dot(axis, axes[(i + 1) % 3])) < SQUARE);
  if (!isSquare || determinant(box) < 0) return null;
  const size = mapVec3(ZERO, (_, i) => length(box.axes[i]));
  return {
    node: node.name,
    module: first.name,
    position: box.origin,
    rotation: toEuler(fromAxes(axes)),
    size,
  };
}

export interface FoundModules {
  readonly modules: readonly FoundModule[];
  readonly placements: readonly FoundPlacement[];
  readonly notes: readonly string[];
}

export function modulesIn({ shown, colliders }: ModelContents): FoundModules {
  const byMesh = new Map<Mesh, FoundModule[]>();
  const [modules, placements, lines]: [FoundModule[], FoundPlacement[], string[]] = [[], [], []];
  const solidMeshes = (some: readonly MeshNode[]): Mesh[] => some.map(({ mesh }) => mesh);
  for (const node of shown) {
    const own = colliders.get(node) ?? [];
    const earlier = (byMesh.get(node.mesh) ?? []).filter(
      (module) =>
        module.node.isConvex === node.isConvex &&
        module.colliders.length === own.length &&
        solidMeshes(own).every((mesh, i) => mesh === module.colliders[i].mesh),
    );
    let placement = earlier.map((module) => placementOf(module, node)).find(Boolean);
    const module = placement ? null : moduleOf(node, own);
    if (module) {
      modules.push(module);
      byMesh.set(node.mesh, [...(byMesh.get(node.mesh) ?? []), module]);
      placement = placementOf(module, node);
    }
    if (placement) placements.push(placement);
    else lines.push(node.name);
  }
  const notes = Object.entries({
    'Left out, as only a line or a point': lines,
    'Left out, as collision that belongs to no mesh': (colliders.get(null) ?? []).map(
      ({ name }) => name,
    ),
    'Given a thickness, as flat': modules
      .filter(({ flatAxis }) => flatAxis >= 0)
      .map(({ node }) => node.name),
  }).flatMap(([what, names]) => (names.length > 0 ? `${what}: ${namesListed(names)}.` : []));
  return { modules, placements, notes };
}

export function pivotOf({ node, toCube }: FoundModule): Vec3 {
  return mapPoint(toCube, node.transform.origin);
}

/** The corners of a module's mesh, in its cube. */
export function cornersOfModule({ node, toCube }: FoundModule): Vec3[] {
  return trianglesOf(trianglesFor([node], toCube)).flat();
}

/** The artist's collision meshes if it has any, and else its own, as convex hulls. */
export function fitOf({ node, colliders, toCube, flatAxis, size }: FoundModule): Fit {
  const sources = colliders.length > 0 ? colliders : [node];
  const convex = sources.filter(({ isConvex }) => isConvex);
  const others = sources.filter(({ isConvex }) => !isConvex);
  const fits = others.map((one) => fitHulls(trianglesFor([one], toCube), size));
  const each = {
    hulls: [
      ...convex.map((one) => hullAround(trianglesOf(trianglesFor([one], toCube)).flat())),
      ...fits.flatMap(({ hulls }) => hulls),
    ],
    remarks: fits.flatMap(({ remarks }) => remarks),
  };
  const fit =
    each.hulls.length <= MOST_HULLS ? each : fitHulls(trianglesFor(sources, toCube), size);
  // A flat mesh lies in the middle of its box, and is given all of its thickness.
  const hulls = fit.hulls.map((hull) =>
    hull.map((point) =>
      mapVec3(point, (at, axis) => (axis === flatAxis ? (at > 0 ? 0.5 : -0.5) : at)),
    ),
  );
  return { ...fit, hulls };
}
