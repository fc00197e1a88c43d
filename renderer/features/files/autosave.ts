import type { AutosaveSummary } from '../../../shared/host';
import { openProject } from '../../../shared/project/file/open/openProject';
import { writeProject } from '../../../shared/project/file/writeProject';
import type { Project } from '../../../shared/project/project';
import { hookFor, isDirty, perEditor, sessionState, type Editor } from '../../editor';
import { required } from './host';
import { readFrom, showFile } from './opening';
import { settleUnsavedWork } from './saving';
import { markUnsaved, NO_SOURCE, sourceState } from './source';

/** Work is kept at the first pause in editing, or after the longest wait if there is no pause. */
const PAUSE_MILLISECONDS = 1500;
const LONGEST_WAIT_MILLISECONDS = 20_000;

interface Autosaver {
  /** Names this window's autosave, and the lock that shows the window to be alive. */
  readonly id: string;
  /** The project that the autosave holds. */
  kept: Project | null;
  lastFailure: string;
  timer?: ReturnType<typeof setTimeout>;
  waitingSince: number | null;
}

const autosaverOf = perEditor((): Autosaver => ({
  id: crypto.randomUUID(),
  kept: null,
  lastFailure: '',
  waitingSince: null,
}));

/** Unsaved work that other windows left behind, newest first. */
export const lostWorkState = sessionState({ autosaves: [] as AutosaveSummary[], isOffered: true });
export const useLostWork = hookFor(lostWorkState);

/** True if the work is now safe. */
async function autosave(editor: Editor): Promise<boolean> {
  const saver = autosaverOf(editor);
  const { project, path, fileName } = editor.document.state;
  if (project === saver.kept) return true;
  saver.kept = project;
  const { stamp } = sourceState(editor).state;
  const work = { path, name: fileName, text: writeProject(project), stamp };
  const result = await editor.host.storage.writeAutosave(saver.id, work);
  const failure = result.ok ? '' : result.message;
  if (failure && failure !== saver.lastFailure)
    editor.notify(`Autosave failed, so save often. ${failure}`, 'error');
  saver.lastFailure = failure;
  return result.ok;
}

export async function discardAutosave(editor: Editor): Promise<void> {
  const saver = autosaverOf(editor);
  clearTimeout(saver.timer);
  saver.waitingSince = null;
  if (saver.kept === null) return;
  saver.kept = null;
  await editor.host.storage.writeAutosave(saver.id, null);
}

function schedule(editor: Editor): void {
  const saver = autosaverOf(editor);
  const state = editor.document.state;
  if (!isDirty(state)) return void discardAutosave(editor);
  clearTimeout(saver.timer);
  // An unfinished drag is not worth keeping, and writing it would make the drag stutter.
  if (state.inTransaction) return;
  saver.waitingSince ??= performance.now();
  const patience = saver.waitingSince + LONGEST_WAIT_MILLISECONDS - performance.now();
  saver.timer = setTimeout(
    () => {
      saver.waitingSince = null;
      void autosave(editor);
    },
    Math.min(PAUSE_MILLISECONDS, patience),
  );
}

export async function findLostWork(editor: Editor): Promise<void> {
  const result = await editor.host.storage.listAutosaves();
  // Each window holds a lock while it lives, so another tab's work is not taken for lost.
  const { held = [] } = await navigator.locks.query().catch((): LockManagerSnapshot => ({}));
  const living = new Set([autosaverOf(editor).id, ...held.map(({ name }) => name)]);
  lostWorkState(editor).setState({
    autosaves: result.ok ? result.value.filter(({ id }) => !living.has(id)) : [],
  });
}

export function startAutosave(editor: Editor): void {
  navigator.locks
    .request(autosaverOf(editor).id, () => new Promise(() => undefined))
    .catch(() => undefined);
  editor.document.subscribe(() => schedule(editor));
  void findLostWork(editor);
}

async function forget(editor: Editor, id: string): Promise<void> {
  await required(editor.host.storage.writeAutosave(id, null));
  await findLostWork(editor);
}

export async function discardLostWork(
  editor: Editor,
  { id, name }: AutosaveSummary,
): Promise<void> {
  const answer = await editor.dialogs.ask(
    `Discard the unsaved work on ${name}?`,
    'It cannot be brought back.',
    ['Discard'],
  );
  if (answer !== null) await forget(editor, id);
}

export async function recoverLostWork(editor: Editor, { id }: AutosaveSummary): Promise<void> {
  const file = await readFrom(editor, editor.host.storage.readAutosave(id));
  if (!file || !(await settleUnsavedWork(editor))) return;
  // If the file is still the version that the work started from, a save keeps its comments and layout.
  const { stamp } = file.source;
  const onDisk = file.path === null ? null : await editor.host.storage.readFile(file.path);
  const text = onDisk?.ok && onDisk.value.stamp === stamp ? onDisk.value.text : null;
  const project = text === null ? null : openProject(text).project;
  const written = text !== null && project ? { text, project } : null;
  showFile(editor, { ...file, source: { ...NO_SOURCE, stamp, written } });
  markUnsaved(editor);
  if (await autosave(editor)) await forget(editor, id);
  editor.notify(`Recovered ${file.name}. It is not saved yet.`);
}
