import type { JsonPath, Problem } from '../problem';
import { quote } from '../names';
import { positionAt } from './positions';

const CONFLICT_MARKER = /^(<{7}|={7}|>{7}|\|{7})(\s|$)/m;

const CAUSES: Record<string, string> = {
  InvalidNumberFormat: 'this is not a valid number',
  UnexpectedEndOfNumber: 'this number is unfinished; write 1 or 1.0',
  PropertyNameExpected: 'expected a field name in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon after the field name',
  CommaExpected: 'expected a comma or a closing bracket before this',
  CloseBraceExpected: 'expected a closing }',
  CloseBracketExpected: 'expected a closing ]',
  EndOfFileExpected: 'there is more text after the final bracket',
  UnexpectedEndOfComment: 'this comment is never closed with */',
  UnexpectedEndOfString: 'this text has no closing quote on its line',
  InvalidUnicode: 'a \\u escape needs four hexadecimal digits',
  InvalidEscapeCharacter: 'this text has a lone backslash; write \\\\ for one',
  InvalidCharacter: 'this text holds a tab or a control character; write \\t for a tab',
};

function strayTokenCause(token: string): string {
  if (/^['‘’“”„]/.test(token)) return 'text needs straight double quotes (")';
  if (/^[-+−]?(nan|inf(inity)?)$/i.test(token)) return `${token} is not a finite number`;
  if (/^(true|false|null|none)$/i.test(token)) return 'write true, false and null in lower case';
  if (/^[-+−.]/.test(token)) return 'write numbers in the form 5, 0.5 or -0.5';
  if (/^[\p{C}\p{Z}]/u.test(token)) {
    const code = (token.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    return `there is an invisible character here (U+${code})`;
  }
  return `unexpected ${quote(token)}; names and text need double quotes`;
}

export interface SyntaxFault {
  /** The parser's name for it. */
  readonly kind: string;
  readonly offset: number;
  readonly length: number;
  /** The list or object that it is in. */
  readonly path: JsonPath;
  readonly insideBrackets: boolean;
}

/** Says in plain words why the text is not JSON. */
export function syntaxProblem(text: string, fault: SyntaxFault): Problem {
  const { kind, offset, length, path } = fault;
  const at = (place: number, code: string, message: string): Problem => ({
    severity: 'error',
    code,
    message,
    path,
    ...positionAt(text, place),
  });
  const marker = CONFLICT_MARKER.exec(text);
  if (marker) {
    const message = 'unresolved merge conflict: choose a side and remove the marker lines';
    return { ...at(marker.index, 'merge-conflict', message), path: [] };
  }
  if (text.trim() === '') return at(0, 'empty', 'the file is empty');
  if (/^(\0+[{/\s]|[{/\s]\0)/.test(text)) {
    const message = 'this is UTF-32, or UTF-16 without a byte-order mark; save the file as UTF-8';
    return { ...at(0, 'syntax', message), path: [] };
  }
  if (/^version \S+git-lfs/.test(text)) {
    return at(0, 'syntax', 'this is a Git LFS pointer, not the file; run "git lfs pull"');
  }
  if (text.lastIndexOf('{', offset) < 0) {
    const message = 'not a Matchwood file: it is not JSON that begins with {';
    return { ...at(offset, 'syntax', message), path: [] };
  }
  const token = text.slice(offset, offset + length);
  const reachesEnd = !/[^\s\0]/.test(text.slice(offset + length));
  const unclosed = fault.insideBrackets || kind === 'CloseBraceExpected';
  if (unclosed && reachesEnd && !/^[\]}]$/.test(token)) {
    const message = 'the file ends too soon: it is truncated, or a closing bracket is missing';
    return at(offset, 'truncated', message);
  }
  return at(offset, 'syntax', `not valid JSON: ${CAUSES[kind] ?? strayTokenCause(token)}`);
}
