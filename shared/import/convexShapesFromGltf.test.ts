import { BufferUtils } from '@gltf-transform/core';
import { expect, it } from 'vitest';
import { unitHull, volumeOf } from '../geometry/shapes';
import { mapVec3, normalize, ZERO, type Vec3 } from '../geometry/vec3';
import { debrisShapeSchema } from '../project/schema/debrisShape';
import { Random } from '../simulation';
import { convexShapesFromGltf } from './convexShapesFromGltf';
import { glbOf } from './testing/gltfFiles';

const CUBE = unitHull({ shape: 'box' }).vertices;
const textOf = (json: object, prefix = '') => BufferUtils.encodeText(prefix + JSON.stringify(json));

/** One triangle, (0,0,0) (1,0,0) (0,1,0), with a texture that is not in the file. */
const TRIANGLE = {
  asset: { version: '2.0' },
  nodes: [{ mesh: 0 }],
  meshes: [{ name: 'Pane', primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
  materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
  textures: [{ source: 0 }],
  images: [{ uri: 'glass.png' }],
  accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3' }],
  bufferViews: [{ buffer: 0, byteLength: 36 }],
  buffers: [
    {
      byteLength: 36,
      uri: 'data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA',
    },
  ],
};

it('gives one shape for each mesh node, where its parents put it', async () => {
  const [brick, other] = await convexShapesFromGltf(
    await glbOf(
      { name: 'Brick', vertices: [...CUBE, ZERO], scale: [4, 1, 2], translation: [1, 2, 3] },
      { name: 'Other', vertices: CUBE },
    ),
  );
  expect(brick).toMatchObject({ name: 'Brick', size: [4, 1, 2], position: [1, 2, 3] });
  expect(brick.points.map(String).sort()).toEqual(CUBE.map(String).sort());
  expect(other).toMatchObject({ name: 'Other', size: [1, 1, 1], position: [0, 0, 0] });
});

it('a dense mesh keeps most of its volume in 32 points', async () => {
  const random = new Random(1, 'ball');
  const vertices = Array.from({ length: 3000 }, () =>
    normalize(mapVec3(ZERO, () => random.between(-1, 1))),
  );
  const [ball] = await convexShapesFromGltf(await glbOf({ name: 'Ball', vertices }));
  expect(debrisShapeSchema.parse({ id: 'ball', ...ball }).points).toHaveLength(32);
  expect(volumeOf({ shape: 'convex', ...ball })).toBeGreaterThan(0.75 * (4 / 3) * Math.PI);
});

it.each(['', '\ufeff'])('a flat mesh in a .gltf file is given a thickness', async (prefix) => {
  const [pane] = await convexShapesFromGltf(textOf(TRIANGLE, prefix));
  expect(pane.name).toBe('Pane');
  expect(pane.points).toHaveLength(6);
  expect(pane.size[2]).toBeCloseTo(0.014, 3);
});

const LINE: Vec3[] = [ZERO, [1, 1, 1], [2, 2, 2]];

it.each<[string, () => Uint8Array | Promise<Uint8Array>]>([
  ['not a glTF', () => new Uint8Array()],
  ['not a glTF', () => textOf({ format: 'other' })],
  ['Line 2, column 14', () => new TextEncoder().encode('{ "asset": {\n  "version": NaN } }')],
  ['glTF 2.0', () => textOf({ asset: { version: '1.0' } })],
  ['cut short', async () => (await glbOf({ name: 'a', vertices: CUBE })).subarray(0, -9)],
  ['no meshes', () => glbOf()],
  ['"Wire" is only a line', () => glbOf({ name: 'Wire', vertices: LINE })],
  ['"Bad" has a vertex', () => glbOf({ name: 'Bad', vertices: [...CUBE, [NaN, 0, 0]] })],
  ['"pane.bin"', () => textOf({ ...TRIANGLE, buffers: [{ byteLength: 36, uri: 'pane.bin' }] })],
  ['compressed', () => textOf({ ...TRIANGLE, extensionsRequired: ['KHR_draco_mesh_compression'] })],
  ['damaged', () => textOf({ ...TRIANGLE, bufferViews: [] })],
])('a bad file is refused with its reason: %s', async (reason, file) => {
  await expect(convexShapesFromGltf(await file())).rejects.toThrow(reason);
});
