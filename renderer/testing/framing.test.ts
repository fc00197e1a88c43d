import { describe, expect, it } from 'vitest';
import { setLink } from '../../shared/authoring/edits/links';
import type { Vec3 } from '../../shared/geometry/vec3';
import { emptyProject } from '../../shared/project/project';
import { acceptProposal } from '../features/proposals/proposal';
import { HeadlessEditor } from './headlessEditor';
import { ofKind, problemsIn } from './hotel';

// prettier-ignore
const TOPS: Vec3[] = [[-2, 3, -2], [2, 3, -2], [2, 3, 2], [-2, 3, 2]];
const ABOVE = { yaw: 0, pitch: -90, orthographic: true };
type View = typeof ABOVE;

async function fourPosts(): Promise<HeadlessEditor> {
  const editor = new HeadlessEditor(emptyProject());
  editor.camera.setState({ target: [0, 1.5, 0], ...ABOVE });
  await editor.take('post');
  for (const [x, , z] of TOPS) editor.click([x, 0, z]);
  return editor;
}

async function ring(view: View = ABOVE, order = [0, 1, 2, 3]): Promise<HeadlessEditor> {
  const editor = await fourPosts();
  editor.camera.setState(view);
  await editor.take('beam');
  for (const side of order) editor.drag(TOPS[side], TOPS[(side + 1) % 4]);
  await editor.run('link.auto');
  acceptProposal(editor);
  return editor;
}

const lastPlaced = (editor: HeadlessEditor) => editor.part(editor.selected[0]);
const healthIn = ({ project }: HeadlessEditor) => project.buildings.first()!.totalHealth;

describe('beams dragged from post to post', () => {
  const views = [
    ABOVE,
    { yaw: 0, pitch: -89, orthographic: false },
    { yaw: 20, pitch: -35, orthographic: false },
    { yaw: 135, pitch: -60, orthographic: false },
    { yaw: -80, pitch: -20, orthographic: true },
  ];
  it.each(views)('make a level ring with no problems, seen from %j', async (view) => {
    for (const order of [
      [0, 1, 2, 3],
      [0, 2, 1, 3],
    ]) {
      const editor = await ring(view, order);
      expect(
        ofKind(editor, 'beam').map(({ position: [x, y, z], rotation: [, yaw, slope] }) => [
          y,
          Math.max(Math.abs(x), Math.abs(z)),
          Math.abs(yaw % 90) + Math.abs(slope),
        ]),
      ).toEqual(Array(4).fill([3.1, 2, 0]));
      expect(problemsIn(editor)).toEqual([]);
    }
  });

  it('lie on the ring between the posts, and level with it if one end is at a post', async () => {
    const editor = await ring();
    await editor.take('beam');
    editor.drag([1, 3.2, -2], [1, 3.2, 2]);
    expect(lastPlaced(editor).position[1]).toBe(3.3);
    editor.drag([0, 3.2, 2], TOPS[0]);
    expect([lastPlaced(editor).position[1], lastPlaced(editor).rotation[2]]).toEqual([3.1, 0]);
  });

  it('slope only when their ends are well apart in height', async () => {
    const editor = await fourPosts();
    editor.camera.setState({ pitch: 0 });
    await editor.take('beam');
    editor.drag([-2, 0.5, 2], [2, 0.75, 2]);
    expect(lastPlaced(editor).rotation[2]).toBe(0);
    editor.drag([-2, 1.25, 2], [2, 2.25, 2]);
    expect(lastPlaced(editor).rotation[2]).toBeGreaterThan(10);
  });
});

describe("a hand-built frame's total health", () => {
  it('grows with it as far as the default', async () => {
    const editor = await ring();
    expect(healthIn(editor)).toBe(64);
    await editor.take('beam');
    const healths = [-1.5, -0.75, 0, 0.75, 1.5].map((x) => {
      editor.drag([x, 3.2, -2], [x, 3.2, 2]);
      return healthIn(editor);
    });
    expect(healths).toEqual([72, 80, 88, 96, 100]);
  });

  it('stays as the designer set it', async () => {
    const editor = await fourPosts();
    const { id } = editor.project.buildings.first()!;
    const [a, b] = editor.project.parts.keys();
    editor.edit('Set', (draft) => draft.update('buildings', id, { totalHealth: 55 }));
    editor.edit('Link', (draft) => setLink(draft, a, b, 'STRUCTURAL'));
    expect(healthIn(editor)).toBe(55);
  });
});
