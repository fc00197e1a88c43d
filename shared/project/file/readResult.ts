import type { Problem } from '../problem';
import type { Project } from '../project';

export interface ReadResult {
  /**
   * Null when the file is unreadable, breaks the schema or exceeds a limit. A project with broken
   * references or repeated ids is still here, so that the editor can open it: check `problems`.
   */
  readonly project: Project | null;
  readonly problems: readonly Problem[];
  /** Not JSON, not a Matchwood file or too new, as against a project that has errors. */
  readonly unreadable: boolean;
  readonly isMission: boolean;
}

export function refused(problems: readonly Problem[]): ReadResult {
  return { project: null, problems, unreadable: false, isMission: false };
}

export function unreadable(problem: Problem): ReadResult {
  return { ...refused([problem]), unreadable: true };
}
