import type { Editor } from '../../editor';
import { lostWorkState, recoverWork } from './autosave';
import { HANDOVER, handoverSchema, REPLIES } from './lostHost';

/** If a tab that lost its host opened this one, takes over its work. */
export function acceptHandover(editor: Editor): void {
  const opener = window.opener as Window | null;
  if (location.hash !== HANDOVER || !opener) return;
  history.replaceState(null, '', location.pathname);
  // The old tab's autosave is an earlier copy of the same work.
  lostWorkState(editor).setState({ isOffered: false });
  window.addEventListener('message', function hear({ source, origin, data }) {
    const work = handoverSchema.safeParse(data);
    if (source !== opener || !work.success) return;
    window.removeEventListener('message', hear);
    recoverWork(editor, Promise.resolve({ ok: true, value: work.data }))
      .then((isSafe) => isSafe !== null && opener.postMessage(REPLIES.taken, origin))
      .catch(editor.notifyError);
  });
  // The old tab's port is not known here, and the word holds no secret.
  opener.postMessage(REPLIES.ready, '*');
}
