import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bundleProgram } from '../scripts/bundles.mjs';
import { folderWith, newFolder, ON_WINDOWS, removeFolder } from '../testing/folders';
import { run } from './run';

const LEVEL = {
  'store.matchwood.json': JSON.stringify({
    format: 'matchwood-project',
    version: 1,
    scenarios: [{ id: 'idle', duration: 0.1 }],
  }),
  'old.json': 'old',
  'taken/file': '',
};
const SWEEP = ['sweep', '--set', 'settings.bodyBudget=1:2:1'];

const listing = (folder: string) => readdirSync(folder, { recursive: true }).sort();
const read = (folder: string, name: string) => readFileSync(join(folder, name), 'utf8');

/** `~/` in an argument stands for the folder. */
async function matchwood(folder: string, [command, ...flags]: string[], onRemark = () => {}) {
  const written = { out: '', err: '' };
  const argv = [command, '~/store.matchwood.json', ...flags].map((arg) =>
    arg.replace(/^~/, folder),
  );
  const code = await run(argv, {
    out: (text) => (written.out += text),
    err(text) {
      written.err += text;
      onRemark();
    },
  });
  return { code, ...written };
}

test.each([
  [['test', '--junit', '~/missing/a.xml'], 'its folder does not exist'],
  [['test', '--junit', '~/taken'], 'it is a folder'],
  [[...SWEEP, '--csv', '~/old.json/a.csv'], 'treats a file as a folder'],
  [['export', '--out', '~/newdir/'], 'names a folder'],
  [['export', '--out', '~/old.json', '--gltf', '~/taken'], 'it is a folder'],
  [['export', '--out', '~/old.json', '--gltf', '~/./old.json'], 'the same file'],
  [['export', '--out', '~/new', '--godot', '~/new'], 'needs a folder of that name'],
  [['export', '--out', '~/new/a.json', '--godot', '~/old.json'], 'is a file'],
])('%j is refused before anything is run or written', async (argv, cause) => {
  const folder = folderWith(LEVEL);
  const before = listing(folder);
  expect(await matchwood(folder, argv)).toEqual({
    code: 2,
    out: '',
    err: expect.stringContaining(cause),
  });
  expect([listing(folder), read(folder, 'old.json')]).toEqual([before, 'old']);
});

test('results are still printed when their file is lost during the run', async () => {
  const folder = folderWith(LEVEL);
  // The first remark, that a second file is missing, comes after the first file's run.
  const argv = ['test', '~/missing.json', '--json', '--junit', '~/taken/a.xml'];
  const { code, out } = await matchwood(folder, argv, () => removeFolder(join(folder, 'taken')));
  expect([code, JSON.parse(out)]).toMatchObject([
    2,
    { files: [{ scenarios: [{ id: 'idle' }] }, {}], error: expect.stringContaining('a.xml') },
  ]);
});

test('an export makes its folders, and names an untitled mission for its project', async () => {
  const folder = folderWith(LEVEL);
  expect((await matchwood(folder, ['export', '--out', '~/new/er/a.json'])).code).toBe(0);
  expect(JSON.parse(read(folder, 'new/er/a.json')).name).toBe('store');
});

describe.skipIf(ON_WINDOWS)('as a process', () => {
  let dist: string;
  beforeAll(() => bundleProgram('cli', (dist = newFolder())));
  afterAll(() => removeFolder(dist));
  const exportAll = () => [
    join(dist, 'cli/matchwood.mjs'),
    ...'export store.matchwood.json --out old.json --gltf new/a.gltf --godot new/game'.split(' '),
  ];

  test('an export whose second file does not fit the disk leaves all as it was', () => {
    const cwd = folderWith(LEVEL);
    const before = listing(cwd);
    // In blocks of 512 bytes: room for the mission, and not for the geometry.
    const limited = ['-c', 'ulimit -f 48 && exec "$@"', 'sh', process.execPath, ...exportAll()];
    expect(String(spawnSync('sh', limited, { cwd }).stderr)).toMatch(/a\.gltf: it is larger/);
    expect([listing(cwd), read(cwd, 'old.json')]).toEqual([before, 'old']);
  });

  test('Ctrl+C during the first write leaves a whole export, and no temporary file', async () => {
    const [cwd, undisturbed] = [folderWith(LEVEL), folderWith(LEVEL)];
    spawnSync(process.execPath, exportAll(), { cwd: undisturbed });
    const child = spawn(process.execPath, exportAll(), { cwd });
    const watcher = watch(cwd).once('change', () => child.kill('SIGINT'));
    await once(child, 'close');
    watcher.close();
    expect(listing(cwd)).toEqual(listing(undisturbed));
    expect(listing(cwd)).toContain('new/a.gltf');
  });
});
