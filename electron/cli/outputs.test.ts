import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bundleProgram } from '../scripts/bundles.mjs';
import { Backups } from '../storage/backups';
import { backupsFolder } from '../storage/settingsFolder';
import { folderWith, newFolder, ON_WINDOWS, removeFolder } from '../testing/folders';
import { run } from './run';

const LEVEL = {
  'store.matchwood.json': JSON.stringify({
    format: 'matchwood-project',
    version: 1,
    scenarios: [{ id: 'idle', duration: 0.1, expect: [{ fragments: [0, 0] }] }],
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
  [['export', '--out', '~/a.json', '--gltf', '~/./a.json'], 'the same file'],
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

const resourceFile = (kind: string, line: string) =>
  `[gd_resource type="Resource" script_class="${kind}" format=3]\n\n[resource]\n${line}\n`;
const GAME = {
  'oak.tres': resourceFile('MaterialDebrisConfig', 'eject_force = 42.0'),
  'elm.tres': resourceFile('MaterialDebrisConfig', 'lifetime = 3.0'),
  'tar.tres': resourceFile('BurnableMaterial', 'burn_rate = 3.0'),
  'project.godot': 'config_version=5\n',
  'levels.json': '{ "first": "store" }',
  'words.csv': 'keys,en\nHELLO,Howdy\n',
  'font.xml': '<?xml version="1.0"?>\n<font/>',
  'wagon.gltf': '{ "asset": { "generator": "Blender", "version": "2.0" } }',
};

test.each([
  [['export', '--out'], 'oak.tres'],
  [['export', '--out'], 'levels.json'],
  [['export', '--out', '~/a.json', '--gltf'], 'wagon.gltf'],
  [['test', '--junit'], 'project.godot'],
  [['test', '--junit'], 'font.xml'],
] as const)('%j leaves %s alone, and rewrites its own output', async (argv, name) => {
  const folder = folderWith({ ...LEVEL, ...GAME });
  const refused = await matchwood(folder, [...argv, `~/${name}`]);
  expect(refused).toMatchObject({
    code: 2,
    err: expect.stringContaining('would overwrite a file that is not'),
  });
  expect(read(folder, name)).toBe(GAME[name]);
  const writeOwn = async () => (await matchwood(folder, [...argv, `~/own-${name}`])).code;
  expect([await writeOwn(), await writeOwn()]).toEqual([0, 0]);
});

test('a resource replaces only one of its class, which is backed up', async () => {
  const folder = folderWith(GAME);
  const backups = new Backups(backupsFolder());
  const quiet = { out: () => {}, err: () => {} };
  const copyTo = (name: string) =>
    run(
      ['resource', join(folder, 'oak.tres'), '--set', 'eject_force=1', '--out', join(folder, name)],
      quiet,
    );
  for (const name of ['tar.tres', 'project.godot'] as const)
    expect([await copyTo(name), read(folder, name)]).toEqual([2, GAME[name]]);
  for (const name of ['elm.tres', 'oak.tres'] as const) {
    expect([await copyTo(name), read(folder, name)]).toEqual([
      0,
      expect.stringContaining('eject_force = 1.0'),
    ]);
    const [{ id }] = await backups.list(join(folder, name));
    expect(await backups.read(join(folder, name), id)).toBe(GAME[name]);
  }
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

  test("a sweep leaves the game's table alone, and rewrites its own", () => {
    const cwd = folderWith({ ...LEVEL, ...GAME });
    const argv = [
      join(dist, 'cli/matchwood.mjs'),
      'sweep',
      'store.matchwood.json',
      ...SWEEP.slice(1),
      '--csv',
    ];
    const sweepTo = (name: string) => spawnSync(process.execPath, [...argv, name], { cwd }).status;
    expect(['words.csv', 'own.csv', 'own.csv'].map(sweepTo)).toEqual([2, 0, 0]);
    expect(read(cwd, 'words.csv')).toBe(GAME['words.csv']);
  });

  test('an export whose second file does not fit the disk leaves all as it was', () => {
    const [cwd, roomy] = [folderWith(LEVEL), folderWith(LEVEL)];
    const before = listing(cwd);
    spawnSync(process.execPath, exportAll(), { cwd: roomy });
    // In blocks of 512 bytes: room for the mission, and not for the geometry.
    const limit = `ulimit -f ${Math.ceil(read(roomy, 'old.json').length / 512)} && exec "$@"`;
    const limited = ['-c', limit, 'sh', process.execPath, ...exportAll()];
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
