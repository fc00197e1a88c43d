import { moveOrigins } from '../../../shared/authoring/edits/godotFiles';
import { HOST_GONE } from '../../../shared/host';
import { applyChanges, Draft, type Change, type Operation } from '../../../shared/project/edit';
import { rewriteProject } from '../../../shared/project/file/rewrite/rewriteProject';
import { fileNameOf } from '../../../shared/project/filePaths';
import { movedModel } from '../../../shared/project/modelPaths';
import { emptyProject, type TableName } from '../../../shared/project/project';
import { nameAt } from '../../../shared/project/projectName';
import { PROJECT_EXTENSION, withoutExtension } from '../../../shared/project/schema/extensions';
import { isDirty, lastEdit, sessionState, type Editor } from '../../editor';
import { chooseFile } from './chooseFile';
import { mergeFromDisk } from './diskChanges';
import { exportAfterSave } from './exporting';
import { hostState, offerRescue } from './lostHost';
import { sourceState } from './source';

const NOTHING_LOST = 'Your changes are still here, and the file is as it was.';
const WOULD_REPLACE =
  'Saving would replace changes made outside this window, which would then be only in a backup.';
const CAN_MERGE = 'Merge keeps both sets of changes.';
const CANNOT_MERGE = 'To keep both versions, save yours under another name.';

type Attempt =
  | { readonly status: 'saved' }
  | { readonly status: 'failed'; readonly message: string }
  | { readonly status: 'changed-on-disk'; readonly stamp: string };

/** Saves wait in line, since each must know the version that the one before it wrote. */
const savingState = sessionState<{ lastAttempt: Promise<unknown> }>({
  lastAttempt: Promise.resolve(),
});

/** What follows from saving under a new path. */
function relocating(from: string | null, to: string): Operation {
  return (draft) => {
    if (from === to) return;
    draft.set('name', nameAt(draft.project, to));
    moveOrigins(draft, from, to);
    for (const [id, model] of draft.project.models)
      draft.put('models', id, movedModel(model, from, to));
  };
}

/** Gives a step of the history the paths that the project has after the move. */
function relocated(from: string | null, to: string): (change: Change) => Change {
  const moved = (change: Change & { table: TableName }, record: unknown): unknown => {
    const draft = new Draft(applyChanges(emptyProject(), [{ ...change, after: record } as Change]));
    relocating(from, to)(draft);
    return draft.project[change.table].get(change.key);
  };
  return (change) =>
    change.table === 'models' || change.table === 'debrisConfigs' || change.table === 'burnables'
      ? ({
          ...change,
          before: moved(change, change.before),
          after: moved(change, change.after),
        } as Change)
      : change;
}

/** `replacing` is a version on disk that the designer has agreed to replace. */
async function write(editor: Editor, target: string, replacing?: string): Promise<Attempt> {
  editor.document.cancelTransaction();
  const { history, opening, path: openPath } = editor.document.state;
  const draft = new Draft(editor.document.state.base);
  relocating(openPath, target)(draft);
  const { project } = draft;
  const { written, stamp: openStamp } = sourceState(editor).state;
  const text = rewriteProject(written, project);
  // For any other file, the dialog has already asked about replacing it.
  const expected = replacing ?? (target === openPath ? openStamp : null);
  const result = await editor.host.storage.saveProject(target, text, expected);
  if (!result.ok) return { status: 'failed', message: result.message };
  if (result.value.status === 'changed-on-disk') return result.value;

  const { path, stamp, backupFailure } = result.value;
  // Another project may have been opened while the disk was busy.
  if (editor.document.state.opening === opening && sourceState(editor).state.written === written) {
    sourceState(editor).setState({ written: { text, project }, stamp, change: null });
    editor.document.setState({ path, fileName: fileNameOf(path), savedAt: lastEdit(history) });
    editor.document.amend(relocating(openPath, target));
    if (target !== openPath) editor.document.rewriteHistory(relocated(openPath, target));
    if (path !== openPath) void editor.host.storage.noteOpenFile(path);
  }
  editor.notify(`Saved ${fileNameOf(path)}`);
  if (backupFailure !== null)
    editor.notify(`The old version has no backup. ${backupFailure}`, 'error');
  if (project.settings.godot.exportOnSave) await exportAfterSave(editor, project, path);
  return { status: 'saved' };
}

async function saveTo(editor: Editor, target: string, replacing?: string): Promise<boolean> {
  const attempt = savingState(editor).state.lastAttempt.then(() =>
    write(editor, target, replacing),
  );
  savingState(editor).setState({ lastAttempt: attempt.catch(() => undefined) });
  const outcome = await attempt;
  if (outcome.status === 'saved') return true;

  const name = fileNameOf(target);
  if (outcome.status === 'changed-on-disk') {
    sourceState(editor).setState({ change: { stamp: outcome.stamp } });
    const canMerge = sourceState(editor).state.written !== null;
    const answer = await editor.dialogs.ask(
      `${name} has changed on disk`,
      `${WOULD_REPLACE} ${canMerge ? CAN_MERGE : CANNOT_MERGE}`,
      ['Replace it', 'Save as…', ...(canMerge ? (['Merge'] as const) : [])],
    );
    if (answer === 'Replace it') return saveTo(editor, target, outcome.stamp);
    // The designer looks the merge over before it is saved.
    if (answer === 'Merge') await mergeFromDisk(editor);
    return answer === 'Save as…' && saveAs(editor);
  }
  if (outcome.message === HOST_GONE) {
    await offerRescue(editor);
    return false;
  }
  const answer = await editor.dialogs.ask(
    `${name} was not saved`,
    `${outcome.message} ${NOTHING_LOST}`,
    ['Save as…', 'Try again'],
  );
  if (answer === 'Try again') return saveTo(editor, target, replacing);
  return answer === 'Save as…' && saveAs(editor);
}

/** False if the designer cancelled or the file could not be written: the project then stays unsaved. */
export async function saveAs(editor: Editor): Promise<boolean> {
  if (hostState(editor).state.isGone) {
    await offerRescue(editor);
    return false;
  }
  const { fileName } = editor.document.state;
  const target = await chooseFile(editor, {
    mode: 'save',
    title: 'Save project',
    extensions: [PROJECT_EXTENSION],
    suggestedName: withoutExtension(fileName) + PROJECT_EXTENSION,
  });
  return target !== null && saveTo(editor, target);
}

export function save(editor: Editor): Promise<boolean> {
  const { path } = editor.document.state;
  return path === null ? saveAs(editor) : saveTo(editor, path);
}

/** True once there is no unsaved work that the designer wants to keep. */
export async function settleUnsavedWork(editor: Editor): Promise<boolean> {
  await savingState(editor).state.lastAttempt;
  const state = editor.document.state;
  if (!isDirty(state)) return true;
  const answer = await editor.dialogs.ask(
    `Save changes to ${state.fileName}?`,
    'Your changes will be lost if you do not save them.',
    ["Don't save", 'Save'],
  );
  return answer === 'Save' ? save(editor) : answer !== null;
}
