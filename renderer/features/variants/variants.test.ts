import fc from 'fast-check';
import { expect, test } from 'vitest';
import { revertOverrides } from '../../../shared/authoring/edits/variants';
import { applyChanges } from '../../../shared/project/edit';
import { writeProject } from '../../../shared/project/file/writeProject';
import { applySetting } from '../../../shared/project/parameters';
import type { Objective } from '../../../shared/project/schema/mission';
import { overridesByField, withVariant } from '../../../shared/project/variants';
import { FRAME } from '../../testing/frame';
import { HeadlessEditor } from '../../testing/headlessEditor';

const [PART, OTHER] = [...FRAME.parts.keys()].sort();
const HEALTH = `parts.${PART}.health`;

async function inEasy() {
  const editor = new HeadlessEditor(FRAME);
  await editor.run('variant.new');
  const set = (path: string, value: number) =>
    editor.edit('Set', (draft) => applySetting(draft, { path, value }));
  const base = () => editor.document.state.base;
  return { editor, set, base, overrides: () => base().variants[0].set };
}

test('values go to the chosen variant, and geometry to the town', async () => {
  const { editor, set, base, overrides } = await inEasy();
  set(HEALTH, 40);
  set('mission.loadout.sticks', 9);
  set(`parts.${PART}.position.2`, 3);
  expect(overrides()).toEqual({ [HEALTH]: 40, 'mission.loadout.sticks': 9 });
  expect(editor.project.parts.get(PART)).toMatchObject({ health: 40, position: { 2: 3 } });
  expect(base().parts.get(PART)).toMatchObject({ health: 100, position: { 2: 3 } });
  expect([...overridesByField(editor.project).keys()]).toEqual([HEALTH, 'mission.loadout.sticks']);

  editor.document.chooseVariant(null);
  set(HEALTH, 70);
  expect([base().parts.get(PART)!.health, overrides()[HEALTH]]).toEqual([70, 40]);
});

test('an override goes when it is reverted, set back, or left with nothing to name', async () => {
  const { editor, set, overrides } = await inEasy();
  for (const end of [
    () => editor.edit('Revert', (draft) => revertOverrides(draft, 'easy', [HEALTH])),
    () => set(HEALTH, 100),
    () => (editor.selection.selectParts([PART]), editor.run('edit.delete')),
  ]) {
    set(HEALTH, 40);
    expect(overrides()).toEqual({ [HEALTH]: 40 });
    await end();
    expect(overrides()).toEqual({});
  }
  editor.document.undo();
  expect(editor.project.parts.get(PART)!.health).toBe(40);
});

test('what is autosaved is the base, with what is being typed in the variant', async () => {
  const { editor } = await inEasy();
  editor.document.setState({ typing: (draft) => applySetting(draft, { path: HEALTH, value: 5 }) });
  const { parts, variants } = editor.document.withTyping();
  expect([parts.get(PART)!.health, variants[0].set]).toEqual([100, { [HEALTH]: 5 }]);
});

test('through any edits, switches and undoing, listeners are told of all that is shown', async () => {
  const paths = [
    HEALTH,
    `parts.${OTHER}.health`,
    `parts.${PART}.position.0`,
    'mission.timeLimit',
    'settings.wind.0',
  ];
  const step = fc.oneof(
    fc.tuple(fc.constantFrom(...paths), fc.constantFrom(1, 7, 100)),
    fc.constantFrom('undo', 'redo', 'easy', 'hard', null),
  );
  const { editor, set, base } = await inEasy();
  await editor.run('variant.new');
  let followed = editor.project;
  editor.document.onProjectChange((_, changes) => (followed = applyChanges(followed, changes!)));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      for (const one of steps) {
        if (Array.isArray(one)) set(...one);
        else if (one === 'undo' || one === 'redo') editor.document[one]();
        else editor.document.chooseVariant(one);
        const shown = writeProject(editor.project);
        expect(writeProject(withVariant(base(), editor.project.appliedVariant))).toBe(shown);
        expect(writeProject(followed)).toBe(shown);
      }
      editor.document.travelTo(0);
      expect(writeProject(editor.project)).toBe(writeProject(FRAME));
      editor.document.travelTo(2);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('what an edit makes is the base, with the values that the edit gives it', async () => {
  const { editor, base } = await inEasy();
  const health = (id: string) => ({ path: `parts.${id}.health`, value: 5 });
  editor.edit('Add', (draft) => {
    draft.put('parts', 'copy', { ...editor.part(PART), id: 'copy' });
    applySetting(draft, health('copy'));
    applySetting(draft, health(PART));
  });
  expect(base().parts.get('copy')!.health).toBe(5);
  expect(base().variants[0].set).toEqual({ [HEALTH]: 5 });
});

test('what a file overrides of a position or an objective never leaks into the base', () => {
  const [building] = FRAME.buildings.keys();
  const fell = { id: 'fell', type: 'collapse', building, optional: false } as const;
  const height = `parts.${PART}.position.1`;
  const editor = new HeadlessEditor({
    ...FRAME,
    mission: { ...FRAME.mission, objectives: [fell] },
    variants: [{ id: 'easy', set: { [height]: 5, 'mission.objectives.0.optional': true } }],
  });
  const setObjectives = (change: (first: Objective) => Objective[]) =>
    editor.edit('Set', (draft) => {
      const { mission } = draft.project;
      draft.set('mission', { ...mission, objectives: change(mission.objectives[0]) });
    });
  editor.document.chooseVariant('easy');
  editor.edit('Move', (draft) => {
    applySetting(draft, { path: height, value: 6 });
    applySetting(draft, { path: `parts.${PART}.position.2`, value: 7 });
  });
  setObjectives((first) => [{ ...first, name: 'Fell it' }]);
  setObjectives((first) => [first, { ...fell, id: 'again' }]);

  const { base } = editor.document.state;
  const [x, y] = FRAME.parts.get(PART)!.position;
  expect(base.parts.get(PART)!.position).toEqual([x, y, 7]);
  expect(editor.part(PART).position).toEqual([x, 6, 7]);
  expect(base.mission.objectives).toMatchObject([{ name: 'Fell it', optional: false }, {}]);
  expect(editor.project.mission.objectives[0].optional).toBe(true);
});
