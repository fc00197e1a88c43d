import type { Editor } from './editor';

export function isEditing(editor: Editor): boolean {
  return editor.play.state.phase === 'editing';
}

export function isPlaying(editor: Editor): boolean {
  return !isEditing(editor);
}

export function canEditParts(editor: Editor): boolean {
  return isEditing(editor) && editor.selection.state.parts.size > 0;
}

export function canEditSelection(editor: Editor): boolean {
  return canEditParts(editor) || (isEditing(editor) && editor.selection.state.links.size > 0);
}
