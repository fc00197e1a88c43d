// Playwright's specs load this, so it must not import the project's readers.
import { Document, WebIO, type Mesh, type Node } from '@gltf-transform/core';
import { unitHull } from '../../geometry/shapes';
import type { Vec3 } from '../../geometry/vec3';

export interface TestNode {
  readonly name: string;
  /** Three corners a triangle. Nodes that are given the same list share one mesh. */
  readonly corners?: readonly Vec3[];
  readonly material?: string;
  readonly translation?: Vec3;
  readonly rotation?: readonly number[];
  readonly scale?: Vec3;
  readonly children?: readonly TestNode[];
}

/** A 1 × 1 PNG. */
export const PIXEL = Uint8Array.from(
  atob(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
  ),
  (letter) => letter.charCodeAt(0),
);

export function boxCorners(min: Vec3, max: Vec3): Vec3[] {
  return unitHull({ shape: 'box' }).faces.flatMap(({ corners }) =>
    [0, 1, 2, 0, 2, 3].map(
      (i) => corners[i].map((at, axis) => (at < 0 ? min : max)[axis]) as unknown as Vec3,
    ),
  );
}

/** 3 m square and 0.2 m thick, as one closed surface, with a hole 1 m square in its middle. */
export function wallWithWindow(): Vec3[] {
  const ring = (half: number, z: number): Vec3[] => [
    [-half, 1.5 - half, z],
    [half, 1.5 - half, z],
    [half, 1.5 + half, z],
    [-half, 1.5 + half, z],
  ];
  const rings = [ring(1.5, -0.1), ring(1.5, 0.1), ring(0.5, 0.1), ring(0.5, -0.1)];
  return rings.flatMap((from, r) =>
    from.flatMap((_, i) => {
      const [to, j] = [rings[(r + 1) % 4], (i + 1) % 4];
      return [from[i], from[j], to[j], from[i], to[j], to[i]];
    }),
  );
}

/** A rectangle that faces the side from which its corners run anticlockwise. */
export function quad(...[a, b, c, d]: Vec3[]): Vec3[] {
  return [a, b, c, a, c, d];
}

/** One closed surface, 0.2 m thick, from the origin along X and Y. A hole is its left, bottom, right and top. */
export function piercedWall(width: number, height: number, holes: readonly number[][]): Vec3[] {
  const [xs, ys] = [width, height].map((extent, i) =>
    [...new Set([0, extent, ...holes.flatMap((hole) => [hole[i], hole[i + 2]])])].sort(
      (a, b) => a - b,
    ),
  );
  const isSolid = (i: number, j: number): boolean =>
    i in xs &&
    i + 1 in xs &&
    j in ys &&
    j + 1 in ys &&
    !holes.some(
      ([left, bottom, right, top]) =>
        xs[i] >= left && xs[i] < right && ys[j] >= bottom && ys[j] < top,
    );
  return xs.flatMap((x, i) =>
    ys.flatMap((y, j) => {
      if (!isSolid(i, j)) return [];
      const corners = boxCorners([x, y, -0.1], [xs[i + 1], ys[j + 1], 0.1]);
      return unitHull({ shape: 'box' }).faces.flatMap(({ normal }, face) => {
        const [across, up] = normal.map(Math.round);
        const isInner = (across !== 0 || up !== 0) && isSolid(i + across, j + up);
        return isInner ? [] : corners.slice(6 * face, 6 * face + 6);
      });
    }),
  );
}

/** `cells` squares each way, over `side` metres about the origin. */
export function land(
  side: number,
  cells: number,
  height: (x: number, z: number) => number,
): Vec3[] {
  const at = (i: number, k: number): Vec3 => {
    const [x, z] = [i, k].map((n) => (n / cells - 0.5) * side);
    return [x, height(x, z), z];
  };
  return Array.from({ length: cells * cells }, (_, n) => {
    const [i, k] = [n % cells, Math.floor(n / cells)];
    return [at(i, k), at(i, k + 1), at(i + 1, k), at(i + 1, k), at(i, k + 1), at(i + 1, k + 1)];
  }).flat();
}

/** Four posts, four beams, three walls and a roof, as Blender would give them: one cube, scaled. */
export function cabin(): TestNode[] {
  const cube = boxCorners([-0.5, -0.5, -0.5], [0.5, 0.5, 0.5]);
  const node = (name: string, translation: Vec3, scale: Vec3): TestNode => ({
    name,
    corners: [...cube],
    translation,
    scale,
  });
  return [
    ...[-2, 2].flatMap((x) =>
      [-2, 2].map((z) => node(`Post_${x}_${z}`, [x, 1.5, z], [0.2, 3, 0.2])),
    ),
    ...[-2, 2].flatMap((at) => [
      node(`Beam_x${at}`, [0, 2.9, at], [3.8, 0.2, 0.2]),
      node(`Beam_z${at}`, [at, 2.9, 0], [0.2, 0.2, 3.8]),
    ]),
    ...[-2, 2].map((z) => node(`Wall_${z}`, [0, 1.4, z], [3.8, 2.8, 0.05])),
    node('Wall_west', [-2, 1.4, 0], [0.05, 2.8, 3.8]),
    node('Roof', [0, 3.03, 0], [4.4, 0.06, 4.4]),
  ];
}

export function documentOf(nodes: readonly TestNode[]): Document {
  const document = new Document();
  const [scene, buffer] = [document.createScene(), document.createBuffer()];
  const texture = document.createTexture().setMimeType('image/png').setImage(PIXEL);
  const meshes = new Map<readonly Vec3[], Mesh>();
  function meshOf(corners: readonly Vec3[], material: string): Mesh {
    const accessor = (type: 'VEC2' | 'VEC3', values: number[]) =>
      document.createAccessor('', buffer).setType(type).setArray(new Float32Array(values));
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', accessor('VEC3', corners.flat()))
      .setAttribute(
        'TEXCOORD_0',
        accessor(
          'VEC2',
          corners.flatMap(([x, y]) => [x, y]),
        ),
      )
      .setIndices(document.createAccessor('', buffer).setArray(Uint32Array.from(corners.keys())))
      .setMaterial(document.createMaterial(material).setBaseColorTexture(texture));
    return document.createMesh().addPrimitive(primitive);
  }
  function nodeOf({
    name,
    corners,
    material = 'paint',
    translation = [0, 0, 0],
    rotation = [0, 0, 0, 1],
    scale = [1, 1, 1],
    children = [],
  }: TestNode): Node {
    const node = document
      .createNode(name)
      .setTranslation([...translation])
      .setScale([...scale])
      .setRotation([rotation[0], rotation[1], rotation[2], rotation[3]]);
    if (corners && !meshes.has(corners)) meshes.set(corners, meshOf(corners, material));
    for (const child of children) node.addChild(nodeOf(child));
    return node.setMesh((corners && meshes.get(corners)) ?? null);
  }
  for (const node of nodes) scene.addChild(nodeOf(node));
  return document;
}

export function glbOf(...nodes: TestNode[]): Promise<Uint8Array<ArrayBuffer>> {
  return new WebIO().writeBinary(documentOf(nodes));
}
