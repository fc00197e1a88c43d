import { spawn } from 'node:child_process';
import { chmodSync, cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { bundleForNode } from '../scripts/bundles.mjs';
import { folderWith, newFolder, ON_WINDOWS, removeFolder } from '../testing/folders';
import type { EditorOptions } from './openEditor';
import { exitCodeOf } from './processes';
import { STARTED_MESSAGE } from './startedMessage';

const build = newFolder();
const source = 'electron/launch/testing/editorCommand.ts';
beforeAll(() => bundleForNode({ source, output: 'editor.mjs', format: 'es' }, build));
afterAll(() => removeFolder(build));

/** A stand-in for the electron package, whose installer "downloads" a script or else fails. */
function electronThatInstalls(script: string | null): Record<string, string> {
  const install = `
    const fs = require('fs');
    fs.writeFileSync('installer-ran', '');
    fs.renameSync(__dirname + '/download', __dirname + '/dist');`;
  return {
    'node_modules/electron/package.json': '{}',
    'node_modules/electron/install.js': install,
    ...(script && { 'node_modules/electron/download/electron': `#!/bin/sh\n${script}` }),
  };
}

/** Runs a build outside the project, where the real electron package cannot be found. */
async function open(options: Partial<EditorOptions>, files: Record<string, string> = {}) {
  const root = folderWith({ 'dist/window/index.html': 'the page', 'fort.json': '', ...files });
  cpSync(build, join(root, 'dist/cli'), { recursive: true });
  for (const name of Object.keys(files)) chmodSync(join(root, name), 0o755);

  const settings = JSON.stringify({ browser: false, open: false, ...options });
  const editor = spawn(process.execPath, ['dist/cli/editor.mjs', settings], {
    cwd: root,
    env: { ...process.env, NODE_PATH: '', ELECTRON_OVERRIDE_DIST_PATH: '' },
  });
  const exited = exitCodeOf(editor);
  const errors = text(editor.stderr);
  onTestFinished(async () => void (editor.kill(), await exited));

  const { value: url } = await createInterface(editor.stdout)[Symbol.asyncIterator]().next();
  const page = url && (await (await fetch(url)).text());
  if (url) editor.kill('SIGINT');
  const installerRan = existsSync(join(root, 'installer-ran'));
  return { page, installerRan, exitCode: await exited, errors: await errors };
}

test('--browser serves the editor, and leaves Electron alone', async () => {
  const run = await open({ browser: true }, electronThatInstalls(null));
  expect(run).toMatchObject({ page: 'the page', installerRan: false, errors: '' });
  if (!ON_WINDOWS) expect(run.exitCode).toBe(0);
});

test('a failed download is told in one line, and the browser host takes over', async () => {
  expect(await open({}, electronThatInstalls(null))).toMatchObject({
    page: 'the page',
    installerRan: true,
    errors: "Electron's binary could not be downloaded, so Matchwood opens in a browser instead.\n",
  });
});

test('without the electron package, the browser host takes over', async () => {
  const errors = expect.stringMatching(/^Electron is not installed, so .*\n$/);
  expect(await open({})).toMatchObject({ page: 'the page', errors });
});

test('a file that cannot be read opens nothing, and exits 2', async () => {
  expect(await open({ file: 'gone.json' })).toMatchObject({
    page: undefined,
    exitCode: 2,
    errors: 'Cannot read gone.json: there is no such file or folder.\n',
  });
});

describe.skipIf(ON_WINDOWS)('with a binary', () => {
  test('the desktop app gets the build and the file, and no server starts', async () => {
    const run = await open({ file: 'fort.json' }, electronThatInstalls('echo "$1 $2" >&2'));
    const errors = expect.stringMatching(/^(\/.*)\/dist \1\/fort\.json\n$/);
    expect(run).toEqual({ page: undefined, installerRan: true, exitCode: 0, errors });
  });

  test('an app that dies before its window falls back, and one that dies later does not', async () => {
    const early = await open({}, electronThatInstalls('exit 3'));
    expect(early.page).toBe('the page');
    expect(early.errors).toMatch(/^Electron could not start/);
    const late = await open({}, electronThatInstalls(`echo "${STARTED_MESSAGE}"; exit 3`));
    expect(late).toMatchObject({ page: undefined, exitCode: 3 });
  });
});
