import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Draft, type Operation } from '../../shared/project/edit';
import { readProject } from '../../shared/project/file/open/readProject';
import { rewriteProject } from '../../shared/project/file/rewrite/rewriteProject';
import { writeProject } from '../../shared/project/file/writeProject';
import { randomIds } from '../../shared/project/ids';
import { buildingOf } from '../../shared/testing/projects';
import { bundleProgram } from '../scripts/bundles.mjs';
import { folderWith } from '../testing/folders';

const FILE = 'fort.matchwood.json';
const part = (id: string) => ({ id, position: [0, 1, 0], size: [1, 2, 1] });
const FORT = writeProject(buildingOf({ parts: ['beam', 'door', 'roof', 'wall'].map(part) }));
const HAS_GIT = spawnSync('git', ['--version']).status === 0;

/** A part of the given kind, with the id that the editor would draw from `chance`. */
const adding =
  (kind: string, chance: number): Operation =>
  (draft) => {
    const id = randomIds(
      () => chance,
      () => false,
    )(kind);
    draft.put('parts', id, { ...draft.project.parts.get('beam')!, id });
  };

function repository() {
  const folder = folderWith({ [FILE]: FORT, 'no-settings': '' });
  const path = join(folder, FILE);
  const env = {
    PATH: process.env.PATH,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: join(folder, 'no-settings'),
  };
  const git = (...args: string[]) =>
    spawnSync('git', ['-c', 'user.name=test', '-c', 'user.email=', ...args], {
      cwd: folder,
      env,
      encoding: 'utf8',
    });
  const read = () => readProject(readFileSync(path, 'utf8'));
  function save(operation: Operation): void {
    const draft = new Draft(read().project!);
    const written = { text: readFileSync(path, 'utf8'), project: draft.project };
    operation(draft);
    writeFileSync(path, rewriteProject(written, draft.project));
  }
  function merge(ours: Operation, theirs: Operation) {
    for (const [branch, operation] of Object.entries({ theirs, ours })) {
      git('checkout', '-B', branch, 'main');
      save(operation);
      git('commit', '-am', branch);
    }
    return git('merge', '--no-edit', 'theirs');
  }
  git('init', '-b', 'main');
  git('add', '.');
  git('commit', '-m', 'fort');
  return { folder, git, read, save, merge };
}

test.skipIf(!HAS_GIT)('git sees nothing in an unchanged save, and one line in a moved part', () => {
  const { git, save } = repository();
  save(() => undefined);
  expect(git('status', '--short')).toMatchObject({ status: 0, stdout: '' });
  save((draft) => draft.update('parts', 'door', { position: [4, 1, 0] }));
  expect(git('diff', '--numstat').stdout).toBe(`1\t1\t${FILE}\n`);
});

test.skipIf(!HAS_GIT)('git merges two branches that each add a part', () => {
  const { merge, read } = repository();
  expect(merge(adding('crate', 0.1), adding('step', 0.7)).status).toBe(0);
  expect([read().problems, read().project!.parts.size]).toEqual([[], 6]);
});

test.skipIf(!HAS_GIT)(
  'parts added on the very same line merge too, with matchwood as the driver',
  async () => {
    const plain = repository();
    expect(plain.merge(adding('post', 0.1), adding('post', 0.7)).status).toBe(1);
    expect(plain.read().problems).toMatchObject([{ code: 'merge-conflict' }]);

    const build = folderWith();
    await bundleProgram('cli', build);
    const { folder, git, merge, read } = repository();
    writeFileSync(join(folder, '.gitattributes'), '*.matchwood.json merge=matchwood\n');
    git(
      'config',
      'merge.matchwood.driver',
      `"${process.execPath}" "${join(build, 'cli/matchwood.mjs')}" merge %O %A %B`,
    );
    expect(merge(adding('post', 0.1), adding('post', 0.7)).status).toBe(0);
    expect([read().problems, read().project!.parts.size]).toEqual([[], 6]);

    const healing =
      (health: number): Operation =>
      (draft) =>
        draft.update('parts', 'door', { health });
    expect(merge(healing(1), healing(2))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('both sides changed parts.door.health'),
    });
  },
);
