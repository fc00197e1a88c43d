import type { Vec3 } from '../../../geometry/vec3';
import { cellAddress, chunkCoordinates } from '../cellAddress';
import {
  BYTES_PER_CELL,
  CELL_BYTE,
  CHUNK_CELLS,
  CHUNK_EDGE,
  DEGREES_PER_STEP,
  MOST_CHUNKS,
  type PackedGrid,
} from '../fireFrame';

/** °C at which the weakest and the strongest flame are drawn. */
const FLAME_TEMPERATURE = [450, 1000] as const;

/** Cells to paint soft balls of flame and smoke in. */
export class Canvas {
  /** True once something did not fit. */
  isFull = false;
  private readonly chunks = new Map<number, Uint8ClampedArray>();

  constructor(readonly cellSize = 0.25) {}

  /** `strength` is 1 for a full flame. */
  addFlame(centre: Vec3, radius: number, strength: number): void {
    const [coolest, hottest] = FLAME_TEMPERATURE;
    this.paint(centre, radius, (cells, at, share) => {
      const flame = Math.max(cells[at + CELL_BYTE.flame] / 255, Math.min(1, strength) * share);
      cells[at + CELL_BYTE.flame] = 255 * flame;
      cells[at + CELL_BYTE.temperature] =
        (coolest + (hottest - coolest) * flame) / DEGREES_PER_STEP;
    });
  }

  addSmoke(centre: Vec3, radius: number, density: number): void {
    this.paint(centre, radius, (cells, at, share) => {
      cells[at + CELL_BYTE.smoke] += (255 - cells[at + CELL_BYTE.smoke]) * density * share;
    });
  }

  pack(): PackedGrid {
    const { cellSize, chunks } = this;
    const count = chunks.size * CHUNK_CELLS;
    const cells = new Uint8Array(count * BYTES_PER_CELL);
    [...chunks.values()].forEach((chunk, i) => cells.set(chunk, i * chunk.length));
    const origins = [...chunks.keys()].flatMap(chunkCoordinates);
    return {
      cellSize,
      chunkOrigins: Float32Array.from(origins, (chunk) => chunk * CHUNK_EDGE * cellSize),
      cells,
      walls: new Uint8Array(count),
      glow: new Uint8Array(count),
      activeCells: 0,
    };
  }

  /** `share` falls from 1 at the centre to 0 at the radius. */
  private paint(
    centre: Vec3,
    radius: number,
    onCell: (cells: Uint8ClampedArray, at: number, share: number) => void,
  ): void {
    const reach = Math.max(1, radius / this.cellSize);
    const [cx, cy, cz] = centre.map((metres) => metres / this.cellSize - 0.5);
    for (let z = Math.ceil(cz - reach); z <= cz + reach && !this.isFull; z++) {
      for (let y = Math.ceil(cy - reach); y <= cy + reach; y++) {
        for (let x = Math.ceil(cx - reach); x <= cx + reach; x++) {
          const squared = (x - cx) * (x - cx) + (y - cy) * (y - cy) + (z - cz) * (z - cz);
          if (squared >= reach * reach) continue;
          const address = cellAddress(x, y, z);
          const cells = this.chunkAt(Math.floor(address / CHUNK_CELLS));
          if (cells)
            onCell(cells, (address % CHUNK_CELLS) * BYTES_PER_CELL, 1 - squared / (reach * reach));
        }
      }
    }
  }

  private chunkAt(key: number): Uint8ClampedArray | undefined {
    let cells = this.chunks.get(key);
    if (cells || key < 0) return cells;
    this.isFull = this.chunks.size === MOST_CHUNKS;
    if (this.isFull) return undefined;
    cells = new Uint8ClampedArray(CHUNK_CELLS * BYTES_PER_CELL);
    for (let at = CELL_BYTE.oxygen; at < cells.length; at += BYTES_PER_CELL) cells[at] = 255;
    this.chunks.set(key, cells);
    return cells;
  }
}
