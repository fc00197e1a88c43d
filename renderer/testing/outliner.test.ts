import { describe, expect, it } from 'vitest';
import { moveParts } from '../../shared/authoring/edits/transform';
import { outlineState, type OutlineNode } from '../features/outliner/outline';
import { revealSelection, rowsOf, treeState } from '../features/outliner/rows';
import { drop, toggleFlag } from '../features/outliner/treeEdits';
import { acceptProposal, proposalState, propose } from '../features/proposals/proposal';
import { filterState } from '../features/select';
import { FRAME } from './frame';
import { HeadlessEditor } from './headlessEditor';
import { HOTEL, ofKind, problemsIn } from './hotel';

function rows(editor: HeadlessEditor, filter = ''): string[] {
  const listed = rowsOf(
    outlineState(editor).state.buildings,
    treeState(editor).state.opened,
    filter,
  );
  return listed.map(({ node, depth }) => `${'>'.repeat(depth)}${node.name}`);
}

function node(editor: HeadlessEditor, name: string): OutlineNode {
  const all = [...outlineState(editor).state.buildings];
  for (const { children } of all) all.push(...children);
  return all.find((one) => one.name === name)!;
}

async function rename(editor: HeadlessEditor, options: object): Promise<void> {
  await editor.run('edit.rename');
  const proposal = proposalState(editor).state.proposal!;
  propose(editor, { ...proposal, options: { ...proposal.options, ...options } });
  acceptProposal(editor);
}

describe('the outliner', () => {
  it('folds a large building into storeys, and unfolds it as far as the selection or a match', () => {
    const editor = new HeadlessEditor(HOTEL);
    expect(rows(editor)).toEqual(['Building 1', '>Storey 1', '>Storey 2', '>Roof']);
    expect(rows(editor, 'door')).toEqual(['Building 1', '>Storey 1', '>>Door 1', '>>Door 2']);
    editor.selection.selectParts([ofKind(editor, 'roof')[0].id]);
    revealSelection(editor);
    expect([rows(editor).includes('>>Roof 1'), rows(editor).includes('>>Door 1')]).toEqual([
      true,
      false,
    ]);
    expect(rows(new HeadlessEditor(FRAME))).toEqual(['b', '>crate', '>east', '>wall', '>west']);
  });

  it('lists a part under the storey that it is moved to', () => {
    const editor = new HeadlessEditor(HOTEL);
    const [{ id }] = node(editor, 'Post 1').parts;
    expect(rows(editor, id)[1]).toBe('>Storey 1');
    editor.edit('Move', (draft) => moveParts(draft, [id], [0, 3.2, -2]));
    expect(node(editor, 'Storey 2').parts.map((part) => part.id)).toContain(id);
  });

  it('hides and locks everything below a row, and nothing else', () => {
    const editor = new HeadlessEditor(HOTEL);
    toggleFlag(editor, node(editor, 'Roof'), 'hidden');
    expect(
      ['roof', 'post'].map((kind) => ofKind(editor, kind).some(({ hidden }) => hidden)),
    ).toEqual([true, false]);
    toggleFlag(editor, node(editor, 'Building 1'), 'locked');
    expect(editor.project.parts.every(({ locked }) => locked)).toBe(true);
    toggleFlag(editor, node(editor, 'Roof'), 'hidden');
    expect(editor.project.parts.some(({ hidden }) => hidden)).toBe(false);
  });

  it('groups, ungroups, moves and merges what is dragged', async () => {
    const editor = new HeadlessEditor(FRAME);
    const drag = (from: string, to: string) => drop(editor, node(editor, from), node(editor, to));
    const groups = () => ['west', 'east', 'wall'].map((id) => editor.part(id).group);
    drag('west', 'east');
    drag('wall', 'Group 1');
    expect(groups()).toEqual(['Group 1', 'Group 1', 'Group 1']);
    drag('west', 'b');
    expect(groups()).toEqual([undefined, 'Group 1', 'Group 1']);
    await editor.run('build.newBuilding');
    drag('crate', 'Building 1');
    expect(rows(editor)).toEqual(['b', '>Group 1', '>west', 'Building 1', '>crate']);
    drag('Building 1', 'b');
    expect(rows(editor)).toEqual(['b', '>Group 1', '>crate', '>west']);
  });

  it('renames many parts at once, a group, and the building', async () => {
    const editor = new HeadlessEditor(FRAME);
    await rename(editor, { name: 'Gate' });
    editor.selection.selectParts(['east', 'west']);
    await rename(editor, { pattern: 'Pier #', first: 4 });
    await rename(editor, { pattern: 'Old *', find: 'Pier', replace: '$& leg' });
    expect(['west', 'east', 'wall'].map((id) => editor.part(id).name)).toEqual([
      'Old $& leg 4',
      'Old $& leg 5',
      undefined,
    ]);
    await editor.run('select.group');
    await rename(editor, { group: 'Legs' });
    expect(rows(editor)).toEqual(['Gate', '>Legs', '>crate', '>wall']);
    expect(editor.part('west').name).toBe('Old $& leg 4');
  });

  it('limits Select all to what its filter matches', async () => {
    const editor = new HeadlessEditor(FRAME);
    await editor.run('select.all');
    expect(editor.selected).toHaveLength(4);
    filterState(editor).setState({ text: 'Post' });
    await editor.run('select.all');
    expect(editor.selected).toEqual(['east', 'west']);
  });
});

it('Duplicate makes a new building of a whole one, on clear ground, and copies some parts in place', async () => {
  const editor = new HeadlessEditor(HOTEL);
  const [original] = HOTEL.buildings.keys();
  await editor.run('edit.duplicate');
  editor.selection.selectBuilding(original);
  await editor.run('select.building', 'edit.duplicate');
  const { buildings, parts, links } = editor.project;
  expect([buildings.size, parts.size, links.size]).toEqual([
    3,
    3 * HOTEL.parts.size,
    3 * HOTEL.links.size,
  ]);
  expect(problemsIn(editor)).toEqual([]);
  editor.selection.selectParts(editor.selected.slice(0, 2));
  await editor.run('edit.duplicate');
  expect(editor.project.buildings.size).toBe(3);
});

it('the arrows nudge by the grid, as the camera sees it', async () => {
  const editor = new HeadlessEditor(FRAME);
  editor.selection.selectParts(['crate']);
  await editor.run('nudge.right', 'nudge.away', 'nudge.up');
  expect(editor.part('crate').position).toEqual([0.25, 0.5, 2.75]);
  editor.preferences.setState({ gridStep: 1 });
  await editor.run('view.east', 'nudge.right');
  expect(editor.part('crate').position).toEqual([0.25, 0.5, 1.75]);
});
