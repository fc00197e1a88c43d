import { create } from 'zustand';
import type { Change } from '../../shared/project/edit';
import type { Problem } from '../../shared/project/problem';
import type { Project } from '../../shared/project/project';
import { fileProblems } from '../files/fileProblems';
import { currentProject, edit, onProjectChange, useDocument } from '../stores/document';
import { notifyError } from '../stores/notices';
import { toSent, type CheckReply, type CheckRequest } from './protocol';

/** Checking waits for a pause in the editing, and runs in a worker, so it never slows the hand. */
const PAUSE_MILLISECONDS = 150;

export type ListedProblem = Omit<Problem, 'fix'> & {
  readonly fix?: { readonly label: string; readonly run: () => void };
};

interface ProblemsState {
  readonly problems: readonly ListedProblem[];
  /** The project that they were found in. A fix applies only while that is the current one. */
  readonly checked: Project | null;
}

export const useProblems = create<ProblemsState>(() => ({ problems: [], checked: null }));

let worker: Worker | null = null;
/** What the worker's copy lacks; null when it needs the whole project. */
let unsent: Change[] | null = null;
let queue: Promise<unknown> = Promise.resolve();

function ask(request: CheckRequest): Promise<CheckReply> {
  const asked = (worker ??= new Worker(new URL('./checks.worker.ts', import.meta.url), {
    type: 'module',
  }));
  return new Promise((resolve, reject) => {
    asked.onmessage = ({ data }: MessageEvent<CheckReply>) => resolve(data);
    asked.onerror = (event) => {
      event.preventDefault();
      asked.terminate();
      worker = unsent = null;
      reject(new Error(`The project could not be checked for problems: ${event.message}`));
    };
    asked.postMessage(request);
  });
}

function inTurn(job: () => Promise<void>): void {
  queue = queue.then(job).catch(notifyError);
}

async function fixFound(project: Project, index: number, label: string): Promise<void> {
  if (project !== useProblems.getState().checked) return;
  const reply = await ask({ fix: index });
  if ('changes' in reply && project === currentProject())
    edit(label, (draft) => draft.replay(reply.changes));
}

async function check(): Promise<void> {
  const { project, inTransaction } = useDocument.getState();
  if (inTransaction || (project === useProblems.getState().checked && unsent?.length === 0)) return;
  const request = unsent ? { changes: unsent } : { project: toSent(project) };
  unsent = [];
  const reply = await ask(request);
  const inFile = fileProblems(project).map(({ fix, ...problem }) => ({
    ...problem,
    fix: fix && { label: fix.label, run: () => edit(fix.label, fix.apply) },
  }));
  const found = ('problems' in reply ? reply.problems : []).map(
    ({ fixLabel: label, ...problem }, index) => ({
      ...problem,
      fix:
        label === undefined
          ? undefined
          : { label, run: () => inTurn(() => fixFound(project, index, label)) },
    }),
  );
  useProblems.setState({ problems: [...inFile, ...found], checked: project });
}

export function watchProblems(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  onProjectChange((_, changes) => {
    if (!changes) unsent = null;
    for (const change of changes ?? []) unsent?.push(change);
  });
  useDocument.subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(inTurn, PAUSE_MILLISECONDS, check);
  });
}
