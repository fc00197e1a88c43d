import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Backups } from '../storage/backups';
import { backupsFolder } from '../storage/settingsFolder';
import { folderWith } from '../testing/folders';
import { run } from './run';

const PAPER =
  '\uFEFF[gd_resource type="Resource" format=2]\r\n\r\n[resource]\r\n; thin\r\nignition_temp = 230.00\r\nburn_rate = 15.0\r\n';
const LEVEL = JSON.stringify({
  format: 'matchwood-project',
  version: 1,
  burnables: { paper: { burnRate: 20 } },
});

async function matchwood(...argv: string[]) {
  const written = { out: '', err: '' };
  const code = await run(argv, {
    out: (text) => (written.out += text),
    err: (text) => (written.err += text),
  });
  return { code, ...written };
}

const read = (path: string) => readFileSync(path, 'utf8');

test('resource prints the class and values, and copies or edits a file byte for byte', async () => {
  const folder = folderWith({ 'бумага.tres': PAPER });
  const [paper, copy] = [join(folder, 'бумага.tres'), join(folder, 'copy.tres')];
  const { code, out } = await matchwood('resource', paper, '--json', '--out', copy);
  expect([code, read(copy)]).toEqual([0, PAPER]);
  expect(JSON.parse(out)).toMatchObject({
    class: 'BurnableMaterial',
    values: { ignition_temp: 230, heat_output: 500 },
  });
  await matchwood('resource', paper, '--set', 'burn_rate=9', '--set', 'ignition_temp=230');
  expect(read(paper)).toBe(PAPER.replace('15.0', '9.0'));
});

test('resource writes nothing if any value is bad, and names the place of a fault', async () => {
  const folder = folderWith({ 'paper.tres': PAPER, 'cut.tres': PAPER.slice(0, -7) });
  const paper = join(folder, 'paper.tres');
  const refused = await matchwood(
    'resource',
    paper,
    '--set',
    'burn_rate=9',
    '--set',
    'max_fuel=-1',
  );
  expect(refused).toMatchObject({ code: 2, err: expect.stringContaining('cannot set max_fuel') });
  expect(read(paper)).toBe(PAPER);
  expect(await matchwood('resource', join(folder, 'cut.tres'))).toMatchObject({
    code: 2,
    err: expect.stringMatching(/cut\.tres:6:12: the file ends too soon/),
  });
});

test('export writes resources and geometry, and updates a resource that is there', async () => {
  const folder = folderWith({ 'a.matchwood.json': LEVEL });
  const at = (name: string) => join(folder, name);
  const exportAll = () =>
    matchwood(
      'export',
      at('a.matchwood.json'),
      '--out',
      at('game/a.mission.json'),
      '--godot',
      at('game/res'),
      '--gltf',
      at('game/a.glb'),
    );
  expect(await exportAll()).toMatchObject({ code: 0 });
  expect(read(at('game/a.glb')).slice(0, 4)).toBe('glTF');
  const paper = at('game/res/paper_burnable.tres');
  const tuned = `; tuned by hand\n${read(paper)}`;
  writeFileSync(paper, tuned.replace('burn_rate = 20.0', 'burn_rate = 1.0'));
  await exportAll();
  expect(read(paper)).toBe(tuned);
});

test('export writes nothing if a resource in the folder cannot be updated', async () => {
  const folder = folderWith({ 'a.matchwood.json': LEVEL, 'wood_debris.tres': PAPER });
  const out = join(folder, 'a.mission.json');
  const refused = await matchwood(
    'export',
    join(folder, 'a.matchwood.json'),
    '--out',
    out,
    '--godot',
    folder,
  );
  expect(refused).toMatchObject({
    code: 2,
    err: expect.stringContaining('wood_debris.tres: it is a BurnableMaterial'),
  });
  expect([existsSync(out), read(join(folder, 'wood_debris.tres'))]).toEqual([false, PAPER]);
});

test('export leaves a tuned file to an unedited preset, says so, and backs it up if told to overwrite', async () => {
  const oil = PAPER.replace('230.00', '42.0');
  const folder = folderWith({ 'a.matchwood.json': LEVEL, 'oil_burnable.tres': oil });
  const [level, out, file] = ['a.matchwood.json', 'a.json', 'oil_burnable.tres'].map((name) =>
    join(folder, name),
  );
  const exportAll = (...flags: string[]) =>
    matchwood('export', level, '--out', out, '--godot', folder, '--json', ...flags);
  const left = await exportAll();
  expect([left.code, read(file)]).toEqual([0, oil]);
  expect(left.err).toContain('ignition_temp is left at 42, where the project has 210');
  expect(JSON.parse(left.out).kept).toContainEqual({
    file,
    field: 'ignition_temp',
    inFile: 42,
    inProject: 210,
  });

  await exportAll('--overwrite');
  expect(read(file)).toMatch(/^\uFEFF.*ignition_temp = 210.0\r\n/s);
  const backups = new Backups(backupsFolder());
  const [{ id }] = await backups.list(file);
  expect(await backups.read(file, id)).toBe(oil.slice(1));
});

test("export never replaces the game's scene, and writes none outside the game", async () => {
  const level = { ...JSON.parse(LEVEL), debrisConfigs: { ash: { shapes: ['../../away'] } } };
  const folder = folderWith({
    'a.matchwood.json': JSON.stringify(level),
    'game/project.godot': '',
    'game/debris/plank.tscn': 'their art',
  });
  const at = (name: string) => join(folder, name);
  const { err } = await matchwood(
    'export',
    at('a.matchwood.json'),
    '--out',
    at('a.json'),
    '--godot',
    at('game/data'),
  );
  expect(read(at('game/debris/plank.tscn'))).toBe('their art');
  expect(['game/debris/chip.tscn', 'away.tscn'].map((name) => existsSync(at(name)))).toEqual([
    true,
    false,
  ]);
  expect(err).toContain('ash_debris.tres only once the game has res://debris/../../away.tscn');
});
