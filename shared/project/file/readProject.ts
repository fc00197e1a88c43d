import { isError, type Problem } from '../problem';
import { projectFromDocument, type Checks } from './fromDocument';
import { parseText } from './parseText';
import { withPositions } from './positions';
import type { ReadResult } from './readResult';

export type { ReadResult };

function inReadingOrder(a: Problem, b: Problem): number {
  return (
    Number(isError(b)) - Number(isError(a)) ||
    (a.line ?? 0) - (b.line ?? 0) ||
    (a.column ?? 0) - (b.column ?? 0)
  );
}

/**
 * Reads a project or a mission, and never throws for bad text. Problems come errors first, each
 * with its path, line and column. `checks` adds its own to a project without errors.
 */
export function readProject(fileText: string, checks?: Checks): ReadResult {
  const text = fileText.replace(/^\uFEFF+/, '');
  const parsed = parseText(text);
  if (!('document' in parsed)) return parsed;
  const losesData = parsed.problems.some(isError);
  const result = projectFromDocument(parsed.document, losesData ? undefined : checks);
  const problems = result.unreadable ? result.problems : [...parsed.problems, ...result.problems];
  return {
    ...result,
    project: losesData ? null : result.project,
    problems: withPositions(text, problems).toSorted(inReadingOrder),
  };
}
