import { drawBeams, drawDeck, drawFloor, drawPosts, type Grid } from './frame';
import {
  BEAM,
  BOARD,
  coverAlong,
  ROOF,
  STOREY_HEIGHT,
  TIMBER,
  TRIM,
  type HousePlan,
} from './housePlan';
import {
  around,
  divide,
  extentOf,
  spansBetween,
  type Sketch,
  type Span,
  type Style,
} from './sketch';

// Metres.
const PORCH_DEPTH = 2;
const RAIL_HEIGHTS: Span = [0.88, 0.95];
export const NEWEL = 0.14;
const BALUSTER = 0.06;
const BALUSTER_SPACING = 0.42;

export const RAILING: Style = { ...TRIM, label: 'Railing', kind: 'railing' };

/** Along the sketch's X axis, standing on its Y = 0. */
export function drawRailing(sketch: Sketch, x: Span): void {
  sketch.add(RAILING, x, RAIL_HEIGHTS, around(0, 0.1));
  for (const mark of divide(x, Math.round(extentOf(x) / BALUSTER_SPACING)).slice(1, -1)) {
    const style = { ...RAILING, label: 'Baluster' };
    sketch.add(style, around(mark, BALUSTER), [0, RAIL_HEIGHTS[0]], around(0, BALUSTER));
  }
}

function drawBalcony(sketch: Sketch, plan: HousePlan, grid: Grid): void {
  const [row] = grid.rows;
  drawFloor(sketch, grid, STOREY_HEIGHT);
  const front = sketch.within([0, STOREY_HEIGHT, row], [0, 0, 0]);
  for (const x of plan.columns) {
    front.add({ ...RAILING, label: 'Newel' }, around(x, NEWEL), [0, 1.1], around(0, NEWEL));
  }
  for (const [from, to] of spansBetween(plan.columns)) {
    drawRailing(front, [from + NEWEL / 2, to - NEWEL / 2]);
  }
  for (const x of around(0, plan.width - TIMBER)) {
    const end = sketch.within([x, STOREY_HEIGHT, 0], [0, -90, 0]);
    drawRailing(end, [plan.depth / 2, row - NEWEL / 2]);
  }
}

function drawAwning(sketch: Sketch, plan: HousePlan): void {
  const z: Span = [plan.depth / 2, plan.depth / 2 + PORCH_DEPTH + 0.2];
  for (const x of coverAlong(plan.columns, around(0, plan.width))) {
    sketch.add({ ...ROOF, label: 'Awning' }, x, [STOREY_HEIGHT, STOREY_HEIGHT + BOARD], z);
  }
}

/** One more row of posts before the front, which carries a balcony or else an awning. */
export function drawPorch(sketch: Sketch, plan: HousePlan): void {
  if (!plan.porch && !plan.balcony) return;
  const edge = plan.depth / 2 + PORCH_DEPTH;
  const grid: Grid = {
    columns: plan.columns,
    rows: [edge - TIMBER / 2],
    depthBays: [[plan.depth / 2, edge - TIMBER]],
  };
  drawPosts(sketch, grid, { ...BEAM, label: 'Porch post', kind: 'post' }, 0);
  drawBeams(sketch, grid, STOREY_HEIGHT);
  if (plan.porch) drawDeck(sketch, grid);
  if (plan.balcony) drawBalcony(sketch, plan, grid);
  else drawAwning(sketch, plan);
}
