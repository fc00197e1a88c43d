import {
  baysBetween,
  BEAM,
  BOARD,
  DECK_HEIGHT,
  STOREY_HEIGHT,
  TIMBER,
  type HousePlan,
} from './housePlan';
import { around, type Sketch, type Span, type Style } from './sketch';

const FLOOR: Style = { label: 'Floor', kind: 'floor' };
/** What lies on the ground carries nothing, so losing it costs the building nothing. */
const ON_THE_GROUND = { grounded: true, integrityCost: 0 };

/** Part of a grid of posts: the rows that have them, and the bays in depth that go with those. */
export interface Grid {
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  readonly depthBays: readonly Span[];
}

export function drawPosts(sketch: Sketch, grid: Grid, style: Style, storey: number): void {
  const y: Span = [storey * STOREY_HEIGHT, (storey + 1) * STOREY_HEIGHT];
  for (const z of grid.rows) {
    for (const x of grid.columns) {
      sketch.add({ ...style, grounded: storey === 0 }, around(x, TIMBER), y, around(z, TIMBER));
    }
  }
}

function drawMembers(sketch: Sketch, grid: Grid, style: Style, y: Span): void {
  for (const z of grid.rows) {
    for (const bay of baysBetween(grid.columns)) sketch.add(style, bay, y, around(z, TIMBER));
  }
  for (const x of grid.columns) {
    const towardFront = sketch.within([x, 0, 0], [0, -90, 0]);
    for (const bay of grid.depthBays) towardFront.add(style, bay, y, around(0, TIMBER));
  }
}

/** Beams butt against the tops of their posts, so each has the lower support that the cascade asks for. */
export function drawBeams(sketch: Sketch, grid: Grid, top: number): void {
  drawMembers(sketch, grid, BEAM, [top - TIMBER, top]);
}

function drawBoards(sketch: Sketch, grid: Grid, style: Style, y: Span): void {
  for (const z of grid.depthBays) {
    for (const x of baysBetween(grid.columns)) sketch.add(style, x, y, z);
  }
}

/** Let in between the beams, flush with their tops. */
export function drawFloor(sketch: Sketch, grid: Grid, top: number): void {
  drawBoards(sketch, grid, FLOOR, [top - BOARD, top]);
}

export function drawSills(sketch: Sketch, grid: Grid): void {
  drawMembers(sketch, grid, { ...BEAM, ...ON_THE_GROUND, label: 'Sill' }, [0, DECK_HEIGHT]);
}

export function drawDeckBoards(sketch: Sketch, grid: Grid): void {
  drawBoards(sketch, grid, { ...FLOOR, ...ON_THE_GROUND, label: 'Deck' }, [0, DECK_HEIGHT]);
}

export function drawDeck(sketch: Sketch, grid: Grid): void {
  drawSills(sketch, grid);
  drawDeckBoards(sketch, grid);
}

export function drawFrame(sketch: Sketch, plan: HousePlan): void {
  const grid = { columns: plan.columns, rows: plan.rows, depthBays: baysBetween(plan.rows) };
  drawDeck(sketch, grid);
  for (let storey = 0; storey < plan.storeys; storey++) {
    drawPosts(sketch, grid, plan.post, storey);
    drawBeams(sketch, grid, (storey + 1) * STOREY_HEIGHT);
    if (storey > 0) drawFloor(sketch, grid, storey * STOREY_HEIGHT);
  }
}
