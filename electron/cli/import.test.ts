import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect, it } from 'vitest';
import { cabin, glbOf, land } from '../../shared/import/testing/gltfFiles';
import { folderWith } from '../testing/folders';
import { run } from './run';

async function matchwood(...argv: string[]) {
  const written = { out: '', err: '' };
  const code = await run([...argv, '--json'], {
    out: (text) => (written.out += text),
    err: (text) => (written.err += text),
  });
  return { code, err: written.err, ...JSON.parse(written.out) };
}

async function site() {
  const folder = folderWith();
  const at = (route: string): string => join(folder, route);
  mkdirSync(at('art'));
  writeFileSync(
    at('art/cabin.glb'),
    await glbOf(
      ...cabin().map((node) => ({
        ...node,
        translation: node.translation!.with(1, node.translation![1] - 3) as never,
      })),
    ),
  );
  writeFileSync(at('art/pit.glb'), await glbOf({ name: 'pit', corners: land(20, 2, () => -1.5) }));
  const file = at('levels/a.matchwood.json');
  const bring = (model: string, ...more: string[]) =>
    matchwood('import', at(`art/${model}`), '--into', file, ...more);
  return { at, file, bring };
}

it('makes a project that names its models from its own folder, and a mission that runs alike without them', async () => {
  const { at, file, bring } = await site();
  expect(await bring('pit.glb', '--as', 'scenery', '--scale', '2')).toMatchObject({
    code: 0,
    id: 'pit',
    notes: [expect.stringContaining('below the flat ground')],
  });
  writeFileSync(
    file,
    JSON.stringify({
      ...JSON.parse(readFileSync(file, 'utf8')),
      settings: { ground: false },
      scenarios: [
        {
          id: 's',
          duration: 2,
          actions: [{ type: 'dynamite', sticks: 3, position: [2.2, -2.6, 2] }],
        },
      ],
    }),
  );
  expect(
    await bring('cabin.glb', '--as', 'building', '--id', 'hut', '--material', 'stone'),
  ).toMatchObject({ code: 0, id: 'hut', parts: expect.arrayContaining(['Roof']), notes: [] });
  const { models, buildings } = JSON.parse(readFileSync(file, 'utf8'));
  expect(models.map(({ path }: { path: string }) => path).sort()).toEqual([
    '../art/cabin.glb',
    '../art/pit.glb',
  ]);
  expect(buildings[0].parts.filter(({ grounded }: { grounded: boolean }) => grounded)).toHaveLength(
    7,
  );

  const played = async (path: string) => (await matchwood('simulate', path)).parts;
  const parts = await played(file);
  await matchwood('export', file, '--out', at('a.mission.json'));
  expect((await matchwood('validate', at('a.mission.json'))).files[0].problems).toEqual([]);
  renameSync(at('art'), at('elsewhere'));
  expect(await played(at('a.mission.json'))).toEqual(parts);
  const without = await matchwood('simulate', file);
  expect([without.code, isDeepStrictEqual(without.parts, parts), without.err]).toEqual([
    0,
    false,
    expect.stringMatching(/a\.matchwood\.json:\d+:\d+: .*pit\.glb cannot be used/),
  ]);
});

it('exports without the model of a building, but not without that of scenery', async () => {
  const { at, file, bring } = await site();
  await bring('cabin.glb', '--as', 'building');
  await bring('pit.glb', '--as', 'scenery');
  const exported = async (lost: string) => {
    renameSync(at(`art/${lost}.glb`), at(`${lost}.glb`));
    const out = at(`${lost}.mission.json`);
    const { code, problems } = await matchwood('export', file, '--out', out);
    return [code, existsSync(out), problems[0].code];
  };
  expect(await exported('cabin')).toEqual([0, true, 'missing-model']);
  expect(await exported('pit')).toEqual([1, false, 'missing-scenery']);
});

it('uses a model that has changed, says so, and takes it in for good when it is imported again', async () => {
  const { at, file, bring } = await site();
  writeFileSync(at('art/cabin.glb'), await glbOf(...cabin()));
  await bring('cabin.glb', '--as', 'building');
  const codes = async () =>
    (await matchwood('validate', file)).files[0].problems.map(({ code }: { code: string }) => code);
  writeFileSync(
    at('art/cabin.glb'),
    await glbOf(
      ...cabin().map((node) =>
        node.name === 'Roof' ? { ...node, scale: [5, 0.06, 5] as const } : node,
      ),
    ),
  );
  expect(await codes()).toEqual(['changed-model']);
  expect(await bring('cabin.glb', '--as', 'building')).toMatchObject({
    reloaded: true,
    id: 'cabin',
  });
  expect(await codes()).toEqual([]);
});

it.each([
  ['gone.glb', ['--as', 'kit'], /gone\.glb: there is no such file/],
  ['cabin.glb', ['--as', 'house'], /building, kit, scenery/],
  ['cabin.glb', ['--as', 'kit', '--scale', '0'], /Give a number/],
  ['cabin.glb', ['--as', 'kit', '--material', 'jelly'], /cabin\.glb: There is no material "jelly"/],
])('refuses %s %j, and writes nothing', async (model, options, message) => {
  const { at, bring } = await site();
  expect(await bring(model, ...options)).toMatchObject({
    code: 2,
    error: expect.stringMatching(message),
  });
  expect(existsSync(at('levels'))).toBe(false);
});
