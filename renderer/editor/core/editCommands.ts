import { CopyPlus, Redo2, Trash2, Undo2 } from 'lucide-react';
import { duplicateParts } from '../../../shared/authoring/edits/clip';
import { deleteLinks } from '../../../shared/authoring/edits/links';
import { deleteParts } from '../../../shared/authoring/edits/parts';
import { tidied } from '../../../shared/authoring/edits/transform';
import { unionOf } from '../../../shared/geometry/bounds';
import { rotate } from '../../../shared/geometry/quat';
import { boundsOf, solidOf } from '../../../shared/geometry/solid';
import { subtract, type Vec3 } from '../../../shared/geometry/vec3';
import { canOpen } from '../../../shared/project/derived';
import { countOf } from '../../ui';
import type { CommandGroups } from './command';
import { canEditParts, canEditSelection, isEditing } from './conditions';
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
export function besideSelection(editor: Editor): Vec3 {
  const parts = editor.selection.selectedParts();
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

function duplicateSelection(editor: Editor): void {
  const { parts } = editor.selection.state;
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
      enabled: canEditParts,
      run: duplicateSelection,
    },
    {
      id: 'edit.delete',
      label: 'Delete',
      icon: Trash2,
      keys: ['Delete', 'Backspace'],
      enabled: canEditSelection,
      run: deleteSelection,
    },
  ],
  cancel: [{ id: 'edit.cancel', label: 'Cancel or deselect', keys: ['Escape'], run: escape }],
};
