import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { box, link, post } from '../../../shared/simulation/testing/runs';
import { run } from '../run';

const folder = mkdtempSync(join(tmpdir(), 'matchwood-loads-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function loadsOf(links: object[], ...flags: string[]) {
  const parts = [post('post', 0), box('beam', [0.5, 3.1, 0], [2, 0.2, 0.2])];
  const file = join(folder, 'porch.matchwood.json');
  const buildings = [{ id: 'porch', parts, links }];
  writeFileSync(file, JSON.stringify({ format: 'matchwood-project', version: 1, buildings }));
  let out = '';
  const code = await run(['loads', file, ...flags], {
    out: (text) => (out += text),
    err: () => undefined,
  });
  return { code, out };
}

it.each([
  ['post', 'beam', [0, 392, 0], [0, 0, 196]],
  ['beam', 'post', [0, -392, 0], [0, 0, -196]],
])('prints what the %s exerts on the %s', async (a, b, force, moment) => {
  const { code, out } = await loadsOf([link(a, b)], '--json');
  expect(code).toBe(0);
  expect(JSON.parse(out)).toEqual({
    links: [{ a, b, force, moment, utilisation: expect.closeTo(0.0686, 4) }],
  });
});

it('prints a table without --json, and refuses a project with errors', async () => {
  expect((await loadsOf([link('post', 'beam')])).out).toMatch(/6\.9% +392\.0 +196\.0 +post – beam/);
  expect((await loadsOf([link('post', 'bean')])).code).toBe(1);
});
