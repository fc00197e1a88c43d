import type { Map as Table } from 'immutable';

/** The keys that have changed on the way to a table, the latest first. */
interface Trail {
  readonly key: string;
  readonly earlier: Trail | undefined;
  readonly length: number;
  /** The table that the first of these changes was made to. */
  readonly origin: object;
}

/** `patches` has the headings that have changed since `whole` was made, which many tables share. */
interface Index<Item> {
  readonly whole: ReadonlyMap<string, readonly Item[]>;
  readonly patches: ReadonlyMap<string, readonly Item[]>;
}

/** Past this many changes, making an index afresh is about as quick. */
const MOST_CHANGES = 2000;
const NOTHING: readonly never[] = [];

/** For each kind of index, what tells it of a change. */
const followers: ((from: object, to: object, key: string) => void)[] = [];

/** Lets the indexes of `to` be made from those of `from`. */
export function noteChange(from: object, to: object, key: string): void {
  if (from !== to) for (const follow of followers) follow(from, to, key);
}

/**
 * Looks a table's records up by the headings that they go under, in no useful order. After an edit only
 * the headings that it touched are listed again, so a look-up costs the same in a town as in a shed.
 * Call it once for each kind of index, at the top of a module.
 */
export function tableIndex<Value, Item>(
  headingsOf: (record: Value) => readonly string[],
  itemOf: (record: Value, key: string) => Item,
  keyOf: (item: Item) => string,
): (table: Table<string, Value>, heading: string) => readonly Item[] {
  type Records = Table<string, Value>;
  const indexes = new WeakMap<object, Index<Item>>();
  const trails = new WeakMap<object, Trail>();

  followers.push((from, to, key) => {
    const earlier = trails.get(from);
    if (!earlier && !indexes.has(from)) return;
    const length = (earlier?.length ?? 0) + 1;
    if (length <= MOST_CHANGES)
      trails.set(to, { key, earlier, length, origin: earlier?.origin ?? from });
  });

  function itemsIn({ whole, patches }: Index<Item>, heading: string): readonly Item[] {
    return patches.get(heading) ?? whole.get(heading) ?? NOTHING;
  }

  function file(record: Value, key: string, listFor: (heading: string) => Item[]): void {
    const item = itemOf(record, key);
    for (const heading of headingsOf(record)) listFor(heading).push(item);
  }

  function afresh(table: Records): Index<Item> {
    const whole = new Map<string, Item[]>();
    function listFor(heading: string): Item[] {
      let list = whole.get(heading);
      if (!list) whole.set(heading, (list = []));
      return list;
    }
    table.forEach((record, key) => file(record, key, listFor));
    return { whole, patches: new Map() };
  }

  function patched(table: Records, trail: Trail): Index<Item> | null {
    const old = indexes.get(trail.origin);
    if (!old || old.patches.size > MOST_CHANGES) return null;
    const keys = new Set<string>();
    for (let step: Trail | undefined = trail; step; step = step.earlier) keys.add(step.key);
    const touched = new Map<string, Item[]>();
    const listFor = (heading: string): Item[] => {
      const list =
        touched.get(heading) ?? itemsIn(old, heading).filter((item) => !keys.has(keyOf(item)));
      touched.set(heading, list);
      return list;
    };
    for (const key of keys) {
      const [before, after] = [(trail.origin as Records).get(key), table.get(key)];
      if (before) headingsOf(before).forEach(listFor);
      if (after) file(after, key, listFor);
    }
    return { whole: old.whole, patches: new Map([...old.patches, ...touched]) };
  }

  return (table, heading) => {
    let index = indexes.get(table);
    if (!index) {
      const trail = trails.get(table);
      index = (trail && patched(table, trail)) ?? afresh(table);
      indexes.set(table, index);
      trails.delete(table);
    }
    return itemsIn(index, heading);
  };
}
