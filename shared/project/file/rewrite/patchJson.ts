import { isPlainObject, sameValue } from '../../equality';
import { DOCUMENT_SPREAD, formatValue, spreadWithin, type Spread } from '../formatDocument';
import { jsonTree, type JsonNode } from './jsonTree';
import { TextEdits, type NewEntry } from './textEdits';

type Entries = Map<string, unknown>;

/** What tells an item from the others in its list, wherever it is; null if nothing does. */
function identityOf(item: unknown): string | null {
  if (!isPlainObject(item)) return null;
  if (typeof item.id === 'string') return item.id;
  return typeof item.a === 'string' ? JSON.stringify([item.a, item.b].sort()) : null;
}

/** The key of each item: its identity, or else its place. Repeats are counted. */
function keysOf(identities: readonly (string | null)[]): string[] {
  const seen = new Map<string | null, number>();
  return identities.map((identity) => {
    const count = (seen.get(identity) ?? 0) + 1;
    seen.set(identity, count);
    return `${count} ${identity ?? ''}`;
  });
}

function entriesOf(container: object): Entries {
  if (!Array.isArray(container)) return new Map(Object.entries(container));
  const keys = keysOf(container.map(identityOf));
  return new Map(container.map((item, i) => [keys[i], item]));
}

function keptInOrder(before: Entries, after: Entries): boolean {
  const shared = (a: Entries, b: Entries): string[] => [...a.keys()].filter((key) => b.has(key));
  return sameValue(shared(before, after), shared(after, before));
}

class Patcher {
  readonly edits: TextEdits;

  constructor(private readonly text: string) {
    this.edits = new TextEdits(text);
  }

  /** `before` and `after` leave out defaults, which the text may spell out. */
  patch(node: JsonNode, before: unknown, after: unknown, spread: Spread | undefined): void {
    if (sameValue(before, after)) return;
    const isList = this.text[node.start] === '[';
    const fits = isList ? Array.isArray : isPlainObject;
    const old = before ?? (isList ? [] : {});
    const isPatched =
      node.children !== null &&
      fits(old) &&
      fits(after) &&
      this.patchEntries(node, entriesOf(old as object), entriesOf(after as object), spread);
    if (!isPatched) {
      this.edits.replace(node.start, node.end, written(after, spread, this.edits.indentOf(node)));
    }
  }

  /** False if the container must be written afresh. */
  private patchEntries(
    node: JsonNode,
    before: Entries,
    after: Entries,
    spread: Spread | undefined,
  ): boolean {
    const isList = this.text[node.start] === '[';
    const children = node.children ?? [];
    const keys = isList
      ? keysOf(children.map((child) => this.identityOf(child)))
      : children.map(({ key }) => key ?? '');
    if (
      isList &&
      (keys.length !== before.size ||
        keys.some((key) => !before.has(key)) ||
        !keptInOrder(before, after))
    )
      return false;
    const staying = children
      .map((child, i) => ({ child, key: keys[i] }))
      .filter(({ key }) => after.has(key) || !before.has(key));
    if (staying.length === 0) return false;

    const within = (key: string): Spread | undefined => spreadWithin(spread, isList ? '*' : key);
    // A new entry follows the one that it would follow in a file written afresh.
    const present = new Set(keys);
    const added = new Map<string | null, NewEntry[]>();
    let previous: string | null = null;
    for (const [key, value] of after) {
      if (present.has(key)) previous = key;
      else if (!sameValue(before.get(key), value)) {
        const label = isList ? '' : `${JSON.stringify(key)}: `;
        const entries = added.get(previous) ?? [];
        entries.push((indent) => label + written(value, within(key), indent));
        added.set(previous, entries);
      }
    }
    for (const { child, key } of staying)
      this.patch(child, before.get(key), after.get(key), within(key));
    this.edits.arrange(node, [
      ...(added.get(null) ?? []),
      ...staying.flatMap(({ child, key }) => [child, ...(added.get(key) ?? [])]),
    ]);
    return true;
  }

  private identityOf({ children }: JsonNode): string | null {
    const fields = (children ?? [])
      .filter(({ key, start }) => ['id', 'a', 'b'].includes(key ?? '') && this.text[start] === '"')
      .map(({ key, start, end }) => [key, JSON.parse(this.text.slice(start, end)) as string]);
    return identityOf(Object.fromEntries(fields));
  }
}

function written(value: unknown, spread: Spread | undefined, indent: string | null): string {
  return formatValue(value, indent === null ? undefined : spread, indent ?? '');
}

/** Makes in `text`, which reads as the document `before`, only the changes that lead to `after`. */
export function patchJson(text: string, before: object, after: object): string {
  const patcher = new Patcher(text);
  patcher.patch(jsonTree(text), before, after, DOCUMENT_SPREAD);
  return patcher.edits.apply();
}
