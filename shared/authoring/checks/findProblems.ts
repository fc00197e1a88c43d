import type { Problem } from '../../project/problem';
import type { Project } from '../../project/project';
import { unsimulated } from './unsimulated';

/** The project's warnings. */
export function findProblems(project: Project): Problem[] {
  return unsimulated(project).map((finding) => ({ severity: 'warning', ...finding }));
}
