import { CopyPlus, Redo2, Trash2, Undo2 } from 'lucide-react';
import { clipOf, duplicateParts, pasteAsBuildings } from '../../../shared/authoring/edits/clip';
import { deleteLinks } from '../../../shared/authoring/edits/links';
import { deleteParts } from '../../../shared/authoring/edits/parts';
import { tidied } from '../../../shared/authoring/edits/transform';
import { unionOf } from '../../../shared/geometry/bounds';
import { rotate } from '../../../shared/geometry/quat';
import { boundsOf, solidOf } from '../../../shared/geometry/solid';
import { add, subtract, type Vec3 } from '../../../shared/geometry/vec3';
import { canOpen, linksOf, partsOf } from '../../../shared/project/derived';
import type { Part } from '../../../shared/project/schema';
import { countOf } from '../../ui';
import type { CommandGroups } from './command';
import { canEditSelection, isEditing } from './conditions';
import type { Editor } from './editor';

export function deleteSelection(editor: Editor): void {
  const { parts, links } = editor.selection.state;
  editor.edit(
    `Delete ${parts.size > 0 ? countOf(parts.size, 'part') : countOf(links.size, 'link')}`,
    (draft) => {
      deleteLinks(draft, links);
      deleteParts(draft, parts);
    },
  );
}

/** The offset for a copy: clear of the original so that it can be seen, and in whole grid steps. */
export function besideSelection(editor: Editor, parts = editor.selection.selectedParts()): Vec3 {
  if (parts.length === 1 && canOpen(parts[0])) {
    // A door or window goes along its wall, leaving its own width of wall between the two.
    return tidied(rotate(solidOf(parts[0]).rotation, [2 * parts[0].size[0], 0, 0]));
  }
  const { min, max } = unionOf(parts.map(boundsOf));
  const [width, , depth] = subtract(max, min);
  const { gridStep } = editor.preferences.state;
  const clear = (extent: number): number => (Math.floor(extent / gridStep) + 1) * gridStep;
  return width <= depth ? [clear(width), 0, 0] : [0, 0, clear(depth)];
}

/** The selected building, or the parts of those that are selected whole. Loose parts are not yet a building. */
function wholeBuildings({ project, selection }: Editor): Part[] {
  const { parts, building } = selection.state;
  if (parts.size === 0) return partsOf(project, building ?? '');
  const selected = selection.selectedParts();
  const homes = new Set(selected.map(({ buildingId }) => buildingId));
  const members = [...homes].flatMap((id) => partsOf(project, id));
  const isWhole = members.every(({ id, hidden, locked }) => parts.has(id) || hidden || locked);
  const isLinked = selected.some(({ id }) => linksOf(project, id).length > 0);
  return isWhole && isLinked && 2 * selected.length > members.length ? members : [];
}

/** The copy goes beside the original, as many places along as it takes to find clear ground. */
function duplicateBuildings(editor: Editor, parts: Part[]): void {
  const { project, document, selection, stage } = editor;
  const { min, max } = unionOf(parts.map(boundsOf));
  const step = besideSelection(editor, parts);
  let offset = step;
  while (stage.near({ min: add(min, offset), max: add(max, offset) }).length > 0)
    offset = add(offset, step);
  const clip = clipOf(project, new Set(parts.map(({ id }) => id)));
  const copies = editor.edit(`Duplicate ${countOf(clip.buildings.size, 'building')}`, (draft) =>
    pasteAsBuildings(draft, clip, offset, document.newIds()),
  );
  if (copies) selection.selectParts(copies);
}

function duplicateSelection(editor: Editor): void {
  const { parts } = editor.selection.state;
  const whole = wholeBuildings(editor);
  if (whole.length > 0) return duplicateBuildings(editor, whole);
  if (parts.size === 0) return editor.notify('The building has no parts to duplicate.');
  const copies = editor.edit(`Duplicate ${countOf(parts.size, 'part')}`, (draft) =>
    duplicateParts(draft, parts, besideSelection(editor), editor.document.newIds()),
  );
  if (copies) editor.selection.selectParts(copies);
}

/** Cancels one thing each time: long work, a drag, what a feature has open, the tool, the selection. */
function escape(editor: Editor): void {
  const { tools } = editor;
  if (editor.work.cancel()) return;
  if (tools.gestureUnderWay() || editor.document.state.inTransaction) tools.cancelGesture();
  else if (editor.features.some(({ cancel }) => cancel?.(editor))) return;
  else if (tools.state.borrowed) tools.borrow(null);
  else if (tools.active.places) tools.setState({ editTool: tools.firstEditTool });
  else editor.selection.selectParts([]);
}

export const EDIT_COMMANDS: CommandGroups = {
  history: [
    {
      id: 'edit.undo',
      label: 'Undo',
      icon: Undo2,
      keys: ['Mod+Z'],
      enabled: (editor) => isEditing(editor) && editor.document.state.history.position > 0,
      run: (editor) => editor.document.undo(),
    },
    {
      id: 'edit.redo',
      label: 'Redo',
      icon: Redo2,
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      enabled: (editor) => {
        const { position, edits } = editor.document.state.history;
        return isEditing(editor) && position < edits.length;
      },
      run: (editor) => editor.document.redo(),
    },
  ],
  selection: [
    {
      id: 'edit.duplicate',
      label: 'Duplicate',
      icon: CopyPlus,
      keys: ['Mod+D'],
      help: 'With a whole building or no part selected, it makes a new building.',
      enabled: (editor) => {
        const { building, links } = editor.selection.state;
        return isEditing(editor) && building !== null && links.size === 0;
      },
      run: duplicateSelection,
    },
    {
      id: 'edit.delete',
      label: 'Delete',
      help: 'A part takes with it its links, its joints, and the scenario steps and objectives that name it.',
      icon: Trash2,
      keys: ['Delete', 'Backspace'],
      enabled: canEditSelection,
      run: deleteSelection,
    },
  ],
  cancel: [
    {
      id: 'edit.cancel',
      label: 'Cancel or deselect',
      help: 'Cancels the drag, then leaves the placing tool, then deselects.',
      keys: ['Escape'],
      run: escape,
    },
  ],
};
