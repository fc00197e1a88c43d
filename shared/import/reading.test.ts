import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRNodeVisibility,
  KHRTextureTransform,
} from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer';
import { describe, expect, it } from 'vitest';
import { fromEuler } from '../geometry/quat';
import { volumeOf } from '../geometry/shapes';
import { normalOf, triangleAt } from '../geometry/triangleMesh';
import { dot } from '../geometry/vec3';
import { artOf } from './art';
import { gltfIo } from './gltf/readGltf';
import { likelyUse } from './likelyUse';
import { readModel } from './modelContents';
import { summaryOf } from './summary';
import {
  boxCorners,
  cabin,
  contentsOf,
  documentOf,
  glbOf,
  land,
  PIXEL,
  reading,
  wallWithWindow,
} from './testing/gltfFiles';

const CUBE = boxCorners([0, 0, 0], [1, 1, 1]);
const WALL = [{ name: 'wall', corners: wallWithWindow() }];
const near = (values: readonly number[]) => values.map((value) => expect.closeTo(value, 3));
const read = (bytes: Uint8Array, name = '/m.glb', others = {}) =>
  readModel(name, reading({ [name]: bytes, ...others }));
const textOf = (json: object, prefix = '') =>
  new TextEncoder().encode(prefix + JSON.stringify(json));

it('a node is where its parents put it, and its pivot is kept', async () => {
  const child = { name: 'crate', corners: CUBE, translation: [1, 0, 0], scale: [2, 1, 1] } as const;
  const { placements, modules } = summaryOf(
    await contentsOf({
      name: 'cart',
      translation: [0, 5, 0],
      rotation: fromEuler([0, 30, 0]),
      children: [child],
    }),
    'building',
  );
  const [cos, sin] = [Math.sqrt(3) / 2, 0.5];
  expect(placements).toMatchObject([
    {
      node: 'crate',
      size: near([2, 1, 1]),
      rotation: near([0, 30, 0]),
      position: near([2 * cos + 0.5 * sin, 5.5, 0.5 * cos - 2 * sin]),
    },
  ]);
  expect(modules[0].pivot).toEqual(near([-0.5, -0.5, -0.5]));
});

it('instances share a module, and a mirrored one has its own, with its faces outward', async () => {
  const corners = [...CUBE, ...boxCorners([1, 0, 0], [3, 0.2, 1])];
  const contents = await contentsOf(
    { name: 'a', corners },
    { name: 'a', corners, scale: [2, 2, 2] },
    { name: 'b', corners, scale: [-1, 1, 1] },
  );
  expect(summaryOf(contents, 'kit').placements.map(({ node, module }) => [node, module])).toEqual([
    ['a', 'a'],
    ['a-2', 'a'],
    ['b', 'b'],
  ]);
  for (const [surface] of artOf(contents, false).surfaces.values()) {
    const triangles = Array.from({ length: surface.indices.length / 3 }, (_, i) =>
      triangleAt(surface, i),
    );
    const top = triangles.filter((triangle) => triangle.every(([, y]) => y > 0.49));
    expect(top.map((triangle) => dot(normalOf(triangle), [0, 1, 0]))).toEqual(near([1, 1]));
  }
});

it('hidden nodes are left out, and named', async () => {
  const document = documentOf([
    { name: 'kept', corners: CUBE },
    { name: 'draft', children: [{ name: 'under', corners: CUBE }] },
    { name: 'guide-noimp', corners: CUBE },
  ]);
  const hidden = document.createExtension(KHRNodeVisibility).createVisibility().setVisible(false);
  document.getRoot().listNodes()[1].setExtension('KHR_node_visibility', hidden);
  document.createCamera();
  const { shown, notes } = await read(await gltfIo().writeBinary(document));
  expect(shown.map(({ name }) => name)).toEqual(['kept']);
  expect(notes).toEqual([expect.stringContaining('"draft", "guide-noimp"'), 'Left out: 1 camera.']);
});

it('a batch of instances gives a part for each', async () => {
  const document = documentOf([{ name: 'post', corners: CUBE }]);
  const offsets = document
    .createAccessor('', document.getRoot().listBuffers()[0])
    .setType('VEC3')
    .setArray(new Float32Array([0, 0, 0, 4, 0, 0]));
  const batch = document
    .createExtension(EXTMeshGPUInstancing)
    .createInstancedMesh()
    .setAttribute('TRANSLATION', offsets);
  document.getRoot().listNodes()[0].setExtension('EXT_mesh_gpu_instancing', batch);
  const { placements } = summaryOf(await read(await gltfIo().writeBinary(document)), 'building');
  expect(placements.map(({ position }) => position[0])).toEqual([0.5, 4.5]);
});

it("a texture's transform moves its coordinates", async () => {
  const document = documentOf([{ name: 'crate', corners: CUBE }]);
  const uvsNow = async () =>
    [
      ...new Set(
        artOf(await read(await gltfIo().writeBinary(document)), true).surfaces.get('')![0].uvs,
      ),
    ].sort();
  expect(await uvsNow()).toEqual([0, 1]);
  const transform = document
    .createExtension(KHRTextureTransform)
    .createTransform()
    .setScale([2, 2])
    .setOffset([3, 3]);
  document
    .getRoot()
    .listMaterials()[0]
    .getBaseColorTextureInfo()!
    .setExtension('KHR_texture_transform', transform);
  expect(await uvsNow()).toEqual([3, 5]);
});

it.each([KHRDracoMeshCompression, EXTMeshoptCompression])(
  'a compressed model has the same hole (%#)',
  async (compression) => {
    await MeshoptEncoder.ready;
    const io = gltfIo().registerDependencies({
      'draco3d.encoder': await draco.createEncoderModule(),
      'meshopt.encoder': MeshoptEncoder,
    });
    const document = documentOf(WALL);
    document.createExtension(compression).setRequired(true);
    const bytes = await io.writeBinary(document);
    expect(new TextDecoder().decode(bytes)).toContain(compression.EXTENSION_NAME);
    const [module] = summaryOf(await read(bytes), 'kit').modules;
    expect(volumeOf({ shape: 'box', ...module })).toBeCloseTo(8 * 0.2, 2);
  },
);

describe('a .gltf with separate files', async () => {
  const { json, resources } = await gltfIo().writeJSON(documentOf(WALL));
  const buffer = resources[json.buffers![0].uri!];
  const naming = (bufferUri: string, imageUri: string) => ({
    ...json,
    buffers: [{ ...json.buffers![0], uri: bufferUri }],
    images: [{ uri: imageUri }],
  });
  const files = { '/kit/my wall.bin': buffer, '/textures/é.png': PIXEL };

  it.each(['', '\ufeff'])('finds them by their escaped, relative paths', async (mark) => {
    const contents = await read(
      textOf(naming('my%20wall.bin', '..\\textures\\%C3%A9.png'), mark),
      '/kit/m.gltf',
      files,
    );
    expect([contents.notes, artOf(contents, false).images.length]).toEqual([[], 1]);
    expect(contents.stamp).toBe((await contentsOf(...WALL)).stamp);
    expect(contents.stamp).not.toBe(
      (await contentsOf({ ...WALL[0], translation: [1, 0, 0] })).stamp,
    );
  });

  it.each(['gone.png', 'https://example.com/a.png', '/textures/é.png', '../notes.txt'])(
    'comes in without the texture %s, and says so',
    async (uri) => {
      const asked: string[] = [];
      const all = reading({ ...files, '/kit/m.gltf': textOf(naming('my wall.bin', uri)) });
      const contents = await readModel('/kit/m.gltf', (path) => (asked.push(path), all(path)));
      expect([contents.faults, artOf(contents, false).images]).toEqual([
        [expect.stringContaining(uri)],
        [],
      ]);
      expect(asked.filter((path) => !path.startsWith('/kit/'))).toEqual([]);
    },
  );

  const huge = Uint8Array.from(PIXEL).fill(0x40, 18, 19);
  it.each<[string, object | Uint8Array, object?]>([
    ['not a glTF', new Uint8Array()],
    ['Git LFS', new TextEncoder().encode('version https://git-lfs.github.com/spec/v1')],
    ['Line 2, column 14', new TextEncoder().encode('{ "asset": {\n  "version": NaN } }')],
    ['glTF 2.0', { asset: { version: '1.0' } }],
    ['no visible meshes', { asset: { version: '2.0' } }],
    ['Cannot read /kit/gone.bin', naming('gone.bin', 'a.png')],
    ['nothing is fetched', naming('http://example.com/a.bin', 'a.png')],
    ['needs the glTF extension X_odd', { ...json, extensionsRequired: ['X_odd'] }],
    ['damaged', { ...naming('my wall.bin', 'a.png'), bufferViews: [] }],
    [
      'past the limit of 2,000,000',
      {
        ...naming('gone.bin', 'a.png'),
        accessors: json.accessors!.map((one) => ({ ...one, count: 9e6 })),
      },
    ],
    ['16385 × 1 pixels', naming('my wall.bin', 'a.png'), { '/kit/a.png': huge }],
  ])('is refused with its reason: %s', async (reason, file, more = {}) => {
    await expect(
      read(file instanceof Uint8Array ? file : textOf(file), '/kit/m.gltf', { ...files, ...more }),
    ).rejects.toThrow(reason);
  });
});

it('a .glb that is cut short, or has a vertex that is no number, is refused', async () => {
  await expect(read((await glbOf(...WALL)).subarray(0, -9))).rejects.toThrow('cut short');
  await expect(contentsOf({ name: 'Bad', corners: CUBE.with(0, [NaN, 0, 0]) })).rejects.toThrow(
    '"Bad" has a vertex',
  );
});

it('a house, a row of modules and a terrain are told apart', async () => {
  const row = [0, 4, 8].map((x) => ({
    name: 'wall',
    corners: wallWithWindow(),
    translation: [x, 0, 0] as const,
  }));
  const models = [cabin(), row, [{ name: 'Plane', corners: land(80, 2, (x) => x / 9) }]];
  const uses = await Promise.all(
    models.map(async (nodes) => likelyUse('a.glb', await contentsOf(...nodes))),
  );
  expect(uses).toEqual(['building', 'kit', 'scenery']);
});
