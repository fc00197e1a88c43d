import { MathUtils, type Document, type mat4, type Mesh, type Node } from '@gltf-transform/core';
import type { InstancedMesh, Visibility } from '@gltf-transform/extensions';
import { counted, quote } from '../../project/names';
import { compose, determinant, fromMatrix, type Affine } from './affine';
import { isSurface } from './geometry';

/** Godot's hints: at the end of a name after - or _, or anywhere after $. Blender may add ".001". */
const HINTS = 'convcolonly|colonly|convcol|col|noimp|navmesh|occonly';
const HINT = new RegExp(`[-_](${HINTS})(?=[\\s\\d._]*$)|\\$(${HINTS})`, 'i');
const NOT_SHOWN = ['noimp', 'navmesh', 'occonly'];
const MOST_NAMED = 4;

/** One showing of a mesh. */
export interface MeshNode {
  /** Without Godot's hint. It is unique in the file. */
  readonly name: string;
  readonly mesh: Mesh;
  /** The file's own node, for its place in the tree. */
  readonly source: Node;
  readonly transform: Affine;
  /** The nearest shown mesh above it. */
  readonly parent: MeshNode | null;
  /** The artist asks that it collide as one convex hull. */
  readonly isConvex: boolean;
}

export interface SceneNodes {
  readonly shown: MeshNode[];
  /** Those that are for collision only. */
  readonly colliders: MeshNode[];
  readonly notes: string[];
}

function instancesOf(node: Node): Affine[] {
  const own = fromMatrix(node.getWorldMatrix());
  const batch = node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
  if (!batch) return [own];
  return Array.from({ length: batch.listAttributes().at(0)?.getCount() ?? 0 }, (_, i) => {
    const value = <Values extends number[]>(name: string, usual: Values): Values =>
      batch.getAttribute(name)?.getElement(i, usual) ?? usual;
    const matrix = MathUtils.compose(
      value<[number, number, number]>('TRANSLATION', [0, 0, 0]),
      value<[number, number, number, number]>('ROTATION', [0, 0, 0, 1]),
      value<[number, number, number]>('SCALE', [1, 1, 1]),
      [] as unknown as mat4,
    );
    return compose(own, fromMatrix(matrix));
  });
}

export function namesListed(names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).map(quote).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function unusedIn(document: Document): string[] {
  const root = document.getRoot();
  const nodes = root.listNodes();
  const primitives = root.listMeshes().flatMap((mesh) => mesh.listPrimitives());
  const counts = {
    animation: root.listAnimations().length,
    skeleton: root.listSkins().length,
    camera: root.listCameras().length,
    light: nodes.filter((node) => node.getExtension('KHR_lights_punctual')).length,
    'shape key': primitives.reduce((sum, primitive) => sum + primitive.listTargets().length, 0),
    'line or point list': primitives.filter((primitive) => !isSurface(primitive)).length,
    'other scene': Math.max(0, root.listScenes().length - 1),
  };
  const found = Object.entries(counts).flatMap(([noun, count]) =>
    count > 0 ? counted(count, noun) : [],
  );
  return found.length > 0 ? [`Left out: ${found.join(', ')}.`] : [];
}

/** The meshes of the file's scene, in the file's order. */
export function sceneNodesOf(document: Document): SceneNodes {
  const root = document.getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes().at(0);
  const tops = scene?.listChildren() ?? root.listNodes().filter((node) => !node.getParentNode());
  const [shown, colliders, hidden]: [MeshNode[], MeshNode[], string[]] = [[], [], []];
  const [taken, lastNumbers] = [new Set<string>(), new Map<string, number>()];
  function unique(name: string): string {
    let [free, number] = [name, lastNumbers.get(name) ?? 1];
    while (taken.has(free)) free = `${name}-${++number}`;
    lastNumbers.set(name, number);
    taken.add(free);
    return free;
  }

  const waiting = tops.toReversed().map((node) => ({ node, parent: null as MeshNode | null }));
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [{ node }, mesh] = [next, next.node.getMesh()];
    const given = node.getName().trim() || mesh?.getName().trim() || 'mesh';
    const match = HINT.exec(given);
    const hint = (match?.[1] ?? match?.[2] ?? '').toLowerCase();
    const isInvisible =
      node.getExtension<Visibility>('KHR_node_visibility')?.getVisible() === false;
    const isCollider = hint.endsWith('colonly');
    if ((isInvisible && !isCollider) || NOT_SHOWN.includes(hint) || (isCollider && !mesh)) {
      hidden.push(given);
      continue;
    }
    const name = given.replace(HINT, '') || 'mesh';
    let { parent } = next;
    for (const transform of mesh?.listPrimitives().some(isSurface) ? instancesOf(node) : []) {
      if (!mesh || !(Math.abs(determinant(transform)) > 0)) {
        hidden.push(given);
        continue;
      }
      const found = {
        mesh,
        source: node,
        transform,
        parent: next.parent,
        isConvex: hint.startsWith('conv'),
      };
      if (isCollider) colliders.push({ ...found, name });
      else shown.push((parent = { ...found, name: unique(name) }));
    }
    for (const child of node.listChildren().toReversed()) waiting.push({ node: child, parent });
  }
  const notes =
    hidden.length > 0 ? [`Left out, as hidden or not for import: ${namesListed(hidden)}.`] : [];
  return { shown, colliders, notes: [...notes, ...unusedIn(document)] };
}
