import { describe, expect, it } from 'vitest';
import { findProblems } from '../../shared/authoring/checks/findProblems';
import { duplicateParts } from '../../shared/authoring/edits/clip';
import { updateParts } from '../../shared/authoring/edits/parts';
import { KIT } from '../../shared/authoring/kit';
import type { Vec3 } from '../../shared/geometry/vec3';
import { linkKey } from '../../shared/project/project';
import { jointSchema } from '../../shared/project/schema';
import { objectiveSchema } from '../../shared/project/schema/mission';
import { buildingOf } from '../../shared/testing/projects';
import {
  beginTransaction,
  currentProject,
  edit,
  isDirty,
  newIds,
  undo,
  useDocument,
} from '../stores/document';
import { useNotices } from '../stores/notices';
import { selectParts, useSelection } from '../stores/selection';
import { click, drag, hold, openHeadless, over } from '../testing/headlessEditor';
import type { Pointer } from './tool';
import { cancelGesture, pointerMove, pointerUp } from './toolbox';
import { useTools, type EditToolId } from './toolStore';
import { refitting } from './transform/refitting';

const FRAME = buildingOf({
  totalHealth: 10,
  parts: [
    { id: 'west', kind: 'post', position: [-2, 1.5, 0], size: [0.2, 3, 0.2], grounded: true },
    { id: 'east', kind: 'post', position: [2, 1.5, 0], size: [0.2, 3, 0.2], grounded: true },
    { id: 'wall', kind: 'wall', position: [0, 1.5, 0], size: [3.8, 3, 0.05] },
    { id: 'crate', position: [0, 0.25, 3], size: [0.5, 0.5, 0.5] },
  ],
  links: [
    { a: 'west', b: 'wall', type: 'SURFACE' },
    { a: 'east', b: 'wall', type: 'SURFACE' },
  ],
});

const kit = (id: string) => ({
  tool: 'place' as const,
  kitEntry: KIT.find((entry) => entry.id === id)!,
});
const selected = () => [...useSelection.getState().parts].sort();
const part = (id: string) => currentProject().parts.get(id)!;

const DRAGS: [EditToolId, Vec3, Vec3, Partial<Pointer>][] = [
  ['move', [0, 0.5, 3], [2, 0.5, 3], {}],
  ['move', [0, 0.25, 3], [0, 2.25, 3], { handle: 'axis:Y' }],
  ['rotate', [1, 0.25, 3], [0, 0.25, 4], { handle: 'ring:Y' }],
  ['resize', [0.25, 0.25, 3], [1.25, 0.25, 3], { handle: 'face:X' }],
  ['link', [-1.9, 1.5, 0], [1.9, 1.5, 0], { mod: true }],
];

describe.each(DRAGS)('a %s drag from %j', (tool, from, to, extras) => {
  function begin(): void {
    openHeadless(FRAME, { tool });
    selectParts(['crate']);
    hold(from, to, extras);
    expect(currentProject()).not.toEqual(FRAME);
  }

  function expectUntouched(): void {
    pointerMove(over(to, extras));
    pointerUp(over(to, extras));
    expect(currentProject()).toBe(FRAME);
    expect(useDocument.getState()).toMatchObject({ inTransaction: false, history: { edits: [] } });
  }

  it('is one undo step when it is finished', () => {
    begin();
    pointerUp(over(to, extras));
    expect(useDocument.getState().history.edits).toHaveLength(1);
    expect(isDirty(useDocument.getState())).toBe(true);
    undo();
    expect(currentProject()).toEqual(FRAME);
    expect(isDirty(useDocument.getState())).toBe(false);
  });

  it('leaves nothing behind when it is cancelled', () => {
    begin();
    cancelGesture();
    expectUntouched();
  });

  it('leaves nothing behind when it throws, and says so', () => {
    begin();
    pointerMove({ ...over(to, extras), ray: null, camera: null } as unknown as Pointer);
    expectUntouched();
    expect(useNotices.getState().notices).toHaveLength(1);
  });
});

describe('an edit', () => {
  it('that would put a part outside the world is refused whole', () => {
    openHeadless(FRAME);
    edit('Move', (draft) =>
      updateParts(draft, ['west', 'east'], ({ id }) => ({
        position: [id === 'east' ? 9e9 : 1, 1, 1],
      })),
    );
    expect(currentProject()).toBe(FRAME);
    expect(useNotices.getState().notices[0].text).toMatch(/position of east/);
  });

  it('made in the middle of a drag ends the drag first', () => {
    openHeadless(FRAME);
    const scrub = beginTransaction('Scrub');
    scrub.update((draft) => draft.update('parts', 'crate', { health: 1 }));
    edit('Rename', (draft) => draft.set('name', 'Shed'));
    scrub.commit();
    expect([
      part('crate').health,
      currentProject().name,
      useDocument.getState().history.position,
    ]).toEqual([100, 'Shed', 1]);
  });
});

describe('snapping', () => {
  it('takes a face to a face nearby, the grid elsewhere, and neither with Ctrl', () => {
    const slid = (z: number, mod = false): number => {
      openHeadless(FRAME, { tool: 'move' });
      selectParts(['crate']);
      drag([0, 0.25, 3], [0, 0.25, z], { handle: 'axis:Z', mod });
      return part('crate').position[2];
    };
    expect([slid(0.33), slid(1.33), slid(0.33, true)]).toEqual([0.275, 1.25, 0.33]);
  });
});

describe('selecting', () => {
  it('reaches the part behind with Ctrl', () => {
    const throughCrate: Vec3 = [0, 0.45, 3];
    openHeadless(
      buildingOf({
        parts: [
          { id: 'crate', position: [0, 0.25, 3], size: [0.5, 0.5, 0.5] },
          { id: 'back', position: [0, 1, 2], size: [6, 2, 0.1] },
        ],
      }),
    );
    click(throughCrate);
    click(throughCrate);
    expect(selected()).toEqual(['crate']);
    click(throughCrate, { mod: true });
    expect(selected()).toEqual(['back']);
  });

  it('takes a whole group, and passes over locked and hidden parts', () => {
    openHeadless(FRAME, { tool: 'select' });
    edit('Set up', (draft) => {
      updateParts(draft, ['west', 'crate'], () => ({ group: 'g' }));
      draft.update('parts', 'wall', { locked: true });
      draft.update('parts', 'east', { hidden: true });
    });
    click([0, 0.5, 3]);
    expect(selected()).toEqual(['crate', 'west']);
    drag([-6, 5, 0], [6, -1, 4]);
    expect(selected()).toEqual(['crate', 'west']);
    undo();
    drag([-6, 5, 0], [6, -1, 4]);
    expect(selected()).toHaveLength(4);
  });
});

describe('a door or window', () => {
  const wallArea = (): number =>
    currentProject().parts.reduce(
      (sum, { kind, size }) => sum + (kind === 'wall' ? size[0] * size[1] : 0),
      0,
    );

  it('cuts its wall into linked pieces, which keep its integrity cost', () => {
    openHeadless(FRAME, kit('window'));
    click([1, 1.5, 0.025]);
    expect(wallArea()).toBeCloseTo(3.8 * 3 - 0.9 * 1.2);
    expect(
      currentProject().parts.reduce((sum, { integrityCost }) => sum + (integrityCost ?? 0), 0),
    ).toBeCloseTo(4);
    expect(currentProject().links.has(linkKey('west', 'wall'))).toBe(true);
    expect(findProblems(currentProject())).toEqual([]);
  });

  const walls = () => [...currentProject().parts.values()].filter(({ kind }) => kind === 'wall');

  it('takes its hole along when it is dragged, and leaves the wall whole when it is taken out', () => {
    openHeadless(FRAME, kit('window'));
    click([1, 1.5, 0.025]);
    useTools.setState({ tool: 'move' });
    drag([1, 1.5, 0.01], [0, 1.5, 0.01], { handle: 'axis:X' });
    expect(part(selected()[0]).position[0]).toBeLessThan(0.2);
    expect(walls()).toHaveLength(4);
    expect(findProblems(currentProject())).toEqual([]);
    drag([0, 1.5, 0.01], [0, 1.5, 3], { handle: 'axis:Z' });
    expect(walls()).toMatchObject([{ id: 'wall', size: [3.8, 3, 0.05], integrityCost: 4 }]);
    expect([...currentProject().links.keys()].sort()).toEqual([...FRAME.links.keys()].sort());
  });

  it('cuts again for each copy, but not when its wall is copied or moved with it', () => {
    openHeadless(FRAME, kit('window'));
    click([1, 1.5, 0.025]);
    const copy = (ids: string[], offset: Vec3) =>
      edit('Copy', (draft) =>
        refitting(draft, () => duplicateParts(draft, new Set(ids), offset, newIds())),
      );
    copy(selected(), [-2, 0, 0]);
    expect(wallArea()).toBeCloseTo(3.8 * 3 - 2 * 0.9 * 1.2);
    expect(findProblems(currentProject())).toEqual([]);
    const count = currentProject().parts.size;
    copy([...currentProject().parts.keys()], [0, 0, 5]);
    expect(currentProject().parts.size).toBe(2 * count);
  });

  it('leaves the wall’s objective on every piece, and its joint on the piece at the anchor', () => {
    const objectives = [objectiveSchema.parse({ id: 'o', type: 'destroy', parts: ['wall'] })];
    const rope = { id: 'r', type: 'distance', a: 'west', b: 'wall', anchorB: [1.8, 2, 0] };
    const joints = FRAME.joints.set('r', jointSchema.parse(rope));
    openHeadless({ ...FRAME, joints, mission: { ...FRAME.mission, objectives } }, kit('window'));
    click([1, 1.5, 0.025]);
    const { mission, joints: after } = currentProject();
    expect(mission.objectives[0].parts.toSorted()).toEqual(
      walls()
        .map(({ id }) => id)
        .sort(),
    );
    expect(part(after.get('r')!.b!).position[0]).toBeGreaterThan(1.5);
  });

  it('stands on the foot of the wall if it is a door, and cuts nothing out in the open', () => {
    openHeadless(FRAME, kit('door'));
    click([4, 0, 2]);
    expect(wallArea()).toBeCloseTo(3.8 * 3);
    click([1, 2.5, 0.025]);
    expect(part(selected()[0]).position).toEqual([1, 1.05, 0]);
    expect(wallArea()).toBeCloseTo(3.8 * 3 - 2.1);
  });
});
