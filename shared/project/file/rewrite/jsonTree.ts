import { createScanner } from '../jsonc';

/** A value in a JSON text, and the place of its entry in the list or object that holds it. */
export interface JsonNode {
  readonly key: string | null;
  /** Where the entry begins: at the key, if there is one. */
  readonly entryStart: number;
  readonly start: number;
  end: number;
  /** The offset of the comma that follows it. */
  comma: number | null;
  /** Null unless it is a list or an object. */
  readonly children: JsonNode[] | null;
}

/** The outline of well-formed JSON, which may have comments and trailing commas. */
export function jsonTree(text: string): JsonNode {
  const scanner = createScanner(text, true);
  const root: JsonNode = { key: null, entryStart: 0, start: -1, end: 0, comma: null, children: [] };
  const open = [root];
  let key: { name: string; start: number } | null = null;
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const start = scanner.getTokenOffset();
    const token = text[start];
    const parent = open[open.length - 1];
    if (token === '}' || token === ']') {
      parent.end = start + 1;
      open.pop();
    } else if (token === ',') {
      const last = parent.children?.at(-1);
      if (last) last.comma = start;
    } else if (key === null && text[parent.start] === '{') {
      key = { name: scanner.getTokenValue(), start };
    } else if (token !== ':') {
      const children = token === '{' || token === '[' ? [] : null;
      const end = start + scanner.getTokenLength();
      const node = {
        key: key?.name ?? null,
        entryStart: key?.start ?? start,
        start,
        end,
        comma: null,
        children,
      };
      parent.children?.push(node);
      if (children) open.push(node);
      key = null;
    }
  }
  return root.children?.[0] ?? root;
}
