import { dot, type Vec3 } from '../../geometry/vec3';
import { cellsIn, centresOf, extentOf, wholeOf, type Region, type SolidCells } from './cellGrid';
import { blockedOpening, passagesIn } from './openings';

/** Following hollows stops at this many. Only openings are worth more. */
const MOST_REGIONS = 20;
/** Shares of the whole: a hollow is filled in unless it has this volume, or goes right through and has this area. */
const LEAST_HOLLOW = 0.012;
const LEAST_HOLE = 0.004;
/** A region with this share of its cells solid may be fitted as a box, corners and all. */
const NEARLY_FULL = 0.8;

/** Toward a cube's faces, edges and corners. Bounds along these stand in for a convex hull. */
const DIRECTIONS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((z): Vec3 => [x, y, z])))
  .filter((direction) => direction.some(Boolean));

/** Empty cells that a region's hull would fill. */
interface Gap {
  readonly box: Region;
  readonly worth: number;
}

interface Judged {
  readonly region: Region;
  hollow: Gap | null;
  opening: Gap | null;
}

/** The least region that has the same solid cells; null if there are none. */
function tightened(cells: SolidCells, region: Region): Region | null {
  const [from, to] = [[...region.to], [...region.from]];
  for (const [cell, place] of cellsIn(cells, region)) {
    if (!cells.solid[cell]) continue;
    place.forEach(
      (at, axis) =>
        ([from[axis], to[axis]] = [Math.min(from[axis], at), Math.max(to[axis], at + 1)]),
    );
  }
  return from[0] < to[0] ? { from, to } : null;
}

/** 1 for each empty cell that the region's convex hull would fill. */
function hollowCells(cells: SolidCells, region: Region): Uint8Array {
  const centres = cells.cuts.map(centresOf);
  const extents = [0, 1, 2].map((axis) => extentOf(cells, region, axis));
  const pointAt = ([x, y, z]: Vec3): Vec3 => [
    centres[0][x] / extents[0],
    centres[1][y] / extents[1],
    centres[2][z] / extents[2],
  ];
  const reaches = DIRECTIONS.map(() => -Infinity);
  for (const [cell, place] of cellsIn(cells, region)) {
    if (!cells.solid[cell]) continue;
    const point = pointAt(place);
    DIRECTIONS.forEach(
      (direction, i) => (reaches[i] = Math.max(reaches[i], dot(point, direction))),
    );
  }
  const hollow = new Uint8Array(cells.solid.length);
  for (const [cell, place] of cellsIn(cells, region)) {
    if (cells.solid[cell]) continue;
    const point = pointAt(place);
    hollow[cell] = Number(
      DIRECTIONS.every((direction, i) => dot(point, direction) <= reaches[i] + 1e-9),
    );
  }
  return hollow;
}

/** The hollow box that matters most, with how many times it is worth keeping open. */
function worstHollow(cells: SolidCells, region: Region, hollow: Uint8Array): Gap {
  const { from, to } = region;
  const [, ny, nz] = cells.strides;
  let worst = { box: region, worth: 0 };
  const consider = (box: Region): void => {
    const extents = [0, 1, 2].map((axis) => extentOf(cells, box, axis));
    const volume = extents[0] * extents[1] * extents[2];
    let worth = volume / LEAST_HOLLOW;
    for (let axis = 0; axis < 3; axis++) {
      const isThrough = box.from[axis] === from[axis] && box.to[axis] === to[axis];
      const isInside = [1, 2].every((step) => {
        const across = (axis + step) % 3;
        return box.from[across] > from[across] && box.to[across] < to[across];
      });
      if (isThrough && isInside) worth = Math.max(worth, volume / extents[axis] / LEAST_HOLE);
    }
    if (worth > worst.worth) worst = { box, worth };
  };
  // For each slab along X, the largest rectangles of cells that are hollow all through it.
  for (let x0 = from[0]; x0 < to[0]; x0++) {
    const clear = new Uint8Array(hollow.length).fill(1);
    for (let x = x0, any = true; x < to[0] && any; x++) {
      any = false;
      const heights = new Array<number>(to[1]).fill(0);
      for (let z = from[2]; z < to[2]; z++) {
        for (let y = from[1]; y < to[1]; y++) {
          const row = y * ny + z * nz;
          clear[row] &= hollow[row + x];
          heights[y] = clear[row] ? heights[y] + 1 : 0;
        }
        for (let y = from[1]; y < to[1]; y++) {
          if (heights[y] === 0 || heights[y] === heights[y - 1]) continue;
          any = true;
          let [y0, y1] = [y, y + 1];
          while (heights[y0 - 1] >= heights[y]) y0--;
          while (heights[y1] >= heights[y]) y1++;
          consider({ from: [x0, y0, z + 1 - heights[y]], to: [x + 1, y1, z + 1] });
        }
      }
    }
  }
  return worst;
}

/** What lies round a box, as slabs. The one with most in it is cut off first, so that it stays whole. */
function around(cells: SolidCells, region: Region, box: Region): Region[] {
  const slabs: Region[] = [];
  for (let rest = region; ;) {
    const whole = rest;
    const choices = [0, 1, 2].flatMap((axis) => [
      {
        slab: { ...whole, to: whole.to.with(axis, box.from[axis]) },
        rest: { ...whole, from: whole.from.with(axis, box.from[axis]) },
      },
      {
        slab: { ...whole, from: whole.from.with(axis, box.to[axis]) },
        rest: { ...whole, to: whole.to.with(axis, box.to[axis]) },
      },
    ]);
    const filled = choices.flatMap((choice) => {
      const inside = [...cellsIn(cells, choice.slab)];
      const solid = inside.filter(([cell]) => cells.solid[cell]).length;
      return solid > 0 ? { ...choice, fullness: solid / inside.length } : [];
    });
    if (filled.length === 0) return slabs.flatMap((slab) => tightened(cells, slab) ?? []);
    const fullest = filled.reduce((a, b) => (b.fullness > a.fullness ? b : a));
    slabs.push(fullest.slab);
    rest = fullest.rest;
  }
}

function judge(cells: SolidCells, passages: Int8Array, region: Region): Judged {
  const inside = [...cellsIn(cells, region)];
  const solid = inside.filter(([cell]) => cells.solid[cell]).length;
  if (solid === inside.length) return { region, hollow: null, opening: null };
  const covered = hollowCells(cells, region);
  const hollow = worstHollow(cells, region, covered);
  const isCovered = (cell: number): boolean =>
    covered[cell] === 1 || solid > NEARLY_FULL * inside.length;
  return {
    region,
    hollow: hollow.worth >= 1 ? hollow : null,
    opening: blockedOpening(cells, passages, region, isCovered),
  };
}

/**
 * Divides the solid cells into at most `most` regions that are each nearly convex, by cutting round
 * the worst hollow in turn, and then round each opening. `isBlocked` if one had to stay filled.
 */
export function convexRegionsOf(
  cells: SolidCells,
  most: number,
): { regions: Region[]; isBlocked: boolean } {
  const passages = passagesIn(cells);
  const whole = tightened(cells, wholeOf(cells));
  const all = whole ? [judge(cells, passages, whole)] : [];
  let isBlocked = false;
  for (;;) {
    const kind = all.some(({ hollow }) => hollow) ? 'hollow' : 'opening';
    const worst = all.toSorted((a, b) => (b[kind]?.worth ?? 0) - (a[kind]?.worth ?? 0)).at(0);
    const gap = worst?.[kind];
    if (!gap) return { regions: all.map(({ region }) => region), isBlocked };
    const slabs = around(cells, worst.region, gap.box);
    if (all.length - 1 + slabs.length <= (kind === 'hollow' ? Math.min(MOST_REGIONS, most) : most))
      all.splice(all.indexOf(worst), 1, ...slabs.map((slab) => judge(cells, passages, slab)));
    else {
      worst[kind] = null;
      isBlocked ||= kind === 'opening';
    }
  }
}
