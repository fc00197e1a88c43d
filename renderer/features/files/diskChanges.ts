import { describePath } from '../../../shared/project/file/describeProblem';
import { mergeProjects } from '../../../shared/project/merge';
import { lastEdit, type Editor } from '../../editor';
import { readFrom, type ReadFile } from './opening';
import { markUnsaved, sourceState } from './source';

export async function checkDisk(editor: Editor): Promise<void> {
  const { path } = editor.document.state;
  if (path === null) return;
  const before = sourceState(editor).state;
  const result = await editor.host.storage.fileStamp(path);
  // After a save or an opening in the meantime, the answer is about some other version.
  if (!result.ok || sourceState(editor).state !== before) return;
  const stamp = result.value;
  if (stamp === before.stamp) {
    if (before.change) sourceState(editor).setState({ change: null });
  } else if (stamp !== before.change?.stamp) {
    sourceState(editor).setState({ change: { stamp } });
  }
}

async function readOpenFile(editor: Editor): Promise<ReadFile | null> {
  const { path } = editor.document.state;
  const file = path === null ? null : await readFrom(editor, editor.host.storage.readFile(path));
  editor.document.cancelTransaction();
  return file;
}

/** One undo step, so that the window's own version is never lost by it. */
export async function reloadFromDisk(editor: Editor): Promise<void> {
  const file = await readOpenFile(editor);
  if (!file) return;
  sourceState(editor).setState(file.source);
  editor.document.become('Reload from disk', file.project);
  editor.document.setState(({ history }) => ({ savedAt: lastEdit(history) }));
  editor.notify(`Reloaded ${file.name}. Undo brings back the version that was open.`);
}

export async function mergeFromDisk(editor: Editor): Promise<void> {
  const base = sourceState(editor).state.written?.project;
  const file = await readOpenFile(editor);
  if (!base || !file) return;
  const { project, conflicts } = mergeProjects(base, editor.document.state.base, file.project);
  sourceState(editor).setState(file.source);
  editor.document.become('Merge changes from disk', project);
  markUnsaved(editor);
  if (conflicts.length === 0) return editor.notify('Merged the changes on disk with yours.');
  const title = 'Merged, but both versions changed these';
  await editor.dialogs.showErrors(
    title,
    conflicts.map(describePath),
    'Your values are kept. The file is unchanged until you save.',
  );
}

/** The next save replaces what is on disk, which it backs up first. */
export function keepOpenVersion(editor: Editor): void {
  sourceState(editor).setState(({ change }) => ({ stamp: change?.stamp ?? null, change: null }));
  markUnsaved(editor);
}
