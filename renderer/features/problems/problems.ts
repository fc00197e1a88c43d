import type { Remote } from 'comlink';
import type { Change } from '../../../shared/project/edit';
import type { Project } from '../../../shared/project/project';
import { toSent } from '../../../shared/workers/sentProject';
import { Cancelled } from '../../../shared/workers/workerClient';
import {
  hookFor,
  perEditor,
  projectState,
  projectWorker,
  type Editor,
  type ListedProblem,
} from '../../editor';
import { messageOf } from '../../ui';
import { fileProblems } from '../files';
import type { ProjectChecker } from './checks.worker';

/** Checking waits for this long a pause in the editing, and runs in a worker, so it never slows a drag. */
const PAUSE_MILLISECONDS = 150;

interface ProblemsState {
  readonly problems: readonly ListedProblem[];
  /** Those of them that the project itself shows. The rest are from features. */
  readonly own: readonly ListedProblem[];
  /** The project that they were found in. A fix applies only while that is the current one. */
  readonly checked: Project | null;
}

export const problemsState = projectState<ProblemsState>({ problems: [], own: [], checked: null });
export const useProblems = hookFor(problemsState);

const checkerOf = projectWorker<ProjectChecker>(
  () => new Worker(new URL('./checks.worker.ts', import.meta.url), { type: 'module' }),
);

/** The changes that the worker's copy lacks; null when it needs the whole project. */
const unsentOf = perEditor((editor) => {
  const unsent: { changes: Change[] | null } = { changes: null };
  editor.document.onProjectChange((_, changes) => {
    if (!changes) unsent.changes = null;
    for (const change of changes ?? []) unsent.changes?.push(change);
  });
  return unsent;
});

function report(editor: Editor, error: unknown): void {
  if (error instanceof Cancelled) return;
  unsentOf(editor).changes = null;
  editor.notify(`The project could not be checked for problems: ${messageOf(error)}`, 'error');
}

async function fixFound(
  editor: Editor,
  project: Project,
  index: number,
  label: string,
): Promise<void> {
  if (project !== editor.project) return;
  const changes = await checkerOf(editor).call((checker) => checker.fix(index));
  if (project === editor.project) editor.edit(label, (draft) => draft.replay(changes));
}

function list(editor: Editor): void {
  const more = editor.features.flatMap(({ problems }) => problems?.(editor) ?? []);
  problemsState(editor).setState(({ own }) => ({ problems: [...more, ...own] }));
}

async function check(editor: Editor, checker: Remote<ProjectChecker>): Promise<void> {
  const { project, inTransaction } = editor.document.state;
  const { changes } = unsentOf(editor);
  if (inTransaction || (project === problemsState(editor).state.checked && changes?.length === 0))
    return;
  unsentOf(editor).changes = [];
  const answer = await checker.check(changes ? { changes } : { project: toSent(project) });
  const inFile = fileProblems(editor, project).map(({ fix, ...problem }) => ({
    ...problem,
    fix: fix && { label: fix.label, run: () => editor.edit(fix.label, fix.apply) },
  }));
  const found = answer.map(({ fixLabel: label, ...problem }, index): ListedProblem => {
    if (label === undefined) return problem;
    const run = (): void =>
      void fixFound(editor, project, index, label).catch((error) => report(editor, error));
    return { ...problem, fix: { label, run } };
  });
  problemsState(editor).setState({ own: [...inFile, ...found], checked: project });
  list(editor);
}

export function checkProject(editor: Editor): Promise<void> {
  return checkerOf(editor)
    .latest((checker) => check(editor, checker))
    .catch((error) => report(editor, error));
}

export function watchProblems(editor: Editor): void {
  for (const { problems, stores = [] } of editor.features)
    for (const storeOf of problems ? stores : []) storeOf(editor).subscribe(() => list(editor));
  let timer: ReturnType<typeof setTimeout> | undefined;
  editor.document.subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(checkProject, PAUSE_MILLISECONDS, editor);
  });
}
