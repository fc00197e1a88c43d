import type { JsonNode } from './jsonTree';

interface TextEdit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** An entry to add, as a function of the indent of its line; null where it shares a line. */
export type NewEntry = (indent: string | null) => string;

const REST_OF_LINE = /[ \t]*(\/\/[^\r\n]*|\/\*.*?\*\/[ \t]*)?(?=[\r\n])/y;

/** Collects changes to a JSON text that leave its comments and layout as they are. */
export class TextEdits {
  private readonly edits: TextEdit[] = [];
  private readonly lineBreak: string;

  constructor(readonly text: string) {
    this.lineBreak = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  }

  /** The spaces before an entry that begins its line, or null if something else does. */
  indentOf({ entryStart }: JsonNode): string | null {
    let start = entryStart;
    while (this.text[start - 1] === ' ' || this.text[start - 1] === '\t') start--;
    return /[\r\n]/.test(this.text[start - 1] ?? '') ? this.text.slice(start, entryStart) : null;
  }

  replace(start: number, end: number, text: string): void {
    this.edits.push({ start, end, text: text.replaceAll('\n', this.lineBreak) });
  }

  /**
   * Makes a container hold `entries`: some of its own, in their order and at least one, with new
   * ones among them.
   */
  arrange(container: JsonNode, entries: readonly (JsonNode | NewEntry)[]): void {
    const old = container.children ?? [];
    const staying = new Set(entries);
    const endsInComma = old.at(-1)?.comma !== null;
    const needsComma = (index: number): boolean => endsInComma || index < entries.length - 1;
    let anchor: JsonNode | null = null;
    entries.forEach((entry, index) => {
      if (typeof entry !== 'function') {
        anchor = entry;
        if (entry.comma === null && needsComma(index)) this.replace(entry.end, entry.end, ',');
        if (entry.comma !== null && !needsComma(index))
          this.replace(entry.comma, entry.comma + 1, '');
      } else if (anchor) {
        this.insertAfter(anchor, entry, needsComma(index) ? ',' : '');
      } else {
        this.insertBefore(old[0], entry);
      }
    });
    for (const node of old) if (!staying.has(node)) this.remove(node);
  }

  apply(): string {
    // The sort is stable, so entries added at one place stay in order.
    const edits = this.edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
    let reached = 0;
    const pieces = edits.map(({ start, end, text }) => {
      const before = this.text.slice(reached, Math.max(reached, start));
      reached = Math.max(reached, end);
      return before + text;
    });
    return pieces.join('') + this.text.slice(reached);
  }

  /** Where the entry's line ends, past any comment, if nothing else follows on it. */
  private lineEndAfter(node: JsonNode): number | null {
    REST_OF_LINE.lastIndex = pastComma(node);
    return REST_OF_LINE.test(this.text) ? REST_OF_LINE.lastIndex : null;
  }

  private insertAfter(node: JsonNode, entry: NewEntry, comma: string): void {
    const indent = this.indentOf(node);
    const at = (indent === null ? null : this.lineEndAfter(node)) ?? pastComma(node);
    this.replace(at, at, `${indent === null ? ' ' : `\n${indent}`}${entry(indent)}${comma}`);
  }

  private insertBefore(node: JsonNode, entry: NewEntry): void {
    const indent = this.indentOf(node);
    const at = indent === null ? node.entryStart : this.lineStartOf(node, indent);
    this.replace(at, at, indent === null ? `${entry(null)}, ` : `\n${indent}${entry(indent)},`);
  }

  /** Before the line break that leads to the entry. */
  private lineStartOf(node: JsonNode, indent: string): number {
    const start = node.entryStart - indent.length;
    return start - (this.text.startsWith('\r\n', start - 2) ? 2 : 1);
  }

  /** A line that holds only this entry goes with it, and so does the comment at its end. */
  private remove(node: JsonNode): void {
    const indent = this.indentOf(node);
    const lineEnd = this.lineEndAfter(node);
    if (indent !== null && lineEnd !== null)
      return this.replace(this.lineStartOf(node, indent), lineEnd, '');
    const followsSpace = indent === null && this.text[node.entryStart - 1] === ' ';
    this.replace(node.entryStart - Number(followsSpace), pastComma(node), '');
  }
}

function pastComma(node: JsonNode): number {
  return node.comma === null ? node.end : node.comma + 1;
}
