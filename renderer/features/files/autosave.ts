import {
  HOST_GONE,
  type Autosave,
  type AutosaveSummary,
  type HostResult,
} from '../../../shared/host';
import { openProject } from '../../../shared/project/file/open/openProject';
import type { Project } from '../../../shared/project/project';
import { hookFor, isDirty, perEditor, sessionState, type Editor } from '../../editor';
import { required } from './host';
import { readFrom, showFile } from './opening';
import { settleUnsavedWork } from './saving';
import { currentWork, markUnsaved, NO_SOURCE } from './source';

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
  const project = editor.document.withTyping();
  if (project === saver.kept && saver.lastFailure === '') return true;
  saver.kept = project;
  const result = await editor.host.storage.writeAutosave(saver.id, currentWork(editor));
  const failure = result.ok ? '' : result.message;
  // A banner tells of a host that has gone.
  if (!['', HOST_GONE, saver.lastFailure].includes(failure))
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

/** The version of the file that the work started from. An autosave may lack it. */
async function baseOf(editor: Editor, { base, path, stamp }: Autosave): Promise<string | null> {
  if (base !== undefined || path === null) return base ?? null;
  const onDisk = await editor.host.storage.readFile(path);
  return onDisk.ok && onDisk.value.stamp === stamp ? onDisk.value.text : null;
}

/** Opens work as unsaved. Gives whether this window's autosave now has it, or null if it was not opened. */
export async function recoverWork(
  editor: Editor,
  reading: Promise<HostResult<Autosave>>,
): Promise<boolean | null> {
  const file = await readFrom(editor, reading);
  if (!file || !(await settleUnsavedWork(editor))) return null;
  // With its base, a save keeps the file's comments and layout, and changes on disk can be merged.
  const text = await baseOf(editor, await required(reading));
  const project = text === null ? null : openProject(text).project;
  const written = text !== null && project ? { text, project } : null;
  showFile(editor, { ...file, source: { ...NO_SOURCE, stamp: file.source.stamp, written } });
  markUnsaved(editor);
  editor.notify(`Recovered ${file.name}. It is not saved yet.`);
  return autosave(editor);
}

export async function recoverLostWork(editor: Editor, { id }: AutosaveSummary): Promise<void> {
  if (await recoverWork(editor, editor.host.storage.readAutosave(id))) await forget(editor, id);
}
