import { describe, expect, it } from 'vitest';
import { deleteLinks, retypeLinks } from '../../shared/authoring/edits/links';
import { deleteParts, updateParts } from '../../shared/authoring/edits/parts';
import { copyHolding } from '../../shared/authoring/edits/prefabCopies';
import { overridesOf } from '../../shared/authoring/edits/prefabEditing';
import { savePrefab } from '../../shared/authoring/edits/prefabs';
import { mirrorParts, moveParts } from '../../shared/authoring/edits/transform';
import { proposeLinks } from '../../shared/authoring/linking/proposeLinks';
import { KIT_RIGS } from '../../shared/authoring/pieces/kitRigs';
import { exportMission } from '../../shared/export/exportMission';
import { boundsOf } from '../../shared/geometry/solid';
import type { Vec3 } from '../../shared/geometry/vec3';
import { linksOf } from '../../shared/project/derived';
import { readProject } from '../../shared/project/file/open/readProject';
import { writeProject } from '../../shared/project/file/writeProject';
import { emptyProject, linkKey } from '../../shared/project/project';
import type { Part } from '../../shared/project/schema';
import { projectOf } from '../../shared/testing/projects';
import { placePrefab } from '../features/build/prefabs';
import { FRAME } from './frame';
import { HeadlessEditor } from './headlessEditor';
import { HOTEL, ofKind, problemsIn } from './hotel';

const prefabIn = ({ project }: HeadlessEditor) => project.prefabs.first()!;

/** The counterpart of one of the prefab's parts in each copy. */
function inEach(editor: HeadlessEditor, source: string): (Part | undefined)[] {
  return prefabIn(editor).copies.map(({ parts }) =>
    editor.project.parts.get(new Map(parts).get(source) ?? ''),
  );
}

function overrides(editor: HeadlessEditor): string[][] {
  const prefab = prefabIn(editor);
  return prefab.copies.map((copy) => overridesOf(editor.project, { prefab, copy }));
}

function save(editor: HeadlessEditor, ids: string[]): void {
  editor.edit('Save', (draft) => savePrefab(draft, new Set(ids), 'Bay', editor.document.newIds()));
}

function set(editor: HeadlessEditor, part: Part | undefined, fields: Partial<Part>): void {
  editor.edit('Set', (draft) => updateParts(draft, [part!.id], () => fields));
}

async function on(editor: HeadlessEditor, copy: number, command: string): Promise<void> {
  editor.selection.selectParts(prefabIn(editor).copies[copy].parts.map(([, id]) => id));
  await editor.run(command);
}

/** The frame as a prefab, and two more copies, of which the last is turned. */
async function threeBays(project = FRAME): Promise<HeadlessEditor> {
  const editor = new HeadlessEditor(project);
  save(editor, ['west', 'east', 'wall']);
  placePrefab(editor, prefabIn(editor));
  editor.click([0, 0, 5]);
  await editor.run('build.turn');
  editor.click([6, 0, 0]);
  await editor.run('edit.cancel');
  return editor;
}

describe('copies of a prefab', () => {
  it('follow an edit to it in the same undo step, also after a restart, and not once it is over', async () => {
    const editor = new HeadlessEditor(
      readProject(writeProject((await threeBays()).project)).project!,
    );
    const healths = () => inEach(editor, 'west').map((part) => part?.health);
    await on(editor, 2, 'prefab.edit');
    set(editor, inEach(editor, 'west')[2], { health: 7 });
    expect(healths()).toEqual([7, 7, 7]);
    await editor.run('edit.undo');
    expect(healths()).toEqual([100, 100, 100]);
    await editor.run('edit.cancel', 'edit.cancel');
    set(editor, inEach(editor, 'west')[2], { health: 7 });
    expect(healths()).toEqual([100, 100, 7]);
  });

  it('keep their overrides, until they are reverted or applied', async () => {
    const editor = await threeBays();
    const values = () => inEach(editor, 'wall').map((part) => `${part?.health} ${part?.material}`);
    set(editor, inEach(editor, 'wall')[1], { health: 5 });
    expect(overrides(editor)).toEqual([[], [expect.stringMatching(/: health$/)], []]);
    set(editor, inEach(editor, 'wall')[0], { health: 50, material: 'stone' });
    await on(editor, 0, 'prefab.apply');
    expect(values()).toEqual(['50 stone', '5 stone', '50 stone']);
    await on(editor, 1, 'prefab.revert');
    expect(values()).toEqual(['50 stone', '50 stone', '50 stone']);
    expect(overrides(editor).flat()).toEqual([]);
  });

  it('do not pass on an older override of the copy that is edited', async () => {
    const editor = await threeBays();
    set(editor, inEach(editor, 'wall')[0], { health: 5 });
    await on(editor, 0, 'prefab.edit');
    set(editor, inEach(editor, 'wall')[0], { material: 'stone' });
    expect(inEach(editor, 'wall')[1]).toMatchObject({ health: 100, material: 'stone' });
  });

  it('stop following once they are made unique', async () => {
    const editor = await threeBays();
    const [, second, third] = inEach(editor, 'wall');
    await on(editor, 1, 'prefab.makeUnique');
    set(editor, editor.part('wall'), { health: 50 });
    await on(editor, 0, 'prefab.apply');
    expect([second, third].map((part) => editor.part(part!.id).health)).toEqual([100, 50]);
  });

  it.each([0, 2] as const)(
    'are still true copies when moved, duplicated and mirrored on axis %i, and follow in their own frame',
    async (axis) => {
      const editor = await threeBays();
      await on(editor, 1, 'edit.duplicate');
      editor.edit('Mirror', (draft) => mirrorParts(draft, editor.selected, axis, -4));
      await editor.run('nudge.up');
      expect(overrides(editor)).toEqual([[], [], [], []]);
      const before = inEach(editor, 'east').map((part) => part!.position);
      await on(editor, 0, 'prefab.edit');
      editor.edit('Move', (draft) => moveParts(draft, ['east'], [1, 0, 0]));
      const shifts = inEach(editor, 'east').map((part, i) =>
        part!.position.map((value, k) => Math.round(value - before[i][k]) + 0),
      );
      expect(shifts).toEqual([
        [1, 0, 0],
        [1, 0, 0],
        [0, 0, -1],
        [axis === 0 ? -1 : 1, 0, 0],
      ]);
    },
  );

  it('gain and lose parts and links with it', async () => {
    const editor = await threeBays();
    await on(editor, 0, 'prefab.edit');
    await editor.take('beam');
    editor.drag([-2, 2.8, 0.1], [2, 2.8, 0.1]);
    expect(ofKind(editor, 'beam').map(({ id }) => linksOf(editor.project, id).length)).toEqual([
      3, 3, 3,
    ]);
    await editor.take('post');
    editor.click([-6, 0, 2]);
    expect(ofKind(editor, 'post')).toHaveLength(7);
    editor.edit('Retype', (draft) => retypeLinks(draft, [linkKey('west', 'wall')], 'WEAK'));
    expect(editor.project.links.count(({ type }) => type === 'WEAK')).toBe(3);
    editor.edit('Delete', (draft) => deleteParts(draft, ['wall']));
    expect([ofKind(editor, 'wall'), overrides(editor).flat()]).toEqual([[], []]);
  });

  it('get a deleted part back when they are reverted, and go with their last part', async () => {
    const editor = await threeBays();
    const links = editor.project.links.size;
    editor.edit('Delete', (draft) => deleteParts(draft, ['wall']));
    expect(overrides(editor)[0]).toEqual(['wall: deleted']);
    await on(editor, 0, 'prefab.revert');
    expect([ofKind(editor, 'wall').length, editor.project.links.size]).toEqual([3, links]);
    await on(editor, 0, 'edit.delete');
    expect(prefabIn(editor).copies).toHaveLength(2);
  });

  it('follow in their joints', async () => {
    const editor = new HeadlessEditor(emptyProject());
    placePrefab(editor, KIT_RIGS.find(({ prefab }) => prefab.id === 'windmill')!.prefab);
    editor.click([0, 0, 0]);
    expect(editor.project.prefabs.size).toBe(0);
    save(editor, editor.selected);
    const [axle] = editor.project.joints.keys();
    await on(editor, 0, 'edit.duplicate');
    await editor.run('build.turn');
    await on(editor, 0, 'prefab.edit');
    editor.edit('Set', (draft) => draft.update('joints', axle, { forceThreshold: 9 }));
    expect([...editor.project.joints.values()].map((joint) => joint.forceThreshold)).toEqual([
      9, 9,
    ]);
    expect(overrides(editor)).toEqual([[], []]);
  });

  it('remember a link that was deleted on purpose', async () => {
    const cut = new HeadlessEditor(FRAME);
    cut.edit('Cut', (draft) => deleteLinks(draft, [linkKey('west', 'wall')]));
    const { project } = await threeBays(cut.project);
    expect(proposeLinks(project)).toEqual([]);
    const forgotten = {
      ...project,
      buildings: project.buildings.map((one) => ({ ...one, keptApart: [] })),
    };
    expect(proposeLinks(forgotten)).toHaveLength(3);
  });

  it('leave no mark on the mission', async () => {
    const { project } = await threeBays();
    expect(exportMission(project)).toEqual(
      exportMission({ ...project, prefabs: project.prefabs.clear() }),
    );
  });
});

it('a project from before copies were linked opens and saves as it was, and its stamps stay unrelated', () => {
  const part = { id: 'crate', position: [0, 0.5, 0], size: [1, 1, 1] };
  const project = projectOf({
    buildings: [{ id: 'b', parts: [part] }],
    prefabs: [{ id: 'p', parts: [part] }],
  });
  expect(JSON.parse(writeProject(project)).prefabs).toEqual([{ id: 'p', parts: [part] }]);
  expect(copyHolding(project, 'crate')).toBeUndefined();
});

it('a sign that is saved as a prefab turns to the wall that it is put on, and is linked to it', async () => {
  const editor = new HeadlessEditor(HOTEL);
  await editor.take('sign');
  editor.click([1.5, 5.9, 0.07]);
  save(editor, editor.selected);
  placePrefab(editor, prefabIn(editor));
  editor.click([3.07, 5.9, -1.5]);
  expect(editor.part(editor.selected[0]).rotation).toEqual([0, 90, 0]);
  expect(linksOf(editor.project, editor.selected[0])).not.toEqual([]);
  editor.click([6, 0, 2]);
  expect(linksOf(editor.project, editor.selected[0])).toEqual([]);
  expect(problemsIn(editor)).toEqual([]);
});

it('balconies hang level with the floor on any wall, and stay linked to it when the prefab grows', async () => {
  const editor = new HeadlessEditor(HOTEL);
  await editor.run('build.balcony');
  const spots: Vec3[] = [
    [1.5, 4.6, 0.04],
    [-4.5, 5.8, 3.07],
    [3.07, 3.5, -1.5],
  ];
  for (const spot of spots) editor.click(spot);
  const source = prefabIn(editor).parts.find(({ kind }) => kind === 'floor')!.id;
  expect(inEach(editor, source).map((deck) => boundsOf(deck!).max[1].toFixed(3))).toEqual([
    '3.200',
    '3.200',
    '3.200',
  ]);
  expect([problemsIn(editor), overrides(editor).flat()]).toEqual([[], []]);
  await on(editor, 0, 'prefab.edit');
  set(editor, inEach(editor, source)[0], { size: [2.6, 0.2, 1] });
  expect(inEach(editor, source).map((deck) => deck!.size[0])).toEqual([2.6, 2.6, 2.6]);
  expect(problemsIn(editor)).toEqual([]);
});

it('a balcony that is moved is linked where it now is, unless its building goes with it', async () => {
  const editor = new HeadlessEditor(HOTEL);
  await editor.run('build.balcony');
  editor.click([1.5, 4.6, 0.04]);
  const own = editor.selected;
  const holders = () =>
    own
      .flatMap((id) => linksOf(editor.project, id).flatMap(({ link }) => [link.a, link.b]))
      .filter((id) => !own.includes(id));
  const first = holders();
  editor.camera.setState({ yaw: 0 });
  await editor.run(...Array<string>(12).fill('nudge.left'));
  expect(holders().filter((id) => first.includes(id))).toEqual([]);
  expect([problemsIn(editor), overrides(editor)]).toEqual([[], [[]]]);
  editor.edit('Away', (draft) => moveParts(draft, own, [0, 0, 1]));
  expect(holders()).toEqual([]);
  editor.edit('Back', (draft) => moveParts(draft, own, [0, 0, -1]));
  expect(problemsIn(editor)).toEqual([]);
  const { links } = editor.project;
  editor.edit('All', (draft) => moveParts(draft, editor.project.parts.keys(), [5, 0, 0]));
  expect(editor.project.links).toBe(links);
});
