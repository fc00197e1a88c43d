import { partsById } from '../../../shared/authoring/edits/parts';
import { findCopy } from '../../../shared/authoring/edits/prefabCopies';
import { groupMatesOf, passOnChanges } from '../../../shared/authoring/edits/prefabEditing';
import { expand, overlap, unionOf } from '../../../shared/geometry/bounds';
import { boundsOf } from '../../../shared/geometry/solid';
import type { Prefab } from '../../../shared/project/schema';
import { frameSelection, hookFor, projectState, type Editor, type Feature } from '../../editor';
import { addedParts } from '../proposals';

/** Metres. A new part this near the copy that is being edited joins the prefab. */
const JOINING_REACH = 0.5;

/** The copy through which a prefab is being edited. */
export const editingState = projectState<{ copyId: string | null }>({ copyId: null });
export const usePrefabEditing = hookFor(editingState);

/** A stamp in hand is put away, since it would go on placing the prefab as it was. */
export function beginEditing(editor: Editor, copyId: string): void {
  editor.tools.borrow(null);
  editingState(editor).setState({ copyId });
}

/** Shows the prefab's first copy, and edits the prefab through it. False if it has none. */
export function editPrefab(editor: Editor, { copies }: Prefab): boolean {
  const copy = copies.find(({ parts }) => parts.some(([, id]) => editor.project.parts.has(id)));
  if (!copy) return false;
  editor.selection.selectParts(copy.parts.map(([, id]) => id));
  frameSelection(editor);
  beginEditing(editor, copy.id);
  return true;
}

export function finishEditing(editor: Editor): boolean {
  if (editingState(editor).state.copyId === null) return false;
  editingState(editor).reset();
  return true;
}

export function finishWhenCopyGoes(editor: Editor): void {
  editor.document.onProjectChange((project) => {
    const { copyId } = editingState(editor).state;
    if (copyId !== null && !findCopy(project, copyId)) finishEditing(editor);
  });
}

export const followEdit: Feature['followEdit'] = (editor, draft, before, changes) => {
  const { project } = draft;
  const { copyId } = editingState(editor).state;
  const copy = copyId === null ? undefined : findCopy(project, copyId)?.copy;
  if (!copy) return;
  const own = partsById(
    project,
    copy.parts.map(([, id]) => id),
  );
  const reach = expand(unionOf(own.map(boundsOf)), JOINING_REACH);
  const near = partsById(project, addedParts(changes)).filter(
    (part) => part.buildingId === own[0]?.buildingId && overlap(boundsOf(part), reach),
  );
  const hadJoined = new Set(groupMatesOf(before, copy));
  const joining = [
    ...near.map(({ id }) => id),
    ...groupMatesOf(project, copy).filter((id) => !hadJoined.has(id)),
  ];
  passOnChanges(draft, before, copy.id, joining, editor.document.newIds());
};
