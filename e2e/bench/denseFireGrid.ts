import type { Bounds } from '../../shared/geometry/bounds';
import { mapVec3 } from '../../shared/geometry/vec3';

interface DenseCell {
  type: 'AIR' | 'FIRE';
  temperature: number;
  fuel: number;
  velocity: { x: number; y: number; z: number };
  lifetime: number;
}

/**
 * The plain way to run a cellular automaton, as a baseline: an object for every cell, all copied
 * and all visited in each step. It only spreads heat, so it does far less than the real rules.
 */
export function denseFireStepper({ min, max }: Bounds, cellSize: number): () => void {
  const [width, height, depth] = mapVec3(max, (edge, axis) =>
    Math.ceil((edge - min[axis]) / cellSize),
  );
  let cells = Array.from({ length: width * height * depth }, (_, i): DenseCell => ({
    type: i % 50 === 0 ? 'FIRE' : 'AIR',
    temperature: 20.5,
    fuel: 100,
    velocity: { x: 0, y: 0, z: 0 },
    lifetime: 0,
  }));
  const offsets = [1, width, width * height].flatMap((offset) => [offset, -offset]);
  return () => {
    const next = cells.map((cell) => ({ ...cell, velocity: { ...cell.velocity } }));
    cells.forEach((cell, i) => {
      for (const offset of offsets) {
        if (i + offset < 0 || i + offset >= cells.length) continue;
        next[i].temperature += (cells[i + offset].temperature - cell.temperature) / 10;
      }
      if (cell.type === 'FIRE') next[i].temperature += 25;
    });
    cells = next;
  };
}
