import { repairProblems } from '../../shared/project/file/repairProblems';
import type { Problem } from '../../shared/project/problem';
import type { Project } from '../../shared/project/project';
import { useSource } from './source';

/** What was wrong with the file itself: repairs to accept, and misspelt or unknown fields. */
export function fileProblems(project: Project): Problem[] {
  return [...repairProblems(project), ...useSource.getState().warnings];
}
