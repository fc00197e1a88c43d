import type { Triangle } from '../../geometry/triangleMesh';
import { cellsIn, centresOf, wholeOf, type SolidCells } from './cellGrid';
import { acrossOf } from './holes';

/** A cell is inside the mesh if it looks so from this many of the six sides, so an open underside does no harm. */
const SIDES_AGREEING = 4;
/** Lines pass this far off the cells' centres, to miss the diagonals of square faces. */
const OFF_CENTRE = [1.3e-5, 3.1e-5];

type Crossings = Map<number, { at: number; sign: number }[]>;

/** Where each line of cells along an axis crosses a triangle, by the line's first cell. `sign` is 1 on the way in. */
function crossingsAlong(
  axis: number,
  triangles: readonly Triangle[],
  { cuts, strides }: SolidCells,
): Crossings {
  const [u, v] = acrossOf(axis);
  const [us, vs] = [u, v].map((across, i) =>
    centresOf(cuts[across]).map((at) => at + OFF_CENTRE[i]),
  );
  const lines: Crossings = new Map();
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

/** 1 for each cell that is inside the mesh. */
function enclosed(cells: SolidCells, crossings: readonly Crossings[]): Uint8Array {
  const { cuts } = cells;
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
  return votes.map((count) => Number(count >= SIDES_AGREEING));
}

/** The cells that are inside the mesh, and the m² over which no triangle closes them off. */
export function insideOf(
  triangles: readonly Triangle[],
  grid: SolidCells,
): { cells: SolidCells; mouths: { below: number; elsewhere: number } } {
  const crossings = [0, 1, 2].map((axis) => crossingsAlong(axis, triangles, grid));
  const [{ cuts, strides, size }, solid] = [grid, enclosed(grid, crossings)];
  const centres = cuts.map(centresOf);
  const mouths = { below: 0, elsewhere: 0 };
  for (const [cell, place] of cellsIn(grid, wholeOf(grid))) {
    for (let axis = 0; axis < 3 && solid[cell]; axis++) {
      for (const step of [-1, 1]) {
        const [here, there] = [place[axis], place[axis] + step];
        const isInGrid = there in centres[axis];
        if (isInGrid && solid[cell + step * strides[axis]]) continue;
        const ends = [centres[axis][here], isInGrid ? centres[axis][there] : step];
        const line = crossings[axis].get(cell - here * strides[axis]) ?? [];
        if (line.some(({ at }) => (at - ends[0]) * (at - ends[1]) <= 0)) continue;
        mouths[axis === 1 && step < 0 ? 'below' : 'elsewhere'] += acrossOf(axis).reduce(
          (area, i) => area * (cuts[i][place[i] + 1] - cuts[i][place[i]]) * size[i],
          1,
        );
      }
    }
  }
  return { cells: { ...grid, solid }, mouths };
}

/** The triangles are in the cube from −0.5 to 0.5. */
export function solidCellsOf(triangles: readonly Triangle[], grid: SolidCells): SolidCells {
  const crossings = [0, 1, 2].map((axis) => crossingsAlong(axis, triangles, grid));
  const [{ cuts }, inside] = [grid, enclosed(grid, crossings)];
  const cells = { ...grid, solid: inside.slice() };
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
        if (around.every((k) => !inside[first + k * stride])) cells.solid[first + i * stride] = 1;
      }
    }
  });
  return cells;
}
