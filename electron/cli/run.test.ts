import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { run } from './run';

const folder = mkdtempSync(join(tmpdir(), 'matchwood-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

function porch(name: string, { id = 'cut', amount = 100, linked = 'beam' } = {}): string {
  const parts = [
    { id: 'post', position: [0, 1.5, 0], size: [0.2, 3, 0.2], grounded: true },
    { id: 'beam', position: [0, 3.1, 0], size: [2, 0.2, 0.2], rotation: [0, 33.3, 0] },
  ];
  const scenario = {
    id,
    duration: 1.5,
    actions: [{ type: 'damage', part: 'post', amount, note: 'with an axe' }],
    expect: [{ part: 'beam', state: ['loose', 'destroyed'] }],
  };
  const buildings = [{ id: 'porch', parts, links: [{ a: 'post', b: linked, type: 'STRUCTURAL' }] }];
  const document = { format: 'matchwood-project', version: 1, buildings, scenarios: [scenario] };
  const path = join(folder, `${name}.matchwood.json`);
  writeFileSync(path, JSON.stringify(document));
  return path;
}

async function matchwood(...argv: string[]) {
  const written = { out: '', err: '' };
  const code = await run(argv, {
    out: (text) => (written.out += text),
    err: (text) => (written.err += text),
  });
  return { code, ...written };
}

const good = porch('good');
const failing = porch('failing', { id: '<a & "b">\u0001', amount: 1 });
const broken = porch('broken', { linked: 'bean' });
const missing = join(folder, 'missing.json');
const mission = join(folder, 'good.mission.json');

describe('matchwood', () => {
  it.each([
    { torches: 400, says: true },
    { torches: 1, says: false },
  ])(
    'says that fire detail was reduced with $torches torches: $says',
    async ({ torches, says }) => {
      const actions = Array.from({ length: torches }, (_, i) => ({
        type: 'ignite',
        position: [4 * i + 1, 1, 1],
      }));
      const scenarios = [{ id: 'torches', duration: 0.1, actions }];
      const [file, xml] = ['matchwood.json', 'xml'].map((end) =>
        join(folder, `torches-${torches}.${end}`),
      );
      writeFileSync(file, JSON.stringify({ format: 'matchwood-project', version: 1, scenarios }));
      const texts = [
        (await matchwood('simulate', file)).out,
        (await matchwood('test', file, '--junit', xml)).out,
        readFileSync(xml, 'utf8'),
      ];
      expect(texts.map((text) => text.includes('Fire detail was reduced from 0.00 s'))).toEqual([
        says,
        says,
        says,
      ]);
      const { stats } = JSON.parse((await matchwood('simulate', file, '--json')).out);
      expect(stats.fireDetailReducedAt).toBe(says ? 0 : null);
    },
  );

  it.each(['cells', 'surfaces'])('counts fire cells only if there are any: %s', async (model) => {
    const file = join(folder, `${model}.matchwood.json`);
    const actions = [{ type: 'ignite', position: [0, 1, 0] }];
    const level = {
      settings: { fireModel: model },
      scenarios: [{ id: 'torch', duration: 0.1, actions }],
    };
    writeFileSync(file, JSON.stringify({ format: 'matchwood-project', version: 1, ...level }));
    expect((await matchwood('simulate', file)).out.includes('fire cells')).toBe(model === 'cells');
  });

  it.each([
    [0, ['validate', good]],
    [1, ['validate', good, broken]],
    [2, ['validate', broken, missing]],
    [0, ['validate', join(folder, 'goo*.matchwood.json')]],
    [0, ['simulate', failing]],
    [1, ['simulate', broken]],
    [2, ['simulate', good, '--scenario', 'none']],
    [2, ['simulate', good, '--seed', '1.5']],
    [0, ['test', good]],
    [1, ['test', good, failing]],
    [2, ['test', missing]],
    [1, ['export', broken, '--out', mission]],
    [2, ['export', good]],
  ])('exits %i with one JSON value (%#)', async (code, argv) => {
    const result = await matchwood(...argv, '--json');
    expect(result.code).toBe(code);
    expect(JSON.parse(result.out)).toBeTypeOf('object');
    expect(result.err).not.toMatch(/^\s+at /m);
  });

  it('names the file, the place and the cause of a problem', async () => {
    const { out } = await matchwood('validate', broken);
    expect(out).toMatch(/broken.matchwood.json:1:\d+: buildings\[0\].links\[0\].b: .*mean "beam"/);
  });

  it('suggests the command that was meant', async () => {
    const result = await matchwood('valdiate', good);
    expect(result).toMatchObject({ code: 2, err: expect.stringContaining('mean "validate"') });
  });

  it('gives the same report for a mission as for its project, and not for another seed', async () => {
    expect((await matchwood('export', good, '--out', mission)).code).toBe(0);
    const report = async (...argv: string[]) =>
      JSON.parse((await matchwood('simulate', '--json', ...argv)).out);
    const original = await report(good);
    expect(await report(mission)).toEqual(original);
    expect((await report(good, '--seed', '2')).hash).not.toBe(original.hash);
  });

  it('never writes over its input or another project', async () => {
    const before = readFileSync(good, 'utf8');
    const again = await matchwood('export', good, '--out', `${folder}/./good.matchwood.json`);
    expect(again).toMatchObject({ code: 2, err: expect.stringContaining('overwrite the input') });
    expect((await matchwood('test', '--junit', good, failing)).code).toBe(2);
    expect(readFileSync(good, 'utf8')).toBe(before);
  });

  it('writes JUnit XML in which names stay text', async () => {
    const out = join(folder, 'results.xml');
    await matchwood('test', good, failing, broken, '--junit', out);
    const xml = readFileSync(out, 'utf8');
    expect(xml).toContain('<testsuites name="matchwood" tests="3" failures="1" errors="1"');
    expect(xml).toContain('name="&#60;a &#38; &#34;b&#34;&#62;\uFFFD"');
    expect(xml).toContain('expected loose or destroyed, but got standing');
  });
});
