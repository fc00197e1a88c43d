import { isError, type Problem } from '../../problem';
import { projectFromDocument, type Checks } from '../fromDocument';
import { isMissionDocument, projectFromMission } from '../mission/fromMission';
import { parseText } from '../parseText';
import { withPositions } from '../positions';
import { refused, type ReadResult } from '../readResult';

export type { ReadResult };

function inReadingOrder(a: Problem, b: Problem): number {
  return (
    Number(isError(b)) - Number(isError(a)) ||
    (a.line ?? 0) - (b.line ?? 0) ||
    (a.column ?? 0) - (b.column ?? 0)
  );
}

function readText(text: string, checks?: Checks): ReadResult {
  const parsed = parseText(text);
  if (!('document' in parsed)) return parsed;
  const isMission = isMissionDocument(parsed.document);
  // Part of the text did not reach the document, so anything said about that could mislead.
  if (parsed.problems.some(isError)) return { ...refused(parsed.problems), isMission };
  const result = (isMission ? projectFromMission : projectFromDocument)(parsed.document, checks);
  return { ...result, problems: [...parsed.problems, ...result.problems] };
}

/**
 * Reads a project or a mission, and never throws for bad text. Problems come errors first, each
 * with its path, line and column. `checks` adds its own to a project without errors.
 */
export function readProject(fileText: string, checks?: Checks): ReadResult {
  const text = fileText.replace(/^\uFEFF+/, '');
  const result = readText(text, checks);
  return { ...result, problems: withPositions(text, result.problems).toSorted(inReadingOrder) };
}
