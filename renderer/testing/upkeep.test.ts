import { describe, expect, it } from 'vitest';
import { SAMPLES } from '../../e2e/support/samples';
import { findProblems } from '../../shared/authoring/checks/findProblems';
import { duplicateParts, pasteAsBuildings } from '../../shared/authoring/edits/clip';
import { moveParts } from '../../shared/authoring/edits/transform';
import { boundsOf } from '../../shared/geometry/solid';
import { ZERO, type Vec3 } from '../../shared/geometry/vec3';
import { linksOf } from '../../shared/project/derived';
import { Draft, type Operation } from '../../shared/project/edit';
import { emptyProject, linkKey } from '../../shared/project/project';
import { jointSchema, scenarioSchema } from '../../shared/project/schema';
import { objectiveSchema } from '../../shared/project/schema/mission';
import { generatedHouse } from '../../shared/simulation/testing/houses';
import type { Editor } from '../editor';
import { FRAME } from './frame';
import { HeadlessEditor } from './headlessEditor';

describe('a door or window', () => {
  const wallArea = (editor: Editor): number =>
    editor.project.parts.reduce(
      (sum, { kind, size }) => sum + (kind === 'wall' ? size[0] * size[1] : 0),
      0,
    );

  it('cuts its wall into linked pieces, which keep its integrity cost', async () => {
    const editor = new HeadlessEditor(FRAME);
    await editor.take('window');
    editor.click([1, 1.5, 0.025]);
    expect(wallArea(editor)).toBeCloseTo(3.8 * 3 - 0.9 * 1.2);
    expect(
      editor.project.parts.reduce((sum, { integrityCost }) => sum + (integrityCost ?? 0), 0),
    ).toBeCloseTo(4);
    expect(editor.project.links.has(linkKey('west', 'wall'))).toBe(true);
    expect(findProblems(editor.project)).toEqual([]);
  });

  const walls = (editor: Editor) =>
    [...editor.project.parts.values()].filter(({ kind }) => kind === 'wall');

  it('takes its hole along when it is dragged, and leaves the wall whole when it is taken out', async () => {
    const editor = new HeadlessEditor(FRAME);
    await editor.take('window');
    editor.click([1, 1.5, 0.025]);
    await editor.run('tool.move');
    editor.drag([1, 1.5, 0.01], [0, 1.5, 0.01], { handle: 'axis:X' });
    expect(editor.part(editor.selected[0]).position[0]).toBeLessThan(0.2);
    expect(walls(editor)).toHaveLength(4);
    expect(findProblems(editor.project)).toEqual([]);
    editor.drag([0, 1.5, 0.01], [0, 1.5, 3], { handle: 'axis:Z' });
    expect(walls(editor)).toMatchObject([{ id: 'wall', size: [3.8, 3, 0.05], integrityCost: 4 }]);
    expect([...editor.project.links.keys()].sort()).toEqual([...FRAME.links.keys()].sort());
  });

  it('cuts again for each copy, but not when its wall is copied or moved with it', async () => {
    const editor = new HeadlessEditor(FRAME);
    await editor.take('window');
    editor.click([1, 1.5, 0.025]);
    const copy = (ids: string[], offset: Vec3) =>
      editor.edit('Copy', (draft) =>
        duplicateParts(draft, new Set(ids), offset, editor.document.newIds()),
      );
    copy(editor.selected, [-2, 0, 0]);
    expect(wallArea(editor)).toBeCloseTo(3.8 * 3 - 2 * 0.9 * 1.2);
    expect(findProblems(editor.project)).toEqual([]);
    const count = editor.project.parts.size;
    copy([...editor.project.parts.keys()], [0, 0, 5]);
    expect(editor.project.parts.size).toBe(2 * count);
  });

  it('leaves the wall’s objective on every piece, and its joint on the piece at the anchor', async () => {
    const objectives = [objectiveSchema.parse({ id: 'o', type: 'destroy', parts: ['wall'] })];
    const rope = { id: 'r', type: 'distance', a: 'west', b: 'wall', anchorB: [1.8, 2, 0] };
    const joints = FRAME.joints.set('r', jointSchema.parse(rope));
    const editor = new HeadlessEditor({
      ...FRAME,
      joints,
      mission: { ...FRAME.mission, objectives },
    });
    await editor.take('window');
    editor.click([1, 1.5, 0.025]);
    const { mission, joints: after } = editor.project;
    expect(mission.objectives[0].parts.toSorted()).toEqual(
      walls(editor)
        .map(({ id }) => id)
        .sort(),
    );
    expect(editor.part(after.get('r')!.b!).position[0]).toBeGreaterThan(1.5);
  });

  it('stands on the foot of the wall if it is a door, and cuts nothing out in the open', async () => {
    const editor = new HeadlessEditor(FRAME);
    await editor.take('door');
    editor.click([4, 0, 2]);
    expect(wallArea(editor)).toBeCloseTo(3.8 * 3);
    editor.click([1, 2.5, 0.025]);
    expect(editor.part(editor.selected[0]).position).toEqual([1, 1.05, 0]);
    expect(wallArea(editor)).toBeCloseTo(3.8 * 3 - 2.1);
  });

  async function withDoor(project = FRAME): Promise<[HeadlessEditor, string]> {
    const editor = new HeadlessEditor(project);
    await editor.take('door');
    editor.click([1, 1.5, 0.025]);
    await editor.run('tool.move');
    expect(wallArea(editor)).toBeCloseTo(3.8 * 3 - 2.1);
    return [editor, editor.selected[0]];
  }

  it('turned with Shift+E has a hole of its new width, and none once it is dragged away', async () => {
    const [editor, door] = await withDoor();
    await editor.run('build.turn');
    expect(wallArea(editor)).toBeCloseTo(3.8 * 3 - 0.05 * 2.1);
    editor.drag([1, 1, 0], [1, 1, 2], { handle: 'axis:Z' });
    expect(walls(editor)).toMatchObject([{ size: [3.8, 3, 0.05] }]);
    expect(linksOf(editor.project, door)).toEqual([]);
  });

  it('lets go of the sill as well as the wall when it is taken out of a generated house', () => {
    const editor = new HeadlessEditor(generatedHouse({ storeys: 1, porch: false }));
    const { id } = editor.project.parts.find(({ kind }) => kind === 'door')!;
    expect(linksOf(editor.project, id).length).toBeGreaterThan(1);
    editor.edit('Move', (draft) => moveParts(draft, [id], [0, 0, 4]));
    expect(linksOf(editor.project, id)).toEqual([]);
  });

  it('dropped with Page Down leaves no gap above it', async () => {
    const raised = FRAME.parts.update('wall', (wall) => ({ ...wall!, position: [0, 2, 0] }));
    const [editor, door] = await withDoor({ ...FRAME, parts: raised });
    const lintelFoot = () => Math.max(...walls(editor).map((wall) => boundsOf(wall).min[1]));
    expect(lintelFoot()).toBeCloseTo(2.6);
    await editor.loadViewportPhysics();
    await editor.run('build.drop');
    expect(boundsOf(editor.part(door)).max[1]).toBeCloseTo(2.1);
    expect(lintelFoot()).toBeCloseTo(2.1);
  });

  it('is refitted after any operation, in the same undo step, but not in a project that is taken whole', async () => {
    const [editor, door] = await withDoor();
    const before = editor.project;
    const moveOut: Operation = (draft) => draft.update('parts', door, { position: [1, 1.05, 2] });
    editor.edit('Move', moveOut);
    expect(walls(editor)).toHaveLength(1);
    await editor.run('edit.undo');
    expect(editor.project).toEqual(before);

    const onDisk = new Draft(before);
    moveOut(onDisk);
    editor.document.become('Reload', onDisk.project);
    expect(editor.project).toEqual(onDisk.project);
  });

  it('keeps its old hole until the drag ends', async () => {
    const [editor] = await withDoor();
    const along = { handle: 'axis:Z' };
    editor.hold([1, 1, 0], [1, 1, 2], along);
    expect(walls(editor)).toHaveLength(3);
    editor.tools.pointerUp(editor.over([1, 1, 2], along));
    expect(walls(editor)).toHaveLength(1);
  });
});

it.each(SAMPLES)('$name is not cut again when it is pasted or moved whole', ({ project }) => {
  const sample = project!;
  const editor = new HeadlessEditor(emptyProject());
  editor.edit('Paste', (draft) => pasteAsBuildings(draft, sample, ZERO, editor.document.newIds()));
  editor.edit('Move', (draft) => moveParts(draft, draft.project.parts.keys(), [3, 0, 0]));
  expect(editor.document.state.history.position).toBe(2);
  expect([editor.project.parts.size, editor.project.links.size]).toEqual([
    sample.parts.size,
    sample.links.size,
  ]);
});

describe('scenario steps', () => {
  const actions = ['crate', 'wall', 'missing'].map((part) => ({ type: 'damage', part, amount: 1 }));
  const scenarios = [scenarioSchema.parse({ id: 's', actions })];
  const named = ({ project }: Editor) =>
    project.scenarios[0].actions.map((action) => 'part' in action && action.part);

  it('go, with a notice, when any operation deletes what they name', () => {
    const editor = new HeadlessEditor({ ...FRAME, scenarios });
    editor.edit('Delete', (draft) => draft.remove('parts', 'crate'));
    expect(named(editor)).toEqual(['wall']);
    expect(editor.told).toEqual([expect.stringContaining('2 in all')]);
  });

  it('stay through an edit that deletes nothing, even if the file named something missing', () => {
    const editor = new HeadlessEditor({ ...FRAME, scenarios });
    editor.edit('Move', (draft) => moveParts(draft, ['crate'], [1, 0, 0]));
    expect(named(editor)).toEqual(['crate', 'wall', 'missing']);
    expect(editor.told).toEqual([]);
  });
});
