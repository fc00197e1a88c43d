import { atan2Degrees } from '../../geometry/exactMath';
import { BOARD, coverAlong, ROOF, TRIM, type HousePlan } from './housePlan';
import { around, divide, spansBetween, type Sketch, type Span } from './sketch';

// Metres.
export const OVERHANG = 0.25;
const PARAPET_THICKNESS = 0.08;
const TALLEST_GABLE = 3;
/** A gable juts this far past the wall, so that the boards clear the edge of the beams under it. */
const GABLE_FOOT = 0.12;
/** Where a false front steps, as shares of its width, and how high each step stands. */
const STEP_MARKS = [-0.5, -0.37, -0.24, 0.24, 0.37, 0.5];
const STEP_HEIGHTS = [0.7, 1.2, 1.8, 1.2, 0.7];

/** From the back overhang to the front, which stops short of whatever is built there. */
function roofDepth({ depth, roof, porch, storeys }: HousePlan): Span {
  const back = -depth / 2 - OVERHANG;
  if (roof === 'false front') return [back, depth / 2 - PARAPET_THICKNESS];
  return [back, depth / 2 + (porch && storeys === 1 ? 0 : OVERHANG)];
}

function drawFlatRoof(sketch: Sketch, plan: HousePlan): void {
  const overhang = plan.roof === 'flat' ? OVERHANG : 0;
  for (const z of coverAlong(plan.rows, roofDepth(plan))) {
    for (const x of coverAlong(plan.columns, around(0, plan.width + 2 * overhang))) {
      sketch.add(ROOF, x, [plan.eaves, plan.eaves + BOARD], z);
    }
  }
}

export function drawFalseFront(
  house: Sketch,
  plan: Pick<HousePlan, 'wall' | 'eaves' | 'width' | 'depth'>,
): void {
  const sketch = house.within([0, plan.eaves, plan.depth / 2], [0, 0, 0]);
  const parapet = { ...plan.wall, label: 'False front', integrityCost: 1 };
  const cornice = { ...TRIM, label: 'Cornice' };
  spansBetween(STEP_MARKS.map((share) => share * plan.width)).forEach((x, step) => {
    const top = STEP_HEIGHTS[step];
    // A cornice juts out only over a lower neighbour.
    const jut = (neighbour: number): number => ((STEP_HEIGHTS[neighbour] ?? 0) < top ? 0.12 : 0);
    const capX: Span = [x[0] - jut(step - 1), x[1] + jut(step + 1)];
    sketch.add(parapet, x, [0, top], [-PARAPET_THICKNESS, 0]);
    sketch.add(cornice, x, [top - 0.16, top], [0, 0.08]);
    sketch.add(cornice, capX, [top, top + 0.09], [-PARAPET_THICKNESS - 0.04, 0.22]);
  });
}

/** A gable stands on every row of beams, and the boards lie on the gables. */
function drawGableRoof(house: Sketch, plan: HousePlan): void {
  const run = plan.width / 2 + GABLE_FOOT;
  const rise = Math.min(run * 0.55, TALLEST_GABLE);
  const slopeLength = Math.sqrt(run * run + rise * rise) + OVERHANG;
  const courses = spansBetween(divide([0, slopeLength], Math.ceil(slopeLength / plan.bayWidth)));
  const gable = { ...plan.wall, label: 'Gable', shape: 'wedge' } as const;
  for (const side of [1, -1]) {
    const half = house.within([0, plan.eaves, 0], [0, side === 1 ? 0 : 180, 0]);
    for (const z of plan.rows) half.add(gable, [0, run], [0, rise], around(side * z, 0.1));
    const slope = half.within([0, rise, 0], [0, 0, -atan2Degrees(rise, run)]);
    for (const [back, front] of coverAlong(plan.rows, roofDepth(plan))) {
      const z: Span = side === 1 ? [back, front] : [-front, -back];
      for (const x of courses) slope.add(ROOF, x, [0, BOARD], z);
    }
  }
}

export function drawRoof(sketch: Sketch, plan: HousePlan): void {
  if (plan.roof === 'gable') drawGableRoof(sketch, plan);
  else drawFlatRoof(sketch, plan);
  if (plan.roof === 'false front') drawFalseFront(sketch, plan);
}
