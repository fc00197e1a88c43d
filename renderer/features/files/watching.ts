import type { Editor } from '../../editor';
import { checkDisk } from './diskChanges';
import { checkHost } from './lostHost';
import { checkOrigins } from './originChanges';

/** Polling works on network drives and through renames, where file events do not. */
const POLL_MILLISECONDS = 2000;

async function check(editor: Editor): Promise<void> {
  if (await checkHost(editor)) return;
  await checkDisk(editor);
  await checkOrigins(editor);
}

/** Keeps an eye on the host, the project's file, and the files that resources were imported from. */
export function watchFiles(editor: Editor): void {
  async function poll(): Promise<void> {
    await check(editor);
    setTimeout(poll, POLL_MILLISECONDS);
  }
  void poll();
  window.addEventListener('focus', () => void check(editor));
}
