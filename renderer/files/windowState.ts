import { isDirty, useDocument } from '../stores/document';
import { host } from './host';

/** Keeps the title current, and stops the window closing over unsaved work. */
export function reflectDocumentInWindow(): void {
  let wasDirty = false;
  function reflect(): void {
    const state = useDocument.getState();
    const dirty = isDirty(state);
    document.title = `${dirty ? '• ' : ''}${state.fileName} – Matchwood`;
    if (dirty !== wasDirty) host.desktop?.setDirty(dirty);
    wasDirty = dirty;
  }
  reflect();
  useDocument.subscribe(reflect);
  // On the desktop this event would cancel the close silently; the shell asks through `close-requested`.
  if (!host.desktop)
    window.addEventListener('beforeunload', (event) => wasDirty && event.preventDefault());
}
