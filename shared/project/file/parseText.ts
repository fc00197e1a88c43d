import { isPlainObject } from '../equality';
import { LIMITS } from '../schema/limits';
import { isError, type JsonPath, type Problem } from '../problem';
import { printParseErrorCode, visit } from './jsonc';
import { quote } from '../names';
import { positionAt, type Position } from './positions';
import { refused, unreadable, type ReadResult } from './readResult';
import { NOT_FINITE } from './schemaProblems';
import { survey } from './survey';
import { syntaxProblem, type SyntaxFault } from './syntaxProblem';

export interface ParsedText {
  readonly document: unknown;
  readonly problems: readonly Problem[];
  /** Records that a repeated key has pushed out of the document. */
  readonly overwritten: readonly { readonly path: JsonPath; readonly value: unknown }[];
}

/** NaN if the value holds a number that a save would alter: -0, or one too large to be finite. */
function countKeys(value: unknown): number {
  if (typeof value === 'number') return Object.is(value, -0) || !Number.isFinite(value) ? NaN : 0;
  if (typeof value !== 'object' || value === null) return 0;
  let count = 0;
  if (Array.isArray(value)) for (let i = 0; i < value.length; i++) count += countKeys(value[i]);
  else for (const key in value) count += 1 + countKeys((value as Record<string, unknown>)[key]);
  return count;
}

function repeatedKey(path: JsonPath, dropped: unknown, position: Position): Problem {
  // Losing a whole record or list to the next save is as bad as a repeated id.
  const losesRecords = [dropped].flat().some(isPlainObject);
  const name = quote(String(path.at(-1)));
  return {
    severity: losesRecords ? 'error' : 'warning',
    code: 'duplicate-key',
    message: losesRecords
      ? `duplicate key: ${name} is given twice; merge the two, or rename or remove one`
      : `duplicate key: ${name} is given twice; only this later value counts`,
    path,
    ...position,
  };
}

class Stop extends Error {
  constructor(readonly fault: SyntaxFault) {
    super(fault.kind);
  }
}

/** The slow way: takes comments and trailing commas, and sees repeated keys. Throws `Stop`. */
function parseLeniently(text: string): ParsedText {
  const problems: Problem[] = [];
  const overwritten: { path: JsonPath; value: unknown }[] = [];
  const root: unknown[] = [];
  const open: { container: object; step: string | number }[] = [{ container: root, step: 0 }];
  const pathTo = (depth: number): JsonPath => open.slice(1, depth).map(({ step }) => step);
  const add = (value: unknown): void => {
    const parent = open[open.length - 1];
    if (Array.isArray(parent.container)) {
      parent.step = parent.container.push(value) - 1;
    } else {
      // Assigning to `__proto__` would set the prototype.
      const property = { value, enumerable: true, writable: true, configurable: true };
      Object.defineProperty(parent.container, parent.step, property);
    }
  };
  const begin = (container: object): void => {
    add(container);
    open.push({ container, step: 0 });
  };
  const end = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: () => begin({}),
      onArrayBegin: () => begin([]),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(key, _offset, _length, line, column) {
        const parent = open[open.length - 1];
        parent.step = key;
        const earlier = Object.getOwnPropertyDescriptor(parent.container, key);
        if (!earlier) return;
        const position = { line: line + 1, column: column + 1 };
        const path = pathTo(open.length);
        const problem = repeatedKey(path, earlier.value, position);
        problems.push(problem);
        if (isError(problem)) overwritten.push({ path, value: earlier.value });
      },
      onLiteralValue(value: unknown) {
        add(value === 0 ? 0 : value);
        if (typeof value !== 'number' || Number.isFinite(value)) return;
        const path = pathTo(open.length);
        problems.push({ severity: 'error', code: 'schema', message: NOT_FINITE, path });
      },
      onError(code, offset, length) {
        const kind = printParseErrorCode(code);
        throw new Stop({ kind, offset, length, path: pathTo(-1), insideBrackets: open.length > 1 });
      },
    },
    { allowTrailingComma: true },
  );
  return { document: root[0], problems, overwritten };
}

function parseStrictly(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function pastLimit(message: string, position: Position): ReadResult {
  return refused([{ severity: 'error', code: 'limit', message, path: [], ...position }]);
}

export function tooLarge(): ReadResult {
  const message = `the file is larger than the limit of ${LIMITS.fileBytes / 1024 / 1024} MB`;
  return pastLimit(message, { line: 1, column: 1 });
}

/** Parses JSON as people write it, or says why it cannot be read. */
export function parseText(text: string): ParsedText | ReadResult {
  if (text.length > LIMITS.fileBytes) return tooLarge();
  const { keyCount, tooDeepAt } = survey(text);
  if (tooDeepAt === null) {
    const document = parseStrictly(text);
    if (document !== undefined && countKeys(document) === keyCount)
      return { document, problems: [], overwritten: [] };
  }
  try {
    // Text that is too deep may have gone wrong earlier, and that is the better thing to report.
    return parseLeniently(tooDeepAt === null ? text : text.slice(0, tooDeepAt + 1));
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    if (tooDeepAt === null || error.fault.offset <= tooDeepAt) {
      return unreadable(syntaxProblem(text, error.fault));
    }
    const message = `nesting is deeper than the limit of ${LIMITS.nestingDepth} levels`;
    return pastLimit(message, positionAt(text, tooDeepAt));
  }
}
