import { overlap, type Bounds } from './bounds';

/** An item or query that spans more cells than this is handled by a plain scan. */
const MOST_CELLS = 512;

interface Entry<Item> {
  readonly item: Item;
  bounds: Bounds;
  /** Of the cells that list it; null if it is oversized. */
  readonly keys: readonly number[] | null;
  /** The number of the last query that met it, so that one in several cells is given once. */
  metBy: number;
}

function areSame(a: readonly number[] | null, b: readonly number[] | null): boolean {
  return a === b || (a?.length === b?.length && a?.every((key, i) => key === b?.[i]) === true);
}

/** A uniform grid over bounding boxes, for "what is near here?". */
export class SpatialIndex<Item> {
  private readonly cells = new Map<number, Set<Entry<Item>>>();
  private readonly oversized = new Set<Entry<Item>>();
  private readonly entries = new Map<Item, Entry<Item>>();
  private queries = 0;

  /** @param cellSize metres */
  constructor(private readonly cellSize = 2) {}

  /** Adds the item, or moves it if it is already here. */
  set(item: Item, bounds: Bounds): void {
    const keys = this.cellKeys(bounds);
    const known = this.entries.get(item);
    if (known && areSame(known.keys, keys)) {
      known.bounds = bounds;
      return;
    }
    this.delete(item);
    const entry = { item, bounds, keys, metBy: 0 };
    this.entries.set(item, entry);
    if (!keys) this.oversized.add(entry);
    for (const key of keys ?? []) {
      this.cells.set(key, (this.cells.get(key) ?? new Set<Entry<Item>>()).add(entry));
    }
  }

  delete(item: Item): void {
    const entry = this.entries.get(item);
    if (!entry) return;
    this.entries.delete(item);
    this.oversized.delete(entry);
    for (const key of entry.keys ?? []) {
      const cell = this.cells.get(key);
      cell?.delete(entry);
      if (cell?.size === 0) this.cells.delete(key);
    }
  }

  /** The items whose bounds touch these, in an order that depends only on earlier calls. */
  query(bounds: Bounds): Item[] {
    const query = ++this.queries;
    const found: Item[] = [];
    function search(entries: Iterable<Entry<Item>>): void {
      for (const entry of entries) {
        if (entry.metBy !== query && overlap(entry.bounds, bounds)) found.push(entry.item);
        entry.metBy = query;
      }
    }
    const keys = this.cellKeys(bounds);
    search(keys ? this.oversized : this.entries.values());
    for (const key of keys ?? []) {
      const cell = this.cells.get(key);
      if (cell) search(cell);
    }
    return found;
  }

  private cellKeys({ min, max }: Bounds): number[] | null {
    const cellOf = (metres: number): number => Math.floor(metres / this.cellSize);
    const [x0, y0, z0] = [cellOf(min[0]), cellOf(min[1]), cellOf(min[2])];
    const [x1, y1, z1] = [cellOf(max[0]), cellOf(max[1]), cellOf(max[2])];
    if (!((x1 - x0 + 1) * (y1 - y0 + 1) * (z1 - z0 + 1) <= MOST_CELLS)) return null;
    const keys: number[] = [];
    for (let x = x0; x <= x1; x++) {
      for (let y = y0; y <= y1; y++) {
        // Far-apart cells may share a key; the bounds test in `query` tells them apart.
        for (let z = z0; z <= z1; z++)
          keys.push(((x & 1023) << 20) | ((y & 1023) << 10) | (z & 1023));
      }
    }
    return keys;
  }
}
