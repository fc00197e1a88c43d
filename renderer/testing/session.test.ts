import { describe, expect, it } from 'vitest';
import { moveParts } from '../../shared/authoring/edits/transform';
import { emptyProject } from '../../shared/project/project';
import { buildingOf } from '../../shared/testing/projects';
import { ALL_FEATURES } from '../app/allFeatures';
import type { Editor } from '../editor';
import { kitState } from '../features/build/placeTool';
import { sourceState } from '../features/files/source';
import { scenarioResultsState } from '../features/playtest/scenarios/scenarioResults';
import { sweepState } from '../features/playtest/sweep/sweepStore';
import { checkProject, problemsState } from '../features/problems/problems';
import { Store } from '../ui';
import { FRAME } from './frame';
import { HeadlessEditor, until } from './headlessEditor';

const SHED = buildingOf({ parts: [{ id: 'crate', position: [5, 0.5, 0], size: [1, 1, 1] }] });

/** Every store of the editor, and every one that a feature lists, but for those that are meant to last. */
function statesOf(editor: Editor): unknown[] {
  const lasting = [editor.notices, editor.preferences, editor.document];
  const listed = editor.features.flatMap(({ stores = [] }) =>
    stores.map((storeOf) => storeOf(editor)),
  );
  const unlisted = [kitState, sweepState, scenarioResultsState, problemsState, sourceState].map(
    (storeOf) => storeOf(editor),
  );
  return [...Object.values(editor), ...listed, ...unlisted]
    .filter((store) => store instanceof Store && !lasting.includes(store as never))
    .map((store) => store.state)
    .concat({ ...editor.document.state, opening: 0 }, [...editor.stage.all()]);
}

/** Leaves as much as it can lying about. */
async function makeAMess(editor: HeadlessEditor): Promise<void> {
  await editor.take('beam');
  editor.click([3, 0, 3]);
  await editor.run(
    'build.turn',
    'link.WEAK',
    'link.showAll',
    'view.storeyUp',
    'view.above',
    'overlay.loads',
  );
  await editor.run('scenario.new', 'play.distancePreview', 'play.start');
  await until(editor.play, ({ phase }) => phase === 'running');
  await editor.run(
    'play.wire',
    'fire.slice',
    'playTool.oil',
    'play.stop',
    'tool.why',
    'generate.house',
  );
  await checkProject(editor);
  editor.click([2, 0, 2]);
  editor.hold([1, 0, 1], [4, 0, 4]);
  void editor.run('help.keys');
}

describe('an editor', () => {
  it('runs with no DOM', () => {
    expect([typeof window, typeof document]).toEqual(['undefined', 'undefined']);
    expect(new HeadlessEditor(FRAME).project).toBe(FRAME);
  });

  it('shares nothing with another in the same process', async () => {
    const [busy, idle] = [new HeadlessEditor(FRAME), new HeadlessEditor(FRAME)];
    const before = statesOf(idle);
    await makeAMess(busy);
    await busy.run('build.snap');
    expect(statesOf(idle)).toEqual(before);
    expect(statesOf(busy)).not.toEqual(before);
    expect([busy, idle].map(({ preferences }) => preferences.state.snap)).toEqual([false, true]);
  });

  it('keeps nothing of one project when it opens another, and keeps its preferences', async () => {
    const [used, fresh] = [new HeadlessEditor(FRAME), new HeadlessEditor(emptyProject())];
    await makeAMess(used);
    await used.run('build.snap');
    for (const editor of [used, fresh]) editor.open(SHED, null, 'Shed');
    used.tools.pointerUp(used.over([5, 0.5, 0]));
    expect(statesOf(used)).toEqual(statesOf(fresh));
    expect(used.preferences.state.snap).toBe(false);
    expect(used.told).toEqual([]);
  });

  it('drops a check that was under way when another project opened', async () => {
    const editor = new HeadlessEditor(FRAME);
    await checkProject(editor);
    editor.edit('Rename', (draft) => draft.set('name', 'Fort'));
    const late = checkProject(editor);
    await Promise.resolve();
    editor.open(SHED, null, 'Shed');
    await late;
    expect([problemsState(editor).state.checked, editor.told]).toEqual([null, []]);
    await checkProject(editor);
    expect(problemsState(editor).state.checked).toBe(SHED);
  });

  it.each(ALL_FEATURES.map((_, index) => index))('still edits without feature %i', (index) => {
    const editor = new HeadlessEditor(FRAME, { features: ALL_FEATURES.toSpliced(index, 1) });
    editor.selection.selectParts(['crate']);
    const enabled = editor.commands.all.filter(editor.commands.isEnabled);
    enabled.find(({ id }) => id === 'edit.delete')!.run(editor);
    expect(editor.project.parts.has('crate')).toBe(false);
  });
});

describe('the checks', () => {
  it('follow each edit, and a fix from the worker is one undo step', async () => {
    const editor = new HeadlessEditor(FRAME);
    const found = async () => {
      await checkProject(editor);
      return problemsState(editor).state.problems;
    };
    expect(await found()).toEqual([]);
    editor.edit('Sink', (draft) => moveParts(draft, ['crate'], [0, -1, 0]));
    const [{ fix }] = await found();
    fix!.run();
    await until(editor.document, ({ history }) => history.position === 2);
    expect(await found()).toEqual([]);
  });
});
