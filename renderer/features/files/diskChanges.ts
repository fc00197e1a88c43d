import { describePath } from '../../../shared/project/file/describeProblem';
import { becomeProject, mergeProjects } from '../../../shared/project/merge';
import { showErrors } from '../../dialogs/messages';
import { host } from '../../files/host';
import { readFrom, type ReadFile } from '../../files/opening';
import { markUnsaved, useSource } from '../../files/source';
import {
  cancelTransaction,
  currentProject,
  edit,
  lastEdit,
  useDocument,
} from '../../stores/document';
import { notify } from '../../stores/notices';

/** Polling works on network drives and through renames, where file events do not. */
const POLL_MILLISECONDS = 2000;

async function checkDisk(): Promise<void> {
  const { path } = useDocument.getState();
  if (path === null) return;
  const before = useSource.getState();
  const result = await host.storage.fileStamp(path);
  // After a save or an opening in the meantime, the answer is about some other version.
  if (!result.ok || useSource.getState() !== before) return;
  const stamp = result.value;
  if (stamp === before.stamp) {
    if (before.change) useSource.setState({ change: null });
  } else if (stamp !== before.change?.stamp) {
    useSource.setState({ change: { stamp } });
  }
}

export function watchDisk(): void {
  async function poll(): Promise<void> {
    await checkDisk();
    setTimeout(poll, POLL_MILLISECONDS);
  }
  void poll();
  window.addEventListener('focus', () => void checkDisk());
}

async function readOpenFile(): Promise<ReadFile | null> {
  const { path } = useDocument.getState();
  const file = path === null ? null : await readFrom(host.storage.readFile(path));
  cancelTransaction();
  return file;
}

/** One undo step, so that the window's own version is never lost by it. */
export async function reloadFromDisk(): Promise<void> {
  const file = await readOpenFile();
  if (!file) return;
  useSource.setState(file.source);
  edit('Reload from disk', (draft) => becomeProject(draft, file.project));
  useDocument.setState(({ history }) => ({ savedAt: lastEdit(history) }));
  notify(`Reloaded ${file.name}. Undo brings back the version that was open.`);
}

export async function mergeFromDisk(): Promise<void> {
  const base = useSource.getState().written?.project;
  const file = await readOpenFile();
  if (!base || !file) return;
  const { project, conflicts } = mergeProjects(base, currentProject(), file.project);
  useSource.setState(file.source);
  edit('Merge changes from disk', (draft) => becomeProject(draft, project));
  markUnsaved();
  if (conflicts.length === 0) return notify('Merged the changes on disk with yours.');
  const title = 'Merged, but both versions changed these';
  await showErrors(
    title,
    conflicts.map(describePath),
    'Your values are kept. The file is unchanged until you save.',
  );
}

/** The next save replaces what is on disk, which it backs up first. */
export function keepOpenVersion(): void {
  useSource.setState(({ change }) => ({ stamp: change?.stamp ?? null, change: null }));
  markUnsaved();
}
