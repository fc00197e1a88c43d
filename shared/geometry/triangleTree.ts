import type { Bounds } from './bounds';
import { boundsOfMesh, lineMeets, triangleAt, type TriangleMesh } from './triangleMesh';
import type { Vec3 } from './vec3';

const LEAF_TRIANGLES = 8;
const MORTON_BITS = 10;
/** A sort key is a Morton code times this, plus the triangle's index. */
const INDEX_SPAN = 0x80_0000;

/** Triangles in an order in which those near each other come together. */
function mortonOrder(mesh: TriangleMesh, { min, max }: Bounds): Uint32Array {
  const { positions, indices } = mesh;
  const span = Math.max(1e-9, ...max.map((end, axis) => end - min[axis]));
  const keys = Float64Array.from({ length: indices.length / 3 }, (_, triangle) => {
    let code = 0;
    for (let axis = 0; axis < 3; axis++) {
      const share = (positions[3 * indices[3 * triangle] + axis] - min[axis]) / span;
      const step = Math.floor(share * ((1 << MORTON_BITS) - 1));
      for (let bit = 0; bit < MORTON_BITS; bit++) code |= ((step >> bit) & 1) << (3 * bit + axis);
    }
    return code * INDEX_SPAN + triangle;
  });
  return Uint32Array.from(keys.sort(), (key) => key % INDEX_SPAN);
}

/** A bounding volume hierarchy. Node n has the children 2n and 2n + 1, and the last half are leaves. */
export class TriangleTree {
  readonly bounds: Bounds;
  readonly order: Uint32Array;
  readonly leaves: number;
  /** The least x, y and z of each node, then the greatest. */
  readonly boxes: Float32Array;

  constructor(readonly mesh: TriangleMesh) {
    const { positions, indices } = mesh;
    this.bounds = boundsOfMesh(mesh);
    this.order = mortonOrder(mesh, this.bounds);
    let leaves = 1;
    while (leaves * LEAF_TRIANGLES < this.order.length) leaves *= 2;
    this.leaves = leaves;
    const boxes = new Float32Array(12 * leaves).map((_, i) => (i % 6 < 3 ? Infinity : -Infinity));
    const widen = (node: number, axis: number, low: number, high: number): void => {
      boxes[6 * node + axis] = Math.min(boxes[6 * node + axis], low);
      boxes[6 * node + 3 + axis] = Math.max(boxes[6 * node + 3 + axis], high);
    };
    this.order.forEach((triangle, place) => {
      for (let i = 0; i < 9; i++) {
        const value = positions[3 * indices[3 * triangle + Math.floor(i / 3)] + (i % 3)];
        widen(leaves + Math.floor(place / LEAF_TRIANGLES), i % 3, value, value);
      }
    });
    for (let node = 2 * leaves - 1; node > 1; node--) {
      for (let axis = 0; axis < 3; axis++)
        widen(node >> 1, axis, boxes[6 * node + axis], boxes[6 * node + 3 + axis]);
    }
    this.boxes = boxes;
  }

  /** Every triangle that touches the bounds, and some others near them. */
  near({ min, max }: Bounds): number[] {
    const { boxes } = this;
    const found: number[] = [];
    this.visit(
      (at) => min.every((low, i) => low <= boxes[at + 3 + i] && max[i] >= boxes[at + i]),
      (triangle) => found.push(triangle),
    );
    return found;
  }

  /** The first triangle within `reach` lengths of `direction`. */
  raycast(
    origin: Vec3,
    direction: Vec3,
    reach: number,
  ): { triangle: number; reach: number } | null {
    const { boxes } = this;
    const first = { triangle: -1, reach };
    const isMet = (at: number): boolean => {
      let [entry, exit] = [0, first.reach];
      for (let i = 0; i < 3; i++) {
        const [low, high] = [
          boxes[at + i] - origin[i] - 1e-6,
          boxes[at + 3 + i] - origin[i] + 1e-6,
        ];
        if (low > high || (direction[i] === 0 && (low > 0 || high < 0))) return false;
        if (direction[i] === 0) continue;
        entry = Math.max(entry, Math.min(low / direction[i], high / direction[i]));
        exit = Math.min(exit, Math.max(low / direction[i], high / direction[i]));
      }
      return entry <= exit;
    };
    this.visit(isMet, (triangle) => {
      const along = lineMeets(triangleAt(this.mesh, triangle), origin, direction);
      if (along !== null && along >= 0 && along < first.reach)
        Object.assign(first, { triangle, reach: along });
    });
    return first.triangle < 0 ? null : first;
  }

  private visit(isWanted: (boxAt: number) => boolean, found: (triangle: number) => void): void {
    const stack = [1];
    for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
      if (!isWanted(6 * node)) continue;
      if (node < this.leaves) {
        stack.push(2 * node + 1, 2 * node);
        continue;
      }
      const start = (node - this.leaves) * LEAF_TRIANGLES;
      for (const triangle of this.order.subarray(start, start + LEAF_TRIANGLES)) found(triangle);
    }
  }
}
