import { positionAt } from '../../project/file/positions';

/** A fault in a .tres file. The message gives the cause; lines and columns count from 1. */
export class TresError extends Error {
  readonly line: number;
  readonly column: number;

  constructor(cause: string, text: string, offset: number) {
    super(cause);
    ({ line: this.line, column: this.column } = positionAt(text, offset));
  }
}

/** `FILE:LINE:COLUMN: cause`, or `FILE: cause` for an error that has no place. */
export function describeTresError(fileName: string, error: unknown): string {
  if (error instanceof TresError)
    return `${fileName}:${error.line}:${error.column}: ${error.message}`;
  return `${fileName}: ${error instanceof Error ? error.message : String(error)}`;
}

/** Runs work on the file at `path`, so that an error in it names that file. */
export function inResource<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new Error(describeTresError(path, cause), { cause });
  }
}

const BLANK = /\s+|;[^\r\n]*/y;
const CONFLICT_MARKER = /^<{7}(\s|$)/m;

/** A place in a text that moves on as things are read. */
export class Scanner {
  offset = 0;

  constructor(readonly text: string) {}

  /** Passes spaces and comments, and gives the next character, or nothing at the end. */
  peek(): string {
    while (this.match(BLANK) !== null);
    return this.text.charAt(this.offset);
  }

  /** Takes what a sticky pattern matches exactly here. */
  match(pattern: RegExp): string | null {
    pattern.lastIndex = this.offset;
    const found = pattern.exec(this.text);
    if (found) this.offset = pattern.lastIndex;
    return found && found[0];
  }

  take(character: string): boolean {
    const isNext = this.peek() === character;
    if (isNext) this.offset++;
    return isNext;
  }

  expect(character: string, wanted = character): void {
    if (!this.take(character)) this.fail(`expected ${wanted}`);
  }

  fail(cause: string, offset = this.offset): never {
    const marker = CONFLICT_MARKER.exec(this.text);
    if (marker) {
      const conflict = 'unresolved merge conflict: choose a side and remove the marker lines';
      throw new TresError(conflict, this.text, marker.index);
    }
    const atEnd = offset >= this.text.length;
    throw new TresError(atEnd ? `the file ends too soon: ${cause}` : cause, this.text, offset);
  }
}
