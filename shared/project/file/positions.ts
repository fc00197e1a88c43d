import type { JsonPath, Problem } from '../problem';
import { createScanner } from './jsonc';

export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Columns count UTF-16 units, as editors do. */
export function positionAt(text: string, offset: number): Position {
  const lineBreak = /\r\n?|\n/g;
  let line = 1;
  let lineStart = 0;
  while (lineBreak.test(text) && lineBreak.lastIndex <= offset) {
    line++;
    lineStart = lineBreak.lastIndex;
  }
  return { line, column: offset - lineStart + 1 };
}

/** A tree of the paths that are being looked for. */
interface Wanted {
  readonly children: Map<string | number, Wanted>;
  position?: Position;
}

interface Container {
  readonly wanted: Wanted | undefined;
  readonly isList: boolean;
  index: number;
}

function plant(root: Wanted, path: JsonPath): number {
  let added = 0;
  let node = root;
  for (const step of path) {
    let child = node.children.get(step);
    if (!child) {
      child = { children: new Map() };
      node.children.set(step, child);
      added++;
    }
    node = child;
  }
  return added;
}

/** One pass over well-formed text, which ends once `count` nodes have their positions. */
function findPositions(text: string, root: Wanted, count: number): void {
  const scanner = createScanner(text, true);
  const open: Container[] = [];
  let remaining = count;
  let current: Wanted | undefined = root;
  let startsEntry = true;
  while (remaining > 0) {
    scanner.scan();
    const token = text[scanner.getTokenOffset()];
    if (token === undefined) return;
    if (token === '}' || token === ']') {
      open.pop();
    } else if (startsEntry) {
      const parent = open.at(-1);
      if (parent) {
        const step = parent.isList ? parent.index++ : scanner.getTokenValue();
        current = parent.wanted?.children.get(step);
      }
      if (current && !current.position) {
        const line = scanner.getTokenStartLine() + 1;
        current.position = { line, column: scanner.getTokenStartCharacter() + 1 };
        remaining--;
      }
    }
    const opens = token === '{' || token === '[';
    if (opens) open.push({ wanted: current, isList: token === '[', index: 0 });
    startsEntry = opens || token === ',';
  }
}

/** The position of the field, or of the nearest thing around it that the text has. */
function nearestPosition(root: Wanted, path: JsonPath): Position | undefined {
  let node = root;
  for (const step of path) {
    const child = node.children.get(step);
    if (!child?.position) break;
    node = child;
  }
  return node.position;
}

/** Gives each problem that has no line the line and column of its path. */
export function withPositions(text: string, problems: readonly Problem[]): readonly Problem[] {
  const unplaced = problems.filter(({ line }) => line === undefined);
  if (unplaced.length === 0) return problems;
  const root: Wanted = { children: new Map() };
  const count = unplaced.reduce((sum, { path = [] }) => sum + plant(root, path), 1);
  findPositions(text, root, count);
  return problems.map((problem) => ({ ...nearestPosition(root, problem.path ?? []), ...problem }));
}
