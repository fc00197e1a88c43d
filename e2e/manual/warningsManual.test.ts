import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../electron/scripts/project.mjs';
import { entry, expectCurrent } from '../../shared/testing/manualPage';

const FOLDERS = [
  'shared/authoring/checks',
  'shared/import',
  'shared/import/edits',
  'renderer/features/art',
];

/** A warning's code, under the doc comment that explains it, if any. */
const CODE = /(?:\/\*\*((?:(?!\*\/).)*)\*\/\s*)?\bcode: '([a-z-]+)'/gs;

const found = FOLDERS.flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => /(?<!\.test)\.ts$/.test(name))
    .flatMap((name) => [...readFileSync(join(ROOT, folder, name), 'utf8').matchAll(CODE)]),
);
const meanings = new Map(
  found.flatMap(([, comment, code]) =>
    comment ? [[code, comment.replace(/\n\s*\*?/g, '').trim()] as const] : [],
  ),
);

test('every warning has a doc comment over its code', () => {
  expect(found.map(([, , code]) => code).filter((code) => !meanings.has(code))).toEqual([]);
});

test('the reference of warnings is current', () =>
  expectCurrent({
    name: 'warnings',
    title: 'Warnings',
    source: "the comment over each warning's `code`, mostly in `shared/authoring/checks`",
    blocks: [
      'The Problems panel and `matchwood validate` run the same checks, and the panel offers a one-click fix for most. A project with warnings still runs and exports. The codes are stable, so scripts can rely on them.',
      [...meanings.keys()]
        .sort()
        .map((code) => entry(`\`${code}\``, meanings.get(code)))
        .join('\n'),
    ],
  }));
