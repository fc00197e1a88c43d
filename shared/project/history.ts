import { invert, type Change, type Edit } from './edit';

/** Undo steps, oldest first. The first `position` of them are applied; the rest can be redone. */
export interface History {
  readonly edits: readonly Edit[];
  readonly position: number;
}

export const EMPTY_HISTORY: History = { edits: [], position: 0 };

export function recordEdit(history: History, edit: Edit): History {
  if (edit.changes.length === 0) return history;
  return {
    edits: [...history.edits.slice(0, history.position), edit],
    position: history.position + 1,
  };
}

/** The changes that undo or redo the project from the history's position to `target`. */
export function changesToReach({ edits, position }: History, target: number): Change[] {
  const between = edits.slice(Math.min(position, target), Math.max(position, target));
  const changes = between.flatMap((edit) => edit.changes);
  return target < position ? invert(changes) : changes;
}
