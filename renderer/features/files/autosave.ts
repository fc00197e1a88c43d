import { create } from 'zustand';
import type { AutosaveSummary } from '../../../shared/host';
import { writeProject } from '../../../shared/project/file/writeProject';
import { openProject } from '../../../shared/project/file/open/openProject';
import type { Project } from '../../../shared/project/project';
import { ask } from '../../dialogs/messages';
import { host, required } from '../../files/host';
import { readFrom, showFile } from '../../files/opening';
import { settleUnsavedWork } from '../../files/saving';
import { markUnsaved, NO_SOURCE, useSource } from '../../files/source';
import { isDirty, useDocument } from '../../stores/document';
import { notify } from '../../stores/notices';

/** Work is kept at the first pause in editing, or after the longest wait if there is no pause. */
const PAUSE_MILLISECONDS = 1500;
const LONGEST_WAIT_MILLISECONDS = 20_000;

const WINDOW_ID = crypto.randomUUID();

/** Unsaved work that other windows left behind, newest first. */
export const useLostWork = create<{ autosaves: readonly AutosaveSummary[]; isOffered: boolean }>(
  () => ({
    autosaves: [],
    isOffered: true,
  }),
);

let kept: Project | null = null;
let lastFailure = '';

/** True if the work is now safe. */
async function autosave(): Promise<boolean> {
  const { project, path, fileName } = useDocument.getState();
  if (project === kept) return true;
  kept = project;
  const { stamp } = useSource.getState();
  const text = writeProject(project);
  const result = await host.storage.writeAutosave(WINDOW_ID, { path, name: fileName, text, stamp });
  const failure = result.ok ? '' : result.message;
  if (failure && failure !== lastFailure)
    notify(`Autosave failed, so save often. ${failure}`, 'error');
  lastFailure = failure;
  return result.ok;
}

let timer: ReturnType<typeof setTimeout> | undefined;
let waitingSince: number | null = null;

export async function discardAutosave(): Promise<void> {
  clearTimeout(timer);
  waitingSince = null;
  if (kept === null) return;
  kept = null;
  await host.storage.writeAutosave(WINDOW_ID, null);
}

function schedule(): void {
  const state = useDocument.getState();
  if (!isDirty(state)) return void discardAutosave();
  clearTimeout(timer);
  // Half a drag is not worth keeping, and writing it would make the drag stutter.
  if (state.inTransaction) return;
  waitingSince ??= performance.now();
  const patience = waitingSince + LONGEST_WAIT_MILLISECONDS - performance.now();
  timer = setTimeout(
    () => {
      waitingSince = null;
      void autosave();
    },
    Math.min(PAUSE_MILLISECONDS, patience),
  );
}

export async function findLostWork(): Promise<void> {
  const result = await host.storage.listAutosaves();
  // Each window holds a lock while it lives, so another tab's work is not taken for lost.
  const { held = [] } = await navigator.locks.query().catch((): LockManagerSnapshot => ({}));
  const living = new Set([WINDOW_ID, ...held.map(({ name }) => name)]);
  useLostWork.setState({
    autosaves: result.ok ? result.value.filter(({ id }) => !living.has(id)) : [],
  });
}

export function startAutosave(): void {
  navigator.locks.request(WINDOW_ID, () => new Promise(() => undefined)).catch(() => undefined);
  useDocument.subscribe(schedule);
  void findLostWork();
}

async function forget(id: string): Promise<void> {
  await required(host.storage.writeAutosave(id, null));
  await findLostWork();
}

export async function discardLostWork({ id, name }: AutosaveSummary): Promise<void> {
  const answer = await ask(`Discard the unsaved work on ${name}?`, 'It cannot be brought back.', [
    'Discard',
  ]);
  if (answer !== null) await forget(id);
}

export async function recoverLostWork({ id }: AutosaveSummary): Promise<void> {
  const file = await readFrom(host.storage.readAutosave(id));
  if (!file || !(await settleUnsavedWork())) return;
  // If the file is still the version that the work started from, a save keeps its comments and layout.
  const { stamp } = file.source;
  const onDisk = file.path === null ? null : await host.storage.readFile(file.path);
  const text = onDisk?.ok && onDisk.value.stamp === stamp ? onDisk.value.text : null;
  const project = text === null ? null : openProject(text).project;
  const written = text !== null && project ? { text, project } : null;
  showFile({ ...file, source: { ...NO_SOURCE, stamp, written } });
  markUnsaved();
  if (await autosave()) await forget(id);
  notify(`Recovered ${file.name}. It is not saved yet.`);
}
