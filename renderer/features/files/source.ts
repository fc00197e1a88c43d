import type { Autosave } from '../../../shared/host';
import { repairProblems } from '../../../shared/project/file/repairProblems';
import type { WrittenProject } from '../../../shared/project/file/rewrite/rewriteProject';
import { writeProject } from '../../../shared/project/file/writeProject';
import type { Problem } from '../../../shared/project/problem';
import type { Project } from '../../../shared/project/project';
import { hookFor, projectState, type Editor } from '../../editor';

/** The version of the file that the open project was last read from or saved to. */
export interface Source {
  /** Null for a new project, or one read from a mission. */
  readonly written: WrittenProject | null;
  readonly stamp: string | null;
  /** What the reader had to say about it. */
  readonly warnings: readonly Problem[];
  /** Set while the file on disk is another version. Its stamp is null if the file is gone. */
  readonly change: { readonly stamp: string | null } | null;
}

export const NO_SOURCE: Source = { written: null, stamp: null, warnings: [], change: null };

export const sourceState = projectState<Source>(NO_SOURCE);
export const useSource = hookFor(sourceState);

/** The open project, with any text that is being typed, and the version of the file that it started from. */
export function currentWork(editor: Editor): Autosave {
  const { path, fileName: name } = editor.document.state;
  const { stamp, written } = sourceState(editor).state;
  const text = writeProject(editor.document.withTyping());
  return { path, name, text, stamp, base: written?.text };
}

/** For when no step of the history is the version on disk. */
export function markUnsaved(editor: Editor): void {
  editor.document.setState({ savedAt: { label: '', changes: [] } });
}

/** What was wrong with the file itself: repairs to accept, and misspelt or unknown fields. */
export function fileProblems(editor: Editor, project: Project): Problem[] {
  return [...repairProblems(project), ...sourceState(editor).state.warnings];
}
