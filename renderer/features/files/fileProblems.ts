import { repairProblems } from '../../../shared/project/file/repairProblems';
import type { Problem } from '../../../shared/project/problem';
import type { Project } from '../../../shared/project/project';
import type { Editor } from '../../editor';
import { sourceState } from './source';

/** What was wrong with the file itself: repairs to accept, and misspelt or unknown fields. */
export function fileProblems(editor: Editor, project: Project): Problem[] {
  return [...repairProblems(project), ...sourceState(editor).state.warnings];
}
