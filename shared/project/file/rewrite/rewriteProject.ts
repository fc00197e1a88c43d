import { sameValue } from '../../equality';
import type { Project } from '../../project';
import { describeProblem } from '../describeProblem';
import { formatDocument } from '../formatDocument';
import { readProject } from '../open/readProject';
import { toDocument } from '../writeProject';
import { patchJson } from './patchJson';

/** A project file's text, and the project that it reads as. */
export interface WrittenProject {
  readonly text: string;
  readonly project: Project;
}

function readsAs(text: string, document: object): boolean {
  const { project, problems } = readProject(text);
  // The reader renames a repeated id, but the new name must reach the file.
  if (problems.some(({ code }) => code === 'duplicate-id')) return false;
  return project !== null && sameValue(toDocument(project), document);
}

/** The text with its comments, order and layout, if the changes can be made in it. */
function editedText({ text, project }: WrittenProject, document: object): string | null {
  const before = toDocument(project);
  if (sameValue(before, document)) return text;
  if (text === formatDocument(before)) return null;
  const edited = patchJson(text, before, document);
  return readsAs(edited, document) ? edited : null;
}

/**
 * The text to save. A file that was written by hand changes only where the project did. The text
 * is read back first, and this throws rather than give one that would not open.
 */
export function rewriteProject(earlier: WrittenProject | null, project: Project): string {
  const document = toDocument(project);
  const edited = earlier && editedText(earlier, document);
  if (edited !== null) return edited;
  const text = formatDocument(document);
  const read = readProject(text);
  if (read.project) return earlier?.text.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
  const cause = describeProblem('', { ...read.problems[0], line: undefined });
  throw new Error(`The project was not saved, because it would not open again: ${cause}`);
}
