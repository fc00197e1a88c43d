// A browser tab outlives its host. Its work can then be downloaded, or handed to a new host's tab.
import { z } from 'zod';
import { HOST_GONE } from '../../../shared/host';
import { rewriteProject } from '../../../shared/project/file/rewrite/rewriteProject';
import { PROJECT_EXTENSION, withoutExtension } from '../../../shared/project/schema/extensions';
import { hookFor, sessionState, type Editor } from '../../editor';
import { ReconnectDialog } from './ReconnectDialog';
import { currentWork, sourceState } from './source';

/** In the address of a tab that is opened to take over another's work. */
export const HANDOVER = '#handover';
/** What the new tab says to the old one. */
export const REPLIES = { ready: 'matchwood-ready', taken: 'matchwood-taken' } as const;

export const handoverSchema = z.object({
  path: z.string().nullable(),
  name: z.string(),
  text: z.string(),
  stamp: z.string().nullable(),
  base: z.string().optional(),
});

export const hostState = sessionState({ isGone: false, isHandedOver: false });
export const useHost = hookFor(hostState);

/** True if the browser host has stopped answering. */
export async function checkHost(editor: Editor): Promise<boolean> {
  if (editor.host.desktop) return false;
  const result = await editor.host.storage.listSamples();
  const isGone = !result.ok && result.message === HOST_GONE;
  if (isGone !== hostState(editor).state.isGone) hostState(editor).setState({ isGone });
  return isGone;
}

export function downloadProject(editor: Editor): void {
  const text = rewriteProject(sourceState(editor).state.written, editor.document.withTyping());
  const name = withoutExtension(editor.document.state.fileName) + PROJECT_EXTENSION;
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
  editor.notify(`Downloading ${name}.`);
}

/** Each run of the host has its own address, which only its own page may call. So the work moves to that page. */
export async function reconnect(editor: Editor): Promise<void> {
  const address = await editor.dialogs.show<URL>((close) => <ReconnectDialog close={close} />);
  if (!address) return;
  const tab = window.open(address.origin + address.pathname + HANDOVER);
  if (!tab) throw new Error('The browser blocked the new tab. Allow pop-ups, and try again.');
  window.addEventListener('message', function hear({ source, origin, data }) {
    if (source !== tab || origin !== address.origin) return;
    if (data === REPLIES.ready) tab.postMessage(currentWork(editor), address.origin);
    if (data !== REPLIES.taken) return;
    window.removeEventListener('message', hear);
    hostState(editor).setState({ isHandedOver: true });
  });
}

/** For a save that has no host to go to. */
export async function offerRescue(editor: Editor): Promise<void> {
  const answer = await editor.dialogs.ask(
    `${editor.document.state.fileName} was not saved`,
    `${HOST_GONE} Your changes are still here.`,
    ['Download', 'Reconnect…'],
  );
  if (answer === 'Download') downloadProject(editor);
  if (answer === 'Reconnect…') await reconnect(editor);
}
