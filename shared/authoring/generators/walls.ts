import {
  baysBetween,
  DECK_HEIGHT,
  STOREY_HEIGHT,
  TIMBER,
  TRIM,
  type HousePlan,
  type Styles,
} from './housePlan';
import { around, extentOf, middleOf, type Sketch, type Span, type Style } from './sketch';

interface Opening {
  readonly style: Style;
  readonly width: number;
  /** Above the floor. */
  readonly heights: Span;
  readonly thickness: number;
}

export const DOOR: Opening = {
  style: { label: 'Door', kind: 'door', health: 60, color: '#5d3a22' },
  width: 1.2,
  heights: [0, 2.2],
  thickness: 0.05,
};
export const WINDOW: Opening = {
  style: { label: 'Window', kind: 'window', material: 'glass' },
  width: 1.1,
  heights: [0.8, 2.2],
  thickness: 0.02,
};

// Metres.
/** How far a wall is set back from the faces of its posts. */
export const WALL_RECESS = 0.03;
const NARROWEST_PIER = 0.25;
const CASING = 0.1;
/** The four panels round an opening together cost what one whole wall does. */
const PANEL_COST = 1;

/** One bay of one storey, in a frame whose Z = 0 is the outer face of the wall. */
interface WallBay {
  readonly sketch: Sketch;
  readonly x: Span;
  readonly y: Span;
}

function drawCasing(sketch: Sketch, x: Span, y: Span, hasLedge: boolean): void {
  const across: Span = [x[0] - 1.5 * CASING, x[1] + 1.5 * CASING];
  sketch.add(TRIM, [x[0] - CASING, x[0]], y, [0, 0.03]);
  sketch.add(TRIM, [x[1], x[1] + CASING], y, [0, 0.03]);
  sketch.add(TRIM, across, [y[1], y[1] + 1.5 * CASING], [0, 0.07]);
  if (hasLedge) sketch.add(TRIM, across, [y[0] - 0.07, y[0]], [0, 0.1]);
}

function drawPiercedWall({ sketch, x, y }: WallBay, plan: Styles, opening: Opening): void {
  const z: Span = [-plan.wallThickness, 0];
  const panel = { ...plan.wall, integrityCost: PANEL_COST };
  const holeX = around(middleOf(x), Math.min(opening.width, extentOf(x) - 2 * NARROWEST_PIER));
  const holeY: Span = [y[0] + opening.heights[0], y[0] + opening.heights[1]];
  const hasApron = opening.heights[0] > 0;
  sketch.add(panel, [x[0], holeX[0]], y, z);
  sketch.add(panel, [holeX[1], x[1]], y, z);
  sketch.add(panel, holeX, [holeY[1], y[1]], z);
  if (hasApron) sketch.add(panel, holeX, [y[0], holeY[0]], z);
  sketch.add(opening.style, holeX, holeY, around(middleOf(z), opening.thickness));
  drawCasing(sketch, holeX, holeY, hasApron);
}

/** One bay of one storey. The sketch's Z = 0 is the wall's outer face. */
export function drawWall(
  sketch: Sketch,
  styles: Styles,
  x: Span,
  storey: number,
  opening: Opening | null,
): void {
  const floor = storey === 0 ? DECK_HEIGHT : storey * STOREY_HEIGHT;
  const y: Span = [floor, (storey + 1) * STOREY_HEIGHT - TIMBER];
  if (opening) drawPiercedWall({ sketch, x, y }, styles, opening);
  else sketch.add(styles.wall, x, y, [-styles.wallThickness, 0]);
}

function frontOpening(plan: HousePlan, storey: number, bay: number): Opening {
  const isMiddle = bay === Math.floor((plan.columns.length - 1) / 2);
  return isMiddle && (storey === 0 || (storey === 1 && plan.balcony)) ? DOOR : WINDOW;
}

/** Every bay of the front has a door or a window; elsewhere, every other bay has a window. */
export function drawWalls(house: Sketch, plan: HousePlan): void {
  for (const yaw of [0, 90, 180, 270]) {
    const [lines, across] = yaw % 180 === 0 ? [plan.columns, plan.depth] : [plan.rows, plan.width];
    const turned = house.within([0, 0, 0], [0, yaw, 0]);
    const sketch = turned.within([0, 0, across / 2 - WALL_RECESS], [0, 0, 0]);
    for (let storey = 0; storey < plan.storeys; storey++) {
      baysBetween(lines).forEach((x, bay) => {
        const onSide = bay % 2 === 0 ? WINDOW : null;
        drawWall(sketch, plan, x, storey, yaw === 0 ? frontOpening(plan, storey, bay) : onSide);
      });
    }
  }
}
