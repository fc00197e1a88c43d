import { EyeOff, Group, Lock, Ungroup } from 'lucide-react';
import { partNamer } from '../../../shared/authoring/edits/naming';
import { updateParts } from '../../../shared/authoring/edits/parts';
import { linksOf, otherEnd } from '../../../shared/project/derived';
import type { Part } from '../../../shared/project/schema';
import { canEditParts, isEditing, type CommandGroups, type Editor } from '../../editor';
import { countOf } from '../../ui';
import { filterState, matchesFilter } from './filter';

function hasParts(editor: Editor): boolean {
  return editor.selection.state.parts.size > 0;
}

function selectWhere({ stage, selection }: Editor, wanted: (part: Part) => boolean): void {
  const found = [...stage.all()].filter((one) => stage.isSelectable(one) && wanted(one.part));
  selection.selectParts(found.map(({ part }) => part.id));
}

/** Within the building, since a town's every post is rarely what is meant. */
function selectSimilar(editor: Editor): void {
  const likeness = (part: Part): string =>
    JSON.stringify([
      part.buildingId,
      part.kind ?? part.size.toSorted((a, b) => a - b),
      part.material,
    ]);
  const likenesses = new Set(editor.selection.selectedParts().map(likeness));
  selectWhere(editor, (part) => likenesses.has(likeness(part)));
}

function growSelection({ project, selection }: Editor): void {
  const ids = [...selection.state.parts];
  const linked = ids.flatMap((id) => linksOf(project, id).map(({ link }) => otherEnd(link, id)));
  selection.selectParts([...ids, ...linked]);
}

function selectTheirLinks(editor: Editor): void {
  const { parts } = editor.selection.state;
  const all = [...parts].flatMap((id) => linksOf(editor.project, id));
  editor.selection.selectLinks(
    all
      .filter(({ link }) => parts.size === 1 || (parts.has(link.a) && parts.has(link.b)))
      .map(({ key }) => key),
  );
}

function setOnSelection(editor: Editor, verb: string, fields: Partial<Part>): void {
  const { parts } = editor.selection.state;
  editor.edit(`${verb} ${countOf(parts.size, 'part')}`, (draft) =>
    updateParts(draft, parts, () => fields),
  );
  if (fields.hidden || fields.locked) editor.selection.selectParts([]);
}

function clearEverywhere(editor: Editor, label: string, flag: 'hidden' | 'locked'): void {
  const flagged = editor.project.parts.filter((part) => part[flag]);
  editor.edit(label, (draft) => updateParts(draft, flagged.keys(), () => ({ [flag]: false })));
}

export const SELECT_COMMANDS: CommandGroups = {
  select: [
    {
      id: 'select.all',
      label: 'Select all',
      keys: ['Mod+A'],
      help: "Every part in sight that matches the outliner's filter.",
      run: (editor) =>
        selectWhere(editor, (part) => matchesFilter(part, filterState(editor).state.text)),
    },
    {
      id: 'select.building',
      label: "Select the building's parts",
      keys: ['Shift+A'],
      run: (editor) =>
        selectWhere(editor, (part) => part.buildingId === editor.selection.state.building),
    },
    {
      id: 'select.similar',
      label: 'Select similar',
      help: 'The same kind and material, in the same building.',
      keys: ['Shift+G'],
      enabled: hasParts,
      run: selectSimilar,
    },
    {
      id: 'select.grow',
      label: 'Add linked parts',
      keys: ['Shift+N'],
      enabled: hasParts,
      run: growSelection,
    },
    {
      id: 'select.links',
      label: 'Select their links',
      keys: ['Shift+J'],
      enabled: hasParts,
      run: selectTheirLinks,
    },
  ],
  group: [
    {
      id: 'select.group',
      label: 'Group',
      help: 'A click then selects them all, and Ctrl+click picks one.',
      icon: Group,
      keys: ['Mod+G'],
      enabled: canEditParts,
      run: (editor) =>
        setOnSelection(editor, 'Group', { group: partNamer(editor.project, 'group')('Group') }),
    },
    {
      id: 'select.ungroup',
      label: 'Ungroup',
      icon: Ungroup,
      keys: ['Mod+Shift+G'],
      enabled: canEditParts,
      run: (editor) => setOnSelection(editor, 'Ungroup', { group: undefined }),
    },
  ],
  flags: [
    {
      id: 'select.hide',
      label: 'Hide',
      help: 'A hidden part still takes part in a run.',
      icon: EyeOff,
      keys: ['H'],
      enabled: canEditParts,
      run: (editor) => setOnSelection(editor, 'Hide', { hidden: true }),
    },
    {
      id: 'select.showAll',
      label: 'Show all hidden parts',
      keys: ['Shift+H'],
      enabled: isEditing,
      run: (editor) => clearEverywhere(editor, 'Show all', 'hidden'),
    },
    {
      id: 'select.lock',
      label: 'Lock',
      help: 'Clicks pass through a locked part.',
      icon: Lock,
      keys: ['Mod+L'],
      enabled: canEditParts,
      run: (editor) => setOnSelection(editor, 'Lock', { locked: true }),
    },
    {
      id: 'select.unlockAll',
      label: 'Unlock all',
      keys: ['Mod+Shift+L'],
      enabled: isEditing,
      run: (editor) => clearEverywhere(editor, 'Unlock all', 'locked'),
    },
  ],
};
