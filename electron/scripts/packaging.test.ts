import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { DebugLogger } from 'builder-util';
import { existsSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { PROJECT_EXTENSION } from '../../shared/project/schema/extensions';
import { builtFiles } from '../serving/builtFiles';
import { folderWith } from '../testing/folders';
import { bundleProgram } from './bundles.mjs';
import { ROOT } from './project.mjs';

const config = await getConfig(ROOT, join(ROOT, 'electron-builder.yml'), null);

test('electron-builder accepts its settings, and would refuse a misspelt one', async () => {
  const logger = new DebugLogger(false);
  await expect(validateConfiguration(config, logger)).resolves.toBeUndefined();
  const misspelt = { ...config, fiels: [] };
  await expect(validateConfiguration(misspelt, logger)).rejects.toThrow('fiels');
});

test('the icon is a square PNG large enough for macOS, and each system can open a project', () => {
  const icon = readFileSync(join(ROOT, config.icon!));
  expect([icon.toString('latin1', 1, 4), icon.readUInt32BE(16), icon.readUInt32BE(20)]).toEqual([
    'PNG',
    1024,
    1024,
  ]);
  expect(config.linux?.fileAssociations).toMatchObject([{ ext: PROJECT_EXTENSION.slice(1) }]);
  expect(config.mac?.fileAssociations).toMatchObject([{ ext: 'json', rank: 'Alternate' }]);
  expect(readFileSync(join(ROOT, config.nsis!.include as string), 'utf8')).toContain(
    '.json\\OpenWithProgids',
  );
});

test('the packaged app holds its entry and all that the entry looks for', async () => {
  const root = folderWith();
  await bundleProgram('main', join(root, 'dist'));
  const { main } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(existsSync(join(root, main))).toBe(true);

  const { preload, samples, window } = builtFiles(pathToFileURL(join(root, main)).href);
  const patterns = JSON.stringify(config.files);
  for (const path of [join(root, main), preload, samples, window]) {
    const folder = relative(root, path).split(sep).slice(0, 2).join('/');
    expect(patterns).toContain(`"${folder}/**"`);
  }
  expect(config.directories?.output).toBe('release');
});
