import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ON_WINDOWS } from '../testing/folders';
import { Grants } from './grants';
import { createStorage } from './storage';

function setUp() {
  const root = folderWith({
    'levels/own.glb': 'own',
    'levels/notes.txt': 'notes',
    'kit/wall.gltf': 'wall',
    'kit/maps/wall.png': 'map',
    'kit/licence.txt': 'licence',
    'private/photo.png': 'photo',
  });
  const grants = new Grants(join(root, 'levels'));
  const storage = createStorage({
    grants,
    samplesFolder: join(root, 'samples'),
    settingsFolder: join(root, 'settings'),
  });
  const canRead = (...routes: string[]) =>
    Promise.all(routes.map(async (route) => (await storage.readArt(join(root, route))).ok));
  return { root, grants, storage, canRead };
}

test('art is read under the start folder, and nothing else is read as art', async () => {
  const { canRead } = setUp();
  expect(await canRead('levels/own.glb', 'levels/notes.txt', 'kit/wall.gltf')).toEqual([
    true,
    false,
    false,
  ]);
});

test('a chosen model brings only the art under its own folder', async () => {
  const { root, grants, storage, canRead } = setUp();
  grants.grantFile(join(root, 'kit/wall.gltf'));
  expect(await canRead('kit/maps/wall.png', 'kit/licence.txt', 'kit/../private/photo.png')).toEqual(
    [true, false, false],
  );
  expect(
    await storage.artStamps(
      ['kit/wall.gltf', 'private/photo.png'].map((route) => join(root, route)),
    ),
  ).toEqual({ ok: true, value: [expect.stringMatching(/./), ''] });
});

test.skipIf(ON_WINDOWS)('a link does not lead out of what was granted', async () => {
  const { root, canRead } = setUp();
  symlinkSync(join(root, 'private/photo.png'), join(root, 'levels/out.png'));
  symlinkSync(join(root, 'levels/own.glb'), join(root, 'levels/in.glb'));
  expect(await canRead('levels/out.png', 'levels/in.glb')).toEqual([false, true]);
});
