import { overlap, type Bounds } from './bounds';

/** An item or query that spans more cells than this is handled by a plain scan. */
const MOST_CELLS = 512;

/** A uniform grid over bounding boxes, for "what is near here?". */
export class SpatialIndex<Item> {
  private readonly cells = new Map<number, Set<Item>>();
  private readonly oversized = new Set<Item>();
  private readonly boundsByItem = new Map<Item, Bounds>();

  /** @param cellSize metres */
  constructor(private readonly cellSize = 2) {}

  /** Adds the item, or moves it if it is already here. */
  set(item: Item, bounds: Bounds): void {
    this.delete(item);
    this.boundsByItem.set(item, bounds);
    const keys = this.cellKeys(bounds);
    if (!keys) this.oversized.add(item);
    for (const key of keys ?? []) {
      this.cells.set(key, (this.cells.get(key) ?? new Set<Item>()).add(item));
    }
  }

  delete(item: Item): void {
    const bounds = this.boundsByItem.get(item);
    if (!bounds) return;
    this.boundsByItem.delete(item);
    this.oversized.delete(item);
    for (const key of this.cellKeys(bounds) ?? []) {
      const cell = this.cells.get(key);
      cell?.delete(item);
      if (cell?.size === 0) this.cells.delete(key);
    }
  }

  /** The items whose bounds touch these, in an order that depends only on earlier calls. */
  query(bounds: Bounds): Item[] {
    const keys = this.cellKeys(bounds);
    const candidates = new Set(keys ? this.oversized : this.boundsByItem.keys());
    for (const key of keys ?? []) {
      for (const item of this.cells.get(key) ?? []) candidates.add(item);
    }
    return [...candidates].filter((item) => {
      const itemBounds = this.boundsByItem.get(item);
      return itemBounds !== undefined && overlap(itemBounds, bounds);
    });
  }

  private cellKeys(bounds: Bounds): number[] | null {
    const [x0, y0, z0] = bounds.min.map((value) => Math.floor(value / this.cellSize));
    const [x1, y1, z1] = bounds.max.map((value) => Math.floor(value / this.cellSize));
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
