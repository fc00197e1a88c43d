import { describe, expect, it } from 'vitest';
import { SAMPLES } from '../../e2e/support/samples';
import { trimOf } from '../../shared/authoring/edits/trim';
import { moveParts, pushFaces } from '../../shared/authoring/edits/transform';
import { bearOnEachOther } from '../../shared/authoring/linking/bearing';
import { KIT_RIGS } from '../../shared/authoring/pieces/kitRigs';
import { boundsOf, contains, solidOf } from '../../shared/geometry/solid';
import type { Vec3 } from '../../shared/geometry/vec3';
import { linksOf, massOf, roleOf } from '../../shared/project/derived';
import { emptyProject } from '../../shared/project/project';
import { actionSchema, scenarioSchema } from '../../shared/project/schema';
import { loadPhysics } from '../../shared/simulation';
import { reportAfter } from '../../shared/simulation/testing/runs';
import { projectOf } from '../../shared/testing/projects';
import { placePrefab } from '../features/build/prefabs';
import { acceptProposal, proposalState } from '../features/proposals/proposal';
import { FRAME } from './frame';
import { HeadlessEditor } from './headlessEditor';
import { HOTEL, ofKind, problemsIn } from './hotel';

const isFilled = ({ project }: HeadlessEditor, point: Vec3): boolean =>
  project.parts.some((part) => contains(solidOf(part), point));

/** From the ground storey's ceiling, as a designer sees it after pressing Z. */
async function indoors(project = HOTEL): Promise<HeadlessEditor> {
  const editor = new HeadlessEditor(project);
  await editor.run('view.storeyUp', 'view.above', 'view.orthographic');
  return editor;
}

describe('building the obvious way', () => {
  const CORNERS = [
    [-2, -2],
    [2, -2],
    [2, 2],
    [-2, 2],
  ];

  async function addStorey(
    editor: HeadlessEditor,
    floor: number,
    order: readonly number[],
  ): Promise<void> {
    editor.camera.setState({ target: [0, floor + 1.5, 0], yaw: 20, pitch: -35 });
    await editor.take('post');
    for (const [x, z] of CORNERS) editor.click([x, floor, z]);
    for (const [kit, height] of [
      ['beam', 2.7],
      ['wall', 2],
    ] as const) {
      await editor.take(kit);
      for (const side of order) {
        const [[x0, z0], [x1, z1]] = [CORNERS[side], CORNERS[(side + 1) % 4]];
        // From outside that side, so that nothing is in the way.
        editor.camera.setState({ yaw: [180, 90, 0, -90][side], pitch: -5 });
        editor.drag([x0, floor + height, z0], [x1, floor + height, z1]);
      }
    }
    editor.camera.setState({ yaw: 0, pitch: -89 });
    await editor.take('floor');
    editor.drag([-2.09, floor + 3.2, -2.09], [2.09, floor + 3.2, 2.09]);
  }

  it.each([[[0, 1, 2, 3]], [[0, 2, 1, 3]]])(
    'gives a sound frame of two storeys, with beams in the order %j',
    async (order) => {
      const editor = new HeadlessEditor(emptyProject());
      await addStorey(editor, 0, order);
      await addStorey(editor, 3.25, order);
      expect(['post', 'beam', 'wall', 'floor'].map((kind) => ofKind(editor, kind).length)).toEqual([
        8, 8, 8, 2,
      ]);
      expect(problemsIn(editor)).toContainEqual(expect.stringContaining('has no links'));
      await editor.run('link.auto');
      acceptProposal(editor);
      expect(problemsIn(editor)).toEqual([]);
      const posts = ofKind(editor, 'post');
      expect(
        ofKind(editor, 'beam').filter(
          (beam) =>
            !posts.some(
              (post) => post.position[1] < beam.position[1] && bearOnEachOther(post, beam),
            ),
        ),
      ).toEqual([]);
      expect(new Set(posts.map(({ id }) => roleOf(editor.project, id)))).toEqual(
        new Set(['frame']),
      );
      expect(ofKind(editor, 'floor').map(({ id }) => roleOf(editor.project, id))).toEqual([
        'panel',
        'panel',
      ]);
      await loadPhysics();
      expect(reportAfter(editor.project, [], 30).events).toEqual([]);
    },
  );

  it('links an inner wall as it is drawn, and leaves a barrel loose', async () => {
    const editor = await indoors();
    await editor.take('wall');
    editor.drag([-1.5, 0.15, -2.75], [-1.5, 0.15, -0.25]);
    expect(roleOf(editor.project, editor.selected[0])).toBe('panel');
    await editor.take('barrel');
    editor.click([1.5, 0.15, -1.5]);
    expect(linksOf(editor.project, editor.selected[0])).toEqual([]);
    expect(problemsIn(editor)).toEqual([]);
  });
});

describe('the outline tool', () => {
  it('builds on clicked corners, and Escape takes back the last', async () => {
    const editor = new HeadlessEditor(emptyProject());
    await editor.run('generate.outline');
    for (const [x, z] of [
      [-6, -3],
      [3, -3.2],
      [3, 4],
    ])
      editor.click([x, 0, z]);
    await editor.run('edit.cancel');
    for (const [x, z] of [
      [3.2, 0],
      [-3, 0],
      [-3, 3],
      [-6, 3],
    ])
      editor.click([x, 0, z]);
    expect(proposalState(editor).state.proposal).toBeNull();
    editor.click([-6, 0, -3]);
    acceptProposal(editor);
    const places = ({ parts }: typeof HOTEL) =>
      [...parts.values()].map(({ position }) => String(position)).sort();
    expect(places(editor.project)).toEqual(places(HOTEL));
  });

  it('takes a rectangle outside as a wing, and one inside as a courtyard', async () => {
    const editor = new HeadlessEditor(emptyProject());
    await editor.run('generate.outline');
    editor.drag([-4.5, 0, -6], [4.5, 0, 3]);
    editor.drag([-1.5, 0, -3], [1.5, 0, 0]);
    editor.drag([4.5, 0, -6], [7.5, 0, -3]);
    acceptProposal(editor);
    expect(
      [
        [0, -1.5],
        [3, -1.5],
        [6, -4.5],
        [6, 0],
      ].map(([x, z]) => isFilled(editor, [x, 0.1, z])),
    ).toEqual([false, true, true, false]);
    expect([editor.project.buildings.size, problemsIn(editor)]).toEqual([1, []]);
  });
});

describe('a stair', () => {
  async function withStair(): Promise<HeadlessEditor> {
    const editor = await indoors();
    await editor.run('build.stair');
    editor.click([-1.5, 0.15, -2.25]);
    return editor;
  }

  it('is light treads on two stringers, reaches the floor above and cuts a stairwell in it', async () => {
    const editor = await withStair();
    const parts = editor.selection.selectedParts();
    expect([ofKind(editor, 'stringer').length, ofKind(editor, 'stair').length]).toEqual([2, 14]);
    expect(parts.reduce((sum, part) => sum + massOf(editor.project, part), 0)).toBeLessThan(150);
    expect(Math.max(...parts.map((part) => boundsOf(part).max[1]))).toBeCloseTo(3.2);
    expect([-2.25, -1].map((z) => isFilled(editor, [-2, 3.18, z]))).toEqual([false, true]);
    expect(problemsIn(editor)).toEqual([]);
  });

  it('takes its stairwell along when it is moved', async () => {
    const editor = await withStair();
    const count = editor.project.parts.size;
    editor.edit('Move', (draft) => moveParts(draft, editor.selected, [0, 0, 1.25]));
    expect([-2.25, -1].map((z) => isFilled(editor, [-2, 3.18, z]))).toEqual([true, false]);
    expect([editor.project.parts.size, problemsIn(editor)]).toEqual([count, []]);
  });

  it('stands by itself in the open', async () => {
    const editor = new HeadlessEditor(emptyProject());
    await editor.run('build.stair');
    editor.click([0, 0, 0]);
    expect(ofKind(editor, 'stringer').map(({ grounded }) => grounded)).toEqual([true, true]);
  });

  it('stands in Play with a balcony, and comes down with the building', async () => {
    const editor = await withStair();
    await editor.run('view.unfiltered');
    editor.camera.reset();
    await editor.run('build.balcony');
    editor.click([1.5, 5.8, 0.07]);
    await loadPhysics();
    expect(reportAfter(editor.project, [], 30).events).toEqual([]);
    const charges = [3, 0].map((x) =>
      actionSchema.parse({ type: 'dynamite', position: [x, 1, -1.5], sticks: 3 }),
    );
    const [building] = Object.values(reportAfter(editor.project, charges, 200).buildings);
    expect(building.collapsedAt).not.toBeNull();
  });
});

describe('trim', () => {
  const window = HOTEL.parts.find(
    ({ kind, position: [x, y, z] }) =>
      kind === 'window' && x > -3 && x < 0 && y > 3 && Math.abs(z) < 0.5,
  )!;
  const trim = trimOf(HOTEL, window);

  it('moves with its window, and other trim does not', () => {
    const editor = new HeadlessEditor(HOTEL);
    editor.edit('Move', (draft) => moveParts(draft, [window.id], [0.5, 0.25, 0]));
    const moved = ofKind(editor, 'trim').filter((part) => part !== HOTEL.parts.get(part.id));
    expect(moved.map(({ id }) => id).sort()).toEqual(trim.map(({ id }) => id).sort());
    expect(moved).toHaveLength(4);
    for (const { id, position } of trim)
      expect(editor.part(id).position[0] - position[0]).toBeCloseTo(0.5);
    expect(problemsIn(editor)).toEqual([]);
  });

  it("takes in the shutters and curtains of the saloon's windows", () => {
    const editor = new HeadlessEditor(
      SAMPLES.find(({ name }) => name.startsWith('saloon'))!.project!,
    );
    const before = editor.project;
    editor.edit('Move', (draft) => moveParts(draft, ['window-3'], [0.25, 0, 0]));
    const hasMoved = (id: string) => editor.part(id) !== before.parts.get(id);
    expect(['shutter-1', 'curtain-5', 'shutter-3'].map(hasMoved)).toEqual([true, true, false]);
    expect(problemsIn(editor)).toEqual([]);
  });

  it('stretches with it', () => {
    const editor = new HeadlessEditor(HOTEL);
    editor.edit('Widen', (draft) => pushFaces(draft, [window.id], [1, 0, 0], 0.4));
    expect(
      trim.map(({ id, size }) => Math.round(10 * (editor.part(id).size[0] - size[0]))).sort(),
    ).toEqual([0, 0, 4, 4]);
    expect(problemsIn(editor)).toEqual([]);
  });
});

it('swing doors cut their doorway in a wall, take it along, and cut nothing in the open', () => {
  const editor = new HeadlessEditor(FRAME);
  placePrefab(editor, KIT_RIGS.find(({ prefab }) => prefab.id === 'swing-doors')!.prefab);
  editor.click([5, 0, 2]);
  expect(ofKind(editor, 'wall')).toHaveLength(1);
  editor.click([-1, 1.5, 0.025]);
  const open = () => [-1.25, 1.25].map((x) => !isFilled(editor, [x, 0.3, 0]));
  expect([open(), problemsIn(editor)]).toEqual([[true, false], []]);
  editor.edit('Move', (draft) => moveParts(draft, editor.selected, [2, 0, 0]));
  expect([open(), problemsIn(editor)]).toEqual([[false, true], []]);
});

describe('merging', () => {
  const gate = (id: string, x: number) => ({
    id,
    totalHealth: 10,
    parts: [
      { id: `${id}-post`, position: [x, 1.5, 0], size: [0.2, 3, 0.2], grounded: true },
      { id: `${id}-beam`, position: [x, 3.1, 0], size: [2, 0.2, 0.2] },
    ],
    links: [{ a: `${id}-post`, b: `${id}-beam`, type: 'STRUCTURAL' }],
  });
  const scenarios = [
    scenarioSchema.parse({ id: 's', expect: [{ building: 'east', collapsed: false }] }),
  ];
  const TWO = projectOf({ buildings: [gate('west', 0), gate('east', 2)], scenarios });

  it('leaves one building, linked across the seam, with the health and the mentions of both', async () => {
    const editor = new HeadlessEditor(TWO);
    editor.selection.selectParts(['west-post', 'west-beam']);
    await editor.run('build.merge');
    expect(editor.project).toBe(TWO);
    editor.selection.selectParts(['west-post', 'east-post']);
    await editor.run('build.merge');
    expect([...editor.project.buildings.values()]).toMatchObject([{ id: 'west', totalHealth: 20 }]);
    expect(editor.project.links.size).toBe(3);
    expect(editor.project.scenarios[0].expect).toMatchObject([{ building: 'west' }]);
  });
});
