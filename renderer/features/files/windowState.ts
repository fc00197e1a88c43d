import { isDirty, type Editor } from '../../editor';
import { hostState } from './lostHost';

/** Keeps the title current, and stops the window closing over unsaved work. */
export function reflectDocumentInWindow(editor: Editor): void {
  let wasDirty = false;
  function reflect(): void {
    const state = editor.document.state;
    const dirty = isDirty(state);
    const title = `${dirty ? '• ' : ''}${state.fileName} – Matchwood`;
    if (title !== document.title) document.title = title;
    if (dirty !== wasDirty) editor.host.desktop?.setDirty(dirty);
    wasDirty = dirty;
  }
  reflect();
  editor.document.subscribe(reflect);
  // An edit after a handover is in this tab alone.
  editor.document.onProjectChange(() => hostState(editor).setState({ isHandedOver: false }));
  // On the desktop this event would cancel the close silently; the shell asks through `close-requested`.
  if (!editor.host.desktop)
    window.addEventListener(
      'beforeunload',
      (event) => wasDirty && !hostState(editor).state.isHandedOver && event.preventDefault(),
    );
}
