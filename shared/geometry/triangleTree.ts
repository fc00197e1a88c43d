import type { Bounds } from './bounds';
import { boundsOfMesh, lineMeets, type TriangleMesh } from './triangleMesh';
import { spatialOrder } from './spatialOrder';
import type { Vec3 } from './vec3';

const LEAF_TRIANGLES = 8;
/** Metres added to each side of a box, so that rounding cannot lose a ray that grazes it. */
const GRAZE = 1e-6;

/** The ray being cast: its origin, then one over each part of its direction. */
const ray = new Float64Array(6);

/** A ray that lies in a side of the box gives NaN there, which narrows nothing. */
function meetsBox(boxes: Float32Array, at: number, reach: number): boolean {
  let entry = 0;
  let exit = reach;
  for (let axis = 0; axis < 3; axis++) {
    const pace = ray[3 + axis];
    const low = (boxes[at + axis] - ray[axis] - GRAZE) * pace;
    const high = (boxes[at + 3 + axis] - ray[axis] + GRAZE) * pace;
    if ((pace > 0 ? low : high) > entry) entry = pace > 0 ? low : high;
    if ((pace > 0 ? high : low) < exit) exit = pace > 0 ? high : low;
    if (entry > exit || entry === Infinity) return false;
  }
  return true;
}

/** Three times the centre of each triangle: x, y and z. */
function centresOf({ positions, indices }: TriangleMesh): Float32Array {
  const centres = new Float32Array(indices.length);
  for (let corner = 0; corner < indices.length; corner++) {
    for (let axis = 0; axis < 3; axis++)
      centres[corner - (corner % 3) + axis] += positions[3 * indices[corner] + axis];
  }
  return centres;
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
    let leaves = 1;
    while (3 * leaves * LEAF_TRIANGLES < indices.length) leaves *= 2;
    this.leaves = leaves;
    this.order = spatialOrder(centresOf(mesh), leaves * LEAF_TRIANGLES, LEAF_TRIANGLES);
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
    const { boxes, leaves } = this;
    const found: number[] = [];
    for (let node = 1; node > 0;) {
      let touches = true;
      for (let i = 0; i < 3 && touches; i++)
        touches = min[i] <= boxes[6 * node + 3 + i] && max[i] >= boxes[6 * node + i];
      if (touches && node >= leaves) {
        const start = (node - leaves) * LEAF_TRIANGLES;
        found.push(...this.order.subarray(start, start + LEAF_TRIANGLES));
      }
      node = touches && node < leaves ? 2 * node : nodeAfter(node);
    }
    return found;
  }

  /** The first triangle within `reach` lengths of `direction`. */
  raycast(
    origin: Vec3,
    direction: Vec3,
    reach: number,
  ): { triangle: number; reach: number } | null {
    const { boxes, leaves, order } = this;
    for (let axis = 0; axis < 3; axis++) {
      ray[axis] = origin[axis];
      ray[3 + axis] = 1 / direction[axis];
    }
    let triangle = -1;
    let nearest = reach;
    for (let node = 1; node > 0;) {
      const isMet = meetsBox(boxes, 6 * node, nearest);
      if (isMet && node >= leaves) {
        const start = (node - leaves) * LEAF_TRIANGLES;
        for (let i = start; i < start + LEAF_TRIANGLES && i < order.length; i++) {
          const along = lineMeets(this.mesh, order[i], origin, direction);
          if (along === null || along < 0 || !(along < nearest)) continue;
          triangle = order[i];
          nearest = along;
        }
      }
      node = isMet && node < leaves ? 2 * node : nodeAfter(node);
    }
    return triangle < 0 ? null : { triangle, reach: nearest };
  }
}

/** The next in a depth-first walk that skips this node's children, or 0 at the end. */
function nodeAfter(node: number): number {
  let ancestor = node;
  while (ancestor & 1) ancestor >>= 1;
  return ancestor === 0 ? 0 : ancestor + 1;
}
