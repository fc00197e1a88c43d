// npm run art: writes the samples' models into sample-projects/art.
import { Document, NodeIO } from '@gltf-transform/core';
import { join } from 'node:path';
import { ROOT } from '../project.mjs';
import { atlasPng, noise, uvIn } from './atlas.mjs';

/** @typedef {import('./atlas.mjs').Tile} Tile */
/** @typedef {[tile: Tile, x0: number, y0: number, z0: number, x1: number, y1: number, z1: number]} Box */
/** @typedef {Partial<Record<'POSITION' | 'NORMAL' | 'TEXCOORD_0' | 'COLOR_0', number[]>> & { indices: number[] }} Arrays */

/** Metres of surface that one tile covers. */
const TILE_METRES = 3.3;
const [LEFT, RIGHT, TOP, HALF] = [-1.4, 1.4, 2.8, 0.03];

/** @type {(x0: number, y0: number, x1: number, y1: number) => Box} */
const siding = (x0, y0, x1, y1) => ['siding', x0, y0, -HALF, x1, y1, HALF];

/**
 * In metres. Each stands on its origin, but for the door, which hangs from it.
 * @type {Record<string, Box[]>}
 */
const KIT = {
  post: [['timber', -0.1, 0, -0.1, 0.1, 3, 0.1]],
  beam: [['timber', LEFT, 0, -0.1, RIGHT, 0.2, 0.1]],
  wall: [siding(LEFT, 0, RIGHT, TOP)],
  wall_window: [
    siding(LEFT, 0, -0.6, TOP),
    siding(0.6, 0, RIGHT, TOP),
    siding(-0.6, 0, 0.6, 1),
    siding(-0.6, 2.2, 0.6, TOP),
  ],
  wall_doorway: [
    siding(LEFT, 0, -0.5, TOP),
    siding(0.5, 0, RIGHT, TOP),
    siding(-0.5, 2.1, 0.5, TOP),
  ],
  door: [['timber', 0, 0, -0.025, 1, 2.1, 0.025]],
  roof: [['shingle', -1.5, 0, -1.6, 1.5, 0.06, 1.6]],
  table: [
    ['timber', -0.7, 0.7, -0.4, 0.7, 0.75, 0.4],
    ...[-0.66, 0.58].flatMap((x) =>
      [-0.36, 0.28].map((z) => /** @type {Box} */ (['timber', x, 0, z, x + 0.08, 0.7, z + 0.08])),
    ),
  ],
  iron_chest: [['iron', -0.3, 0, -0.2, 0.3, 0.35, 0.2]],
};

/** @type {Record<string, Box[]>} */
const FRAGMENTS = {
  'painted-board': [['siding', 0, 0, 0, 0.9, 0.3, 0.03]],
  'broken-shingle': [['shingle', 0, 0, 0, 0.5, 0.03, 0.4]],
  'timber-end': [['timber', 0, 0, 0, 0.6, 0.1, 0.12]],
};

/**
 * @param {Box[]} boxes
 * @returns {Arrays}
 */
function arraysOf(boxes) {
  /** @type {number[][]} */
  const [POSITION, NORMAL, TEXCOORD_0, indices] = [[], [], [], []];
  for (const [tile, ...ends] of boxes) {
    for (let face = 0; face < 6; face++) {
      const [axis, side] = [face % 3, Math.floor(face / 3)];
      const first = POSITION.length / 3;
      for (const corner of [
        [0, 0],
        [1, 0],
        [1, 1],
        [0, 1],
      ]) {
        const point = [0, 1, 2].map(
          (i) => ends[i + 3 * (i === axis ? side : corner[(i - axis + 2) % 3])],
        );
        const [across, up] =
          axis === 1 ? [point[0], point[2] + TILE_METRES / 2] : [point[2 - axis], point[1]];
        POSITION.push(...point);
        NORMAL.push(...[0, 1, 2].map((i) => (i === axis ? 2 * side - 1 : 0)));
        TEXCOORD_0.push(...uvIn(tile, [0.5 + across / TILE_METRES, 1 - up / TILE_METRES]));
      }
      indices.push(...(side ? [0, 1, 2, 0, 2, 3] : [0, 2, 1, 0, 3, 2]).map((i) => first + i));
    }
  }
  return { POSITION, NORMAL, TEXCOORD_0, indices };
}

/**
 * A dry riverbed at height 0 that runs north and south, between banks as high as the trestle's deck.
 * @returns {Arrays}
 */
function gulch() {
  // Closer together near the bridge.
  const marks = Array.from({ length: 65 }, (_, i) => (i - 32) * (1 + ((i - 32) / 18) ** 2));
  const ease = (/** @type {number} */ share) => Math.min(1, Math.max(0, share));
  const points = marks.flatMap((z, row) =>
    marks.map((x, column) => {
      const wild = ease((Math.abs(z) - 3) / 8);
      const out =
        Math.abs(x - 14 * Math.sin(z / 30) * ease((Math.abs(z) - 10) / 30)) +
        wild * 1.2 * noise(row, column >> 1);
      const bank = ease((out - 12.6) / 3.2);
      return [x, 6 * bank + bank * wild * (noise(column, row) - 0.4) * ease(out / 40), z];
    }),
  );
  const colors = points.map(([, y], i) => {
    const [red, green, blue] =
      y < 0.2
        ? [0.66, 0.52, 0.33]
        : y > 5.3
          ? [0.62, 0.42, 0.22]
          : [0.48, 0.2 + 0.03 * Math.sin(4 * y), 0.1];
    return [red, green, blue].map((value) => value * (0.9 + 0.15 * noise(i, 7)));
  });
  const side = marks.length;
  const indices = points.flatMap((_, i) =>
    i % side < side - 1 && i < side * (side - 1)
      ? [i, i + side, i + 1, i + 1, i + side, i + side + 1]
      : [],
  );
  return { POSITION: points.flat(), COLOR_0: colors.flat(), indices };
}

/**
 * @param {string} file
 * @param {[string, Arrays][]} meshes Laid out in a row, as an artist would.
 * @returns {Promise<void>}
 */
function write(file, meshes) {
  const document = new Document();
  const [scene, buffer] = [document.createScene(), document.createBuffer()];
  const material = document.createMaterial('frontier').setMetallicFactor(0);
  if (meshes[0][1].TEXCOORD_0)
    material.setBaseColorTexture(
      document.createTexture('atlas').setMimeType('image/png').setImage(atlasPng()),
    );
  meshes.forEach(([name, { indices, ...attributes }], i) => {
    const primitive = document.createPrimitive().setMaterial(material);
    primitive.setIndices(document.createAccessor('', buffer).setArray(new Uint16Array(indices)));
    for (const [semantic, values] of Object.entries(attributes)) {
      const accessor = document
        .createAccessor('', buffer)
        .setType(semantic === 'TEXCOORD_0' ? 'VEC2' : 'VEC3');
      primitive.setAttribute(semantic, accessor.setArray(new Float32Array(values)));
    }
    const mesh = document.createMesh(name).addPrimitive(primitive);
    scene.addChild(
      document
        .createNode(name)
        .setMesh(mesh)
        .setTranslation([4 * i, 0, 0]),
    );
  });
  return new NodeIO().write(join(ROOT, 'sample-projects/art', file), document);
}

/** @type {(modules: Record<string, Box[]>) => [string, Arrays][]} */
const meshesOf = (modules) =>
  Object.entries(modules).map(([name, boxes]) => [name, arraysOf(boxes)]);

await write('frontier-kit.glb', meshesOf(KIT));
await write('frontier-fragments.glb', meshesOf(FRAGMENTS));
await write('gulch.glb', [['gulch', gulch()]]);
