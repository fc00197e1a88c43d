import { PROJECT_EXTENSION, withoutExtension } from '../../shared/project/schema/extensions';
import { rewriteProject } from '../../shared/project/file/rewrite/rewriteProject';
import { ask } from '../dialogs/messages';
import { cancelTransaction, isDirty, lastEdit, useDocument } from '../stores/document';
import { notify } from '../stores/notices';
import { chooseFile } from './chooseFile';
import { exportAfterSave } from './exporting';
import { fileNameOf, host } from './host';
import { useSource } from './source';

type Attempt =
  | { readonly status: 'saved' }
  | { readonly status: 'failed'; readonly message: string }
  | { readonly status: 'changed-on-disk'; readonly stamp: string };

/** Each save must know the version that the one before it wrote. */
let lastAttempt: Promise<unknown> = Promise.resolve();

/** `replacing` is a version on disk that the designer has agreed to replace. */
async function write(target: string, replacing?: string): Promise<Attempt> {
  cancelTransaction();
  const { project, history, path: openPath } = useDocument.getState();
  const { written, stamp: openStamp } = useSource.getState();
  const text = rewriteProject(written, project);
  // For any other file, the dialog has already asked about replacing it.
  const expected = replacing ?? (target === openPath ? openStamp : null);
  const result = await host.storage.saveProject(target, text, expected);
  if (!result.ok) return { status: 'failed', message: result.message };
  if (result.value.status === 'changed-on-disk') return result.value;

  const { path, stamp, backupFailure } = result.value;
  // Another project may have been opened while the disk was busy.
  if (useSource.getState().written === written && useDocument.getState().path === openPath) {
    useSource.setState({ written: { text, project }, stamp, change: null });
    useDocument.setState({ path, fileName: fileNameOf(path), savedAt: lastEdit(history) });
    if (path !== openPath) void host.storage.noteOpenFile(path);
  }
  notify(`Saved ${fileNameOf(path)}`);
  if (backupFailure !== null) notify(`The old version has no backup. ${backupFailure}`, 'error');
  if (project.settings.godot.exportOnSave) await exportAfterSave(project, path);
  return { status: 'saved' };
}

async function saveTo(target: string, replacing?: string): Promise<boolean> {
  const attempt = lastAttempt.then(() => write(target, replacing));
  lastAttempt = attempt.catch(() => undefined);
  const outcome = await attempt;
  if (outcome.status === 'saved') return true;

  const name = fileNameOf(target);
  if (outcome.status === 'failed') {
    const detail = `${outcome.message} Your changes are still here, and the file is as it was.`;
    const answer = await ask(`${name} was not saved`, detail, ['Save as…', 'Try again']);
    return answer === 'Try again' ? saveTo(target, replacing) : answer !== null && saveAs();
  }
  useSource.setState({ change: { stamp: outcome.stamp } });
  const answer = await ask(
    `${name} has changed on disk`,
    'Saving would replace changes made outside this window, which would then be only in a backup. To keep both, cancel and choose Merge.',
    ['Replace it', 'Save as…'],
  );
  return answer === 'Replace it' ? saveTo(target, outcome.stamp) : answer !== null && saveAs();
}

/** False if the designer cancelled or the file could not be written: the project then stays unsaved. */
export async function saveAs(): Promise<boolean> {
  const { path, fileName } = useDocument.getState();
  const target = await chooseFile({
    mode: 'save',
    title: 'Save project',
    extensions: [PROJECT_EXTENSION],
    suggestedName: withoutExtension(fileName) + PROJECT_EXTENSION,
    near: path ?? undefined,
  });
  return target !== null && saveTo(target);
}

export function save(): Promise<boolean> {
  const { path } = useDocument.getState();
  return path === null ? saveAs() : saveTo(path);
}

/** True once there is no unsaved work that the designer wants to keep. */
export async function settleUnsavedWork(): Promise<boolean> {
  await lastAttempt;
  const state = useDocument.getState();
  if (!isDirty(state)) return true;
  const answer = await ask(
    `Save changes to ${state.fileName}?`,
    'Your changes will be lost if you do not save them.',
    ["Don't save", 'Save'],
  );
  return answer === 'Save' ? save() : answer !== null;
}
