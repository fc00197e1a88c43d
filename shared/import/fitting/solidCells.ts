import { normalOf, type Triangle } from '../../geometry/triangleMesh';
import { cross, length, subtract } from '../../geometry/vec3';

/** Along each axis: no cell is wider than one in this many, and faces may add as many cuts again. */
const CELLS = 20;
/** Cuts are at least this far apart. */
const FINEST = 0.004;
/** A cell is inside the mesh if it looks so from this many of the six sides, so an open underside does no harm. */
const SIDES_AGREEING = 4;
/** Lines pass this far off the cells' centres, to miss the diagonals of square faces. */
const OFF_CENTRE = [1.3e-5, 3.1e-5];

/** The unit cube, cut along a mesh's broad faces, with the cells that the mesh fills. */
export interface SolidCells {
  /** For each axis, from −0.5 to 0.5. */
  readonly cuts: readonly (readonly number[])[];
  /** How far apart neighbours along each axis are in `solid`. */
  readonly strides: readonly number[];
  readonly solid: Uint8Array;
}

function cutsAlong(axis: number, triangles: readonly Triangle[]): number[] {
  const areaAt = new Map<number, number>();
  for (const triangle of triangles) {
    if (Math.abs(normalOf(triangle)[axis]) < 0.9999) continue;
    const [a, b, c] = triangle;
    const at = Math.round(a[axis] * 1e4) / 1e4;
    areaAt.set(at, (areaAt.get(at) ?? 0) + length(cross(subtract(b, a), subtract(c, a))));
  }
  const faces = [-0.5, 0.5];
  for (const [at] of [...areaAt].sort((a, b) => b[1] - a[1] || a[0] - b[0])) {
    if (faces.length < CELLS && faces.every((cut) => Math.abs(cut - at) >= FINEST)) faces.push(at);
  }
  return faces
    .sort((a, b) => a - b)
    .flatMap((from, i) => {
      const gap = (faces.at(i + 1) ?? from) - from;
      const count = Math.max(1, Math.ceil(gap * CELLS - 1e-6));
      return Array.from({ length: count }, (_, k) => from + (gap * k) / count);
    });
}

export function centresOf(cuts: readonly number[]): number[] {
  return cuts.slice(1).map((end, i) => (cuts[i] + end) / 2);
}

/** Where each line of cells along an axis crosses a triangle, by the line's first cell. `sign` is 1 on the way in. */
function crossingsAlong(
  axis: number,
  triangles: readonly Triangle[],
  { cuts, strides }: SolidCells,
): Map<number, { at: number; sign: number }[]> {
  const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
  const [us, vs] = [u, v].map((across, i) =>
    centresOf(cuts[across]).map((at) => at + OFF_CENTRE[i]),
  );
  const lines = new Map<number, { at: number; sign: number }[]>();
  for (const [a, b, c] of triangles) {
    const area = (b[u] - a[u]) * (c[v] - a[v]) - (b[v] - a[v]) * (c[u] - a[u]);
    const [left, right] = [Math.min(a[u], b[u], c[u]), Math.max(a[u], b[u], c[u])];
    for (let i = 0; i < us.length && us[i] <= right && area !== 0; i++) {
      for (let j = 0; us[i] >= left && j < vs.length; j++) {
        const [du, dv] = [us[i] - a[u], vs[j] - a[v]];
        const s = (du * (c[v] - a[v]) - dv * (c[u] - a[u])) / area;
        const t = (dv * (b[u] - a[u]) - du * (b[v] - a[v])) / area;
        if (s < 0 || t < 0 || s + t > 1) continue;
        const first = i * strides[u] + j * strides[v];
        const crossings = lines.get(first) ?? [];
        crossings.push({
          at: a[axis] + s * (b[axis] - a[axis]) + t * (c[axis] - a[axis]),
          sign: -Math.sign(area),
        });
        lines.set(first, crossings);
      }
    }
  }
  return lines;
}

/** The triangles are in the cube from −0.5 to 0.5. */
export function solidCellsOf(triangles: readonly Triangle[]): SolidCells {
  const cuts = [0, 1, 2].map((axis) => cutsAlong(axis, triangles));
  const [nx, ny, nz] = cuts.map(({ length }) => length - 1);
  const cells = { cuts, strides: [1, nx, nx * ny], solid: new Uint8Array(nx * ny * nz) };
  const crossings = [0, 1, 2].map((axis) => crossingsAlong(axis, triangles, cells));
  const votes = new Uint8Array(cells.solid.length);
  crossings.forEach((lines, axis) => {
    const centres = centresOf(cuts[axis]);
    for (const [first, line] of lines) {
      centres.forEach((centre, i) => {
        const sides = [0, 0];
        for (const { at, sign } of line) sides[Number(at > centre)] += sign;
        votes[first + i * cells.strides[axis]] += sides.filter((winding) => winding !== 0).length;
      });
    }
  });
  votes.forEach((count, cell) => (cells.solid[cell] = Number(count >= SIDES_AGREEING)));
  // A sheet, or a board thinner than a cell, has nothing inside it, and takes the cells that it crosses.
  crossings.forEach((lines, axis) => {
    const stride = cells.strides[axis];
    const last = cuts[axis].length - 2;
    for (const [first, line] of lines) {
      for (const { at } of line) {
        const i = Math.min(
          last,
          cuts[axis].findLastIndex((cut, k) => k === 0 || cut <= at),
        );
        const around = [Math.max(0, i - 1), i, Math.min(last, i + 1)];
        if (around.every((k) => votes[first + k * stride] < SIDES_AGREEING))
          cells.solid[first + i * stride] = 1;
      }
    }
  });
  return cells;
}
