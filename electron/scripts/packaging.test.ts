import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { DebugLogger } from 'builder-util';
import { existsSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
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
