import { describe, expect, it } from 'vitest';
import { updateParts } from '../../shared/authoring/edits/parts';
import type { Vec3 } from '../../shared/geometry/vec3';
import { boxCorners, imported } from '../../shared/import/testing/gltfFiles';
import { linkKey, type Project } from '../../shared/project/project';
import { buildingOf } from '../../shared/testing/projects';
import { isDirty, type Pointer } from '../editor';
import { proposalState } from '../features/proposals/proposal';
import { restingOn } from '../viewport';
import { FRAME } from './frame';
import { HeadlessEditor } from './headlessEditor';

const DRAGS: [string, Vec3, Vec3, Partial<Pointer>][] = [
  ['move', [0, 0.5, 3], [2, 0.5, 3], {}],
  ['move', [0, 0.25, 3], [0, 2.25, 3], { handle: 'axis:Y' }],
  ['rotate', [1, 0.25, 3], [0, 0.25, 4], { handle: 'ring:Y' }],
  ['resize', [0.25, 0.25, 3], [1.25, 0.25, 3], { handle: 'face:X' }],
  ['link', [-1.9, 1.5, 0], [1.9, 1.5, 0], { mod: true }],
];

describe.each(DRAGS)('a %s drag from %j', (tool, from, to, extras) => {
  async function begin(): Promise<HeadlessEditor> {
    const editor = new HeadlessEditor(FRAME);
    await editor.run(`tool.${tool}`);
    editor.selection.selectParts(['crate']);
    editor.hold(from, to, extras);
    expect(editor.project).not.toEqual(FRAME);
    return editor;
  }

  function expectUntouched(editor: HeadlessEditor): void {
    editor.tools.pointerMove(editor.over(to, extras));
    editor.tools.pointerUp(editor.over(to, extras));
    expect(editor.project).toBe(FRAME);
    expect(editor.document.state).toMatchObject({ inTransaction: false, history: { edits: [] } });
  }

  it('is one undo step when it is finished', async () => {
    const editor = await begin();
    editor.tools.pointerUp(editor.over(to, extras));
    expect(editor.document.state.history.edits).toHaveLength(1);
    expect(isDirty(editor.document.state)).toBe(true);
    editor.document.undo();
    expect(editor.project).toEqual(FRAME);
    expect(isDirty(editor.document.state)).toBe(false);
  });

  it('leaves nothing behind when it is cancelled', async () => {
    const editor = await begin();
    editor.tools.cancelGesture();
    expectUntouched(editor);
  });

  it('leaves nothing behind when it throws, and says so', async () => {
    const editor = await begin();
    editor.tools.pointerMove({
      ...editor.over(to, extras),
      ray: null,
      camera: null,
    } as unknown as Pointer);
    expectUntouched(editor);
    expect(editor.notices.state.notices).toHaveLength(1);
  });
});

describe('an edit', () => {
  it('that would put a part outside the world is refused whole', () => {
    const editor = new HeadlessEditor(FRAME);
    editor.edit('Move', (draft) =>
      updateParts(draft, ['west', 'east'], ({ id }) => ({
        position: [id === 'east' ? 9e9 : 1, 1, 1],
      })),
    );
    expect(editor.project).toBe(FRAME);
    expect(editor.notices.state.notices[0].text).toMatch(/position of east/);
  });

  it('made in the middle of a drag ends the drag first', () => {
    const editor = new HeadlessEditor(FRAME);
    const scrub = editor.document.beginTransaction('Scrub');
    scrub.update((draft) => draft.update('parts', 'crate', { health: 1 }));
    editor.edit('Rename', (draft) => draft.set('name', 'Shed'));
    scrub.commit();
    expect([
      editor.part('crate').health,
      editor.project.name,
      editor.document.state.history.position,
    ]).toEqual([100, 'Shed', 1]);
  });
});

describe('snapping', () => {
  it('takes a face to a face nearby, the grid elsewhere, and neither with Ctrl', () => {
    const slid = (z: number, mod = false): number => {
      const editor = new HeadlessEditor(FRAME);
      editor.selection.selectParts(['crate']);
      editor.drag([0, 0.25, 3], [0, 0.25, z], { handle: 'axis:Z', mod });
      return editor.part('crate').position[2];
    };
    expect([slid(0.33), slid(1.33), slid(0.33, true)]).toEqual([0.275, 1.25, 0.33]);
  });

  it('closes a wider gap between two modules than between plain parts', async () => {
    const wall = { name: 'wall', corners: boxCorners([-2, 0, -0.1], [2, 3, 0.1]) };
    const built = await imported([wall, { ...wall, translation: [6, 0, 0] }], 'building');
    // With no model, the editor starts no worker to read one.
    const project = { ...built.project, models: built.project.models.clear() };
    const plain = {
      ...project,
      parts: project.parts.map((part) => ({ ...part, module: undefined })),
    };
    const slid = (from: Project, x: number): number => {
      const editor = new HeadlessEditor(from);
      editor.selection.selectParts(['wall-2']);
      editor.drag([6, 1.5, 0], [x, 1.5, 0], { handle: 'axis:X' });
      return editor.part('wall-2').position[0];
    };
    expect([slid(project, 4.2), slid(project, 4.5), slid(plain, 4.2)]).toEqual([4, 4.5, 4.25]);
    const placed = [project, plain].map((from) => {
      const editor = new HeadlessEditor({ ...from, parts: from.parts.delete('wall-2') });
      const hit = { point: [-4.2, 0, 0], normal: [0, 1, 0], distance: 10, staged: null } as const;
      const template = { ...from.parts.get('wall')!, position: [0, 0, 0] as const };
      return restingOn(editor.over(hit.point), hit, template, 0).position[0];
    });
    expect(placed).toEqual([-4, -4.25]);
  });
});

describe('selecting', () => {
  it('reaches the part behind with Ctrl', () => {
    const throughCrate: Vec3 = [0, 0.45, 3];
    const editor = new HeadlessEditor(
      buildingOf({
        parts: [
          { id: 'crate', position: [0, 0.25, 3], size: [0.5, 0.5, 0.5] },
          { id: 'back', position: [0, 1, 2], size: [6, 2, 0.1] },
        ],
      }),
    );
    editor.click(throughCrate);
    editor.click(throughCrate);
    expect(editor.selected).toEqual(['crate']);
    editor.click(throughCrate, { mod: true });
    expect(editor.selected).toEqual(['back']);
  });

  it('takes a whole group, and passes over locked and hidden parts', async () => {
    const editor = new HeadlessEditor(FRAME);
    await editor.run('tool.select');
    editor.edit('Set up', (draft) => {
      updateParts(draft, ['west', 'crate'], () => ({ group: 'g' }));
      draft.update('parts', 'wall', { locked: true });
      draft.update('parts', 'east', { hidden: true });
    });
    editor.click([0, 0.5, 3]);
    expect(editor.selected).toEqual(['crate', 'west']);
    editor.drag([-6, 5, 0], [6, -1, 4]);
    expect(editor.selected).toEqual(['crate', 'west']);
    editor.document.undo();
    editor.drag([-6, 5, 0], [6, -1, 4]);
    expect(editor.selected).toHaveLength(4);
  });
});

describe('the link tool', () => {
  it('links two parts with a drag or two clicks, and nothing when Escape comes between the clicks', async () => {
    const editor = new HeadlessEditor(FRAME);
    const [west, crate] = [
      [-2, 2.5, 0.1],
      [0, 0.5, 3],
    ] as const;
    const type = () => editor.project.links.get(linkKey('west', 'crate'))?.type;
    await editor.run('link.WEAK');
    editor.click(west);
    await editor.run('edit.cancel');
    editor.click(crate);
    expect(type()).toBeUndefined();
    editor.click(west);
    expect(type()).toBe('WEAK');
    await editor.run('edit.undo', 'link.STRUCTURAL');
    editor.drag(west, crate);
    expect(type()).toBe('STRUCTURAL');
  });

  it('leaves the link under the pointer alone when the next type is chosen, and retypes a selected one', async () => {
    const editor = new HeadlessEditor(FRAME);
    const key = linkKey('west', 'wall');
    await editor.run('link.SURFACE');
    editor.tools.pointerMove(editor.over([-1.9, 1.5, 0]));
    expect(editor.feedback.state.hoveredLink).toBe(key);
    await editor.run('link.WEAK');
    expect(editor.project).toBe(FRAME);
    editor.click([-1.9, 1.5, 0]);
    await editor.run('link.STRUCTURAL');
    expect(editor.project.links.get(key)?.type).toBe('STRUCTURAL');
  });
});

describe('Escape', () => {
  it('cancels one thing each time: the proposal, the borrowed tool, the place tool, the selection', async () => {
    const editor = new HeadlessEditor(FRAME);
    editor.selection.selectParts(['crate']);
    await editor.run('tool.place', 'generate.tower');
    editor.click([4, 0, 2]);
    const isOn = (id: string) => editor.commands.get(id).checked?.(editor);
    const seen = [];
    for (let presses = 0; presses <= 4; presses++) {
      const proposing = proposalState(editor).state.proposal !== null;
      seen.push([proposing, isOn('generate.tower'), isOn('tool.place'), editor.selected.length]);
      await editor.run('edit.cancel');
    }
    expect(seen).toEqual([
      [true, true, false, 1],
      [false, true, false, 1],
      [false, false, true, 1],
      [false, false, false, 1],
      [false, false, false, 0],
    ]);
    expect(editor.project).toBe(FRAME);
  });
});
