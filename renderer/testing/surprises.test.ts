import { expect, test } from 'vitest';
import { findProblems } from '../../shared/authoring/checks/findProblems';
import { createResource, renameResource } from '../../shared/authoring/edits/resources';
import { remoteStorage } from '../../shared/host';
import { godotFileNames } from '../../shared/project/godotFileNames';
import { playerStarts } from '../../shared/project/playerStart';
import { emptyProject } from '../../shared/project/project';
import { projectOf } from '../../shared/testing/projects';
import { isDirty } from '../editor';
import { HeadlessEditor } from './headlessEditor';

test('placing the player start again moves it, where a guard is added', async () => {
  const editor = new HeadlessEditor(emptyProject());
  for (const command of ['fire.addPlayer', 'fire.addGuard']) {
    for (const x of [1, 2]) {
      await editor.run(command);
      editor.click([x, 0, 0]);
    }
  }
  expect(playerStarts(editor.project).map(({ position }) => Math.round(position[0]))).toEqual([2]);
  expect(editor.project.markers.size).toBe(3);
});

test('a guard made the player start takes the place of the old one, in one undo step', () => {
  const kinds = { a: 'player', b: 'guard', c: 'guard' };
  const markers = Object.entries(kinds).map(([id, kind]) => ({ id, kind, position: [0, 0, 0] }));
  const editor = new HeadlessEditor(projectOf({ markers }));
  const now = () => editor.project.markers.map(({ kind }) => kind).toJS();
  editor.edit('Turn', (draft) => draft.update('markers', 'b', { facing: 90 }));
  expect(now()).toEqual(kinds);
  editor.edit('Kind', (draft) => {
    for (const id of ['b', 'c']) draft.update('markers', id, { kind: 'player' });
  });
  expect(now()).toEqual({ b: 'player', c: 'guard' });
  editor.document.undo();
  expect(now()).toEqual(kinds);
});

test('of several player starts in a file the first id counts, and a fix removes the rest', () => {
  const markers = ['z', 'a'].map((id) => ({ id, kind: 'player', position: [0, 0, 0] }));
  const editor = new HeadlessEditor(projectOf({ markers }));
  const [problem] = findProblems(editor.project);
  expect(problem.message).toContain('starts at a');
  editor.edit('Fix', problem.fix!.apply);
  expect([[...editor.project.markers.keys()], findProblems(editor.project)]).toEqual([['a'], []]);
});

test("a renamed config takes its type along unless that was set apart, and takes nobody's file", () => {
  const debrisConfigs = { 'old oak': {}, ash: { materialType: 'wood' } };
  const editor = new HeadlessEditor(projectOf({ debrisConfigs }));
  editor.edit('Rename', (draft) => {
    renameResource(draft, 'debrisConfigs', createResource(draft, 'debrisConfigs'), 'old_oak');
    renameResource(draft, 'debrisConfigs', 'ash', 'elm');
  });
  const types = ['old_oak', 'elm'].map((id) => editor.project.debrisConfigs.get(id)!.materialType);
  expect(types).toEqual(['old_oak', 'wood']);
  expect(godotFileNames(editor.project).debrisConfigs.get('old oak')).toBe('old_oak_debris.tres');
});

test.each([
  ['Untitled', ['store', 'store']],
  ['The Job', ['The Job', 'The Job']],
])('a project called %s is saved as store and as bank under the names %j', async (name, names) => {
  const paths = ['/store.matchwood.json', '/bank.matchwood.json'];
  const saved: string[] = [];
  const storage = remoteStorage(async ({ method, args: [path, text] }) => {
    if (method === 'saveProject') saved.push(JSON.parse(text as string).name);
    return { ok: true, value: { status: 'saved', path, stamp: '', backupFailure: null } };
  });
  const chooseFile = async () => ({ ok: true, value: paths.shift() });
  const editor = new HeadlessEditor(emptyProject(name), {
    host: { storage, desktop: { chooseFile } as never },
  });
  await editor.run('file.saveAs', 'file.saveAs');
  expect([saved, editor.project.name, isDirty(editor.document.state)]).toEqual([
    names,
    names[1],
    false,
  ]);
});
