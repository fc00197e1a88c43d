import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../electron/scripts/project.mjs';

const FOLDERS = [
  'docs',
  'e2e',
  'electron',
  'renderer',
  'sample-projects',
  'shared',
  '.ci',
  '.github',
];

const files = [
  ...readdirSync(ROOT, { withFileTypes: true }),
  ...FOLDERS.flatMap((name) =>
    readdirSync(join(ROOT, name), { withFileTypes: true, recursive: true }),
  ),
]
  .filter((file) => file.isFile())
  .map((file) => join(file.parentPath, file.name));
const pages = files.filter((file) => file.endsWith('.md'));

function proseOf(page: string): string {
  return readFileSync(page, 'utf8').replace(/^ *```.*?^ *```/gms, '');
}

/** As GitHub makes them from the headings. */
function anchorsIn(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** Each link as the path of a file, and perhaps an anchor. */
function linksIn(page: string): string[] {
  return [
    ...proseOf(page)
      .replace(/`[^`]*`/g, '')
      .matchAll(/\]\((?!https?:)([^)]+)\)/g),
  ].map(([, target]) => (target.startsWith('#') ? page + target : join(dirname(page), target)));
}

function brokenIn(file: string, links: string[]): string[] {
  return links
    .filter((link) => {
      const [path, anchor] = relative(ROOT, link).split('#');
      if (!existsSync(join(ROOT, path))) return true;
      return anchor !== undefined && !anchorsIn(join(ROOT, path)).includes(anchor);
    })
    .map((link) => `${relative(ROOT, file)}: ${relative(ROOT, link)}`);
}

test('every link and anchor resolves', () => {
  expect(pages.flatMap((page) => brokenIn(page, linksIn(page)))).toEqual([]);
});

test('every page that the code mentions exists', () => {
  const sources = files.filter((file) => /\.(tsx?|m?js|gd|cfg|yml|md)$/.test(file));
  const broken = sources.flatMap((file) => {
    const mentions = readFileSync(file, 'utf8').match(/\bdocs\/[\w/.-]+\.\w+(#[\w-]+)?/g) ?? [];
    return brokenIn(
      file,
      mentions.map((mention) => join(ROOT, mention)),
    );
  });
  expect(broken).toEqual([]);
});

test('the README lists every page, and some page shows every picture', () => {
  const listed = linksIn(join(ROOT, 'README.md'));
  const shown = pages.flatMap(linksIn);
  const orphans = files
    .filter((file) => file.startsWith(join(ROOT, 'docs')))
    .filter((file) => !(file.endsWith('.md') ? listed : shown).includes(file));
  expect(orphans).toEqual([]);
});
