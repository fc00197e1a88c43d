import { create } from 'zustand';
import {
  applyChanges,
  Draft,
  invert,
  type Change,
  type Edit,
  type Operation,
} from '../../shared/project/edit';
import {
  changesToReach,
  EMPTY_HISTORY,
  recordEdit,
  type History,
} from '../../shared/project/history';
import { randomIds, type IdSource } from '../../shared/project/ids';
import { emptyProject, type Project } from '../../shared/project/project';
import { notifyError } from './notices';

export interface DocumentState {
  readonly project: Project;
  readonly history: History;
  /** Null until an untitled project or a sample is first saved. */
  readonly path: string | null;
  readonly fileName: string;
  /** The last applied edit when the project was saved or opened; null if there was none. */
  readonly savedAt: Edit | null;
  /** What turned the previous project into this one; null when it was replaced whole. */
  readonly changes: readonly Change[] | null;
  /** True during a drag, whose changes are in the project but not yet in the history. */
  readonly inTransaction: boolean;
}

function opened(project: Project, path: string | null, fileName: string): DocumentState {
  return {
    project,
    path,
    fileName,
    history: EMPTY_HISTORY,
    savedAt: null,
    changes: null,
    inTransaction: false,
  };
}

export const useDocument = create<DocumentState>(() => opened(emptyProject(), null, 'Untitled'));

export function currentProject(): Project {
  return useDocument.getState().project;
}

export function useProject<Value>(select: (project: Project) => Value): Value {
  return useDocument((state) => select(state.project));
}

export function onProjectChange(
  listener: (project: Project, changes: readonly Change[] | null) => void,
): () => void {
  return useDocument.subscribe((state, previous) => {
    if (state.project !== previous.project) listener(state.project, state.changes);
  });
}

export function lastEdit({ edits, position }: History): Edit | null {
  return edits[position - 1] ?? null;
}

export function isDirty(state: DocumentState): boolean {
  return lastEdit(state.history) !== state.savedAt;
}

export function newIds(): IdSource {
  const { parts, buildings, joints } = currentProject();
  return randomIds(Math.random, (id) => parts.has(id) || buildings.has(id) || joints.has(id));
}

/** A drag: any number of tries from the same starting project, then one undo step or none. */
export interface Transaction {
  /** Replaces the previous try. If the operation throws, the transaction is cancelled. */
  update<Result>(operation: Operation<Result>): Result | undefined;
  commit(): void;
  cancel(): void;
}

let openTransaction: Transaction | null = null;

export function cancelTransaction(): void {
  openTransaction?.cancel();
}

export function beginTransaction(label: string): Transaction {
  cancelTransaction();
  const base = currentProject();
  let tried: readonly Change[] = [];

  function close(state: Partial<DocumentState>): void {
    if (openTransaction !== transaction) return;
    openTransaction = null;
    useDocument.setState({ ...state, inTransaction: false });
  }

  const transaction: Transaction = {
    update(operation) {
      if (openTransaction !== transaction) return undefined;
      const draft = new Draft(base);
      try {
        const result = operation(draft);
        const changes = [...invert(tried), ...draft.changes];
        tried = draft.changes;
        useDocument.setState({ project: draft.project, changes, inTransaction: true });
        return result;
      } catch (error) {
        transaction.cancel();
        notifyError(error);
        return undefined;
      }
    },
    commit: () =>
      close({ history: recordEdit(useDocument.getState().history, { label, changes: tried }) }),
    cancel: () => close({ project: base, changes: invert(tried) }),
  };
  openTransaction = transaction;
  return transaction;
}

/** One undo step. If the operation throws, the designer is told and nothing changes. */
export function edit<Result>(label: string, operation: Operation<Result>): Result | undefined {
  const transaction = beginTransaction(label);
  const result = transaction.update(operation);
  transaction.commit();
  return result;
}

/** Undoes or redoes until `position` edits are applied. */
export function travelTo(position: number): void {
  cancelTransaction();
  const { project, history } = useDocument.getState();
  if (position < 0 || position > history.edits.length) return;
  const changes = changesToReach(history, position);
  useDocument.setState({
    project: applyChanges(project, changes),
    changes,
    history: { ...history, position },
  });
}

export function undo(): void {
  travelTo(useDocument.getState().history.position - 1);
}

export function redo(): void {
  travelTo(useDocument.getState().history.position + 1);
}

export function replaceDocument(project: Project, path: string | null, fileName: string): void {
  cancelTransaction();
  useDocument.setState(opened(project, path, fileName));
}
