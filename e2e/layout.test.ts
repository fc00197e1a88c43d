import { ESLint } from 'eslint';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Each source file's text, by its path from the project's root. */
type Sources = Readonly<Record<string, string>>;
type Edge = readonly [from: string, to: string];

function readSources(): Sources {
  const paths = ['renderer', 'shared']
    .flatMap((top) =>
      readdirSync(ROOT + top, { recursive: true, encoding: 'utf8' }).map(
        (name) => `${top}/${name.replaceAll('\\', '/')}`,
      ),
    )
    .filter((path) => /\.tsx?$/.test(path) && !/\.test\.ts$|\/testing\//.test(path));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(ROOT + path, 'utf8')]));
}

/** From file to file. Imports of types count too. */
function importsIn(sources: Sources): Edge[] {
  return Object.entries(sources).flatMap(([from, text]) =>
    ts.preProcessFile(text).importedFiles.flatMap(({ fileName }): Edge[] => {
      const stem = posix.join(posix.dirname(from), fileName);
      const to = ['.ts', '.tsx', '/index.ts', '/index.tsx']
        .map((end) => stem + end)
        .find((path) => path in sources);
      return to && fileName.startsWith('.') ? [[from, to]] : [];
    }),
  );
}

/** The two folders that the files are in. */
function ownFolders([from, to]: Edge): Edge {
  return [posix.dirname(from), posix.dirname(to)];
}

/** The two folders where the paths part, each of which stands for everything below it. */
function outerFolders([from, to]: Edge): Edge {
  const [a, b] = ownFolders([from, to]).map((folder) => folder.split('/'));
  const parting = a.findIndex((name, i) => name !== b[i]);
  const nested = parting < 0 || parting >= b.length;
  return nested
    ? [from, from]
    : [a.slice(0, parting + 1).join('/'), b.slice(0, parting + 1).join('/')];
}

/** One import for each pair of folders that is part of a cycle. */
function importsInCycles(sources: Sources): string[] {
  const imports = importsIn(sources);
  const inCycles = [ownFolders, outerFolders].flatMap((foldersOf) => {
    const next = new Map<string, Set<string>>();
    for (const [from, to] of imports.map(foldersOf))
      next.set(from, (next.get(from) ?? new Set<string>()).add(to));
    return imports.filter((edge) => {
      const [from, to] = foldersOf(edge);
      const reached = new Set([to]);
      for (const folder of reached) next.get(folder)?.forEach((other) => reached.add(other));
      return from !== to && reached.has(from);
    });
  });
  const examples = new Map(
    inCycles.map((edge) => [String(ownFolders(edge)), edge.join(' imports ')]),
  );
  return [...examples.values()];
}

describe('import cycles', () => {
  it('no folder of renderer/ or shared/ is in one', () => {
    const sources = readSources();
    expect(importsIn(sources).length).toBeGreaterThan(Object.keys(sources).length);
    expect(importsInCycles(sources)).toEqual([]);
  });

  it.each([
    ['two folders', 'b/y.ts', "import type { X } from '../a/z';"],
    ['two folders, through a subfolder', 'b/inner/y.ts', "export * from '../../a/z';"],
    ['a folder and its subfolder', 'a/inner/y.ts', "await import('../z');"],
  ])(
    'one between %s is found, and is gone without the import that closes it',
    (_, path, closing) => {
      const open = {
        'a/x.ts': "import '../b'; import './inner/w';",
        'a/z.ts': '',
        'a/inner/w.ts': '',
        'b/index.ts': '',
      };
      expect(importsInCycles({ ...open, [path]: closing })).toContain(`${path} imports a/z.ts`);
      expect(importsInCycles({ ...open, [path]: '' })).toEqual([]);
    },
  );
});

describe("the linter keeps the window's layers in order", () => {
  const eslint = new ESLint({ cwd: ROOT });
  async function refuses(file: string, specifier: string): Promise<boolean> {
    const [{ messages }] = await eslint.lintText(`export * from '${specifier}';`, {
      filePath: `${ROOT}renderer/${file}`,
    });
    return messages.some(({ ruleId }) => ruleId === 'no-restricted-imports');
  }

  it.each([
    ['ui/a.ts', '../editor', './store'],
    ['ui/a.ts', '../../shared/project/project', 'react'],
    ['editor/core/a.ts', '../../viewport', '../../ui'],
    ['viewport/layers/a.ts', '../../features/fire', '../../editor'],
    ['viewport/a.ts', '../editor/core/editor', '../editor'],
    ['features/fire/a.ts', '../../app/docking', '../../viewport'],
    ['features/fire/a.ts', '../play/supplies', '../play'],
    ['features/fire/site/a.ts', '../../play/supplies', '../slice/sliceStore'],
    ['app/a.ts', '../features/fire/WindDial', '../features/fire'],
  ])('%s may not import %s, and may import %s', async (file, refused, allowed) => {
    expect([await refuses(file, refused), await refuses(file, allowed)]).toEqual([true, false]);
  });
});
