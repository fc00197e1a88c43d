import { z } from 'zod';
import { atan2Degrees } from '../../geometry/exactMath';
import { described } from '../../project/schema/fields';
import { drawBeams, drawFloor, type Grid } from './frame';
import { houseOptionsSchema } from './houseOptions';
import { baysBetween, BEAM, BOARD, TIMBER } from './housePlan';
import {
  around,
  divide,
  extentOf,
  middleOf,
  spansBetween,
  type Sketch,
  type Span,
  type Style,
} from './sketch';

/** Metres. Taller work is stacked in tiers of about this height. */
const TIER_HEIGHT = 3;
const BRACE_WIDTH = 0.14;
/** Only for the look: a fitting, which holds nothing up. */
const BRACE: Style = { label: 'Brace', kind: 'trim', health: 40, color: '#93704a' };

export const trestleOptionsSchema = houseOptionsSchema.pick({ centre: true, facing: true }).extend({
  height: described(z.number().min(1).max(30).default(6), {
    title: 'Height',
    description: 'From the ground to the deck.',
    unit: 'm',
    step: 0.5,
  }),
});

/** Posts about `bay` apart that fill a footprint. */
export function gridOver(width: number, depth: number, bay: number): Grid {
  const lines = (side: number): number[] =>
    divide(around(0, side - TIMBER), Math.max(1, Math.round((side - TIMBER) / bay)));
  return { columns: lines(width), rows: lines(depth), depthBays: baysBetween(lines(depth)) };
}

/** A board across one bay of one tier, on the face of the posts at the frame's Z = 0. */
function drawBrace(face: Sketch, bay: Span, tier: Span): void {
  const run = extentOf(bay);
  const clear: Span = [tier[0] + BRACE_WIDTH, tier[1] - TIMBER - BRACE_WIDTH];
  const rise = extentOf(clear);
  const length = Math.sqrt(run * run + rise * rise);
  face
    .within([middleOf(bay), middleOf(clear), 0], [0, 0, atan2Degrees(rise, run)])
    .add(BRACE, around(0, length), around(0, BRACE_WIDTH), [TIMBER / 2, TIMBER / 2 + BOARD]);
}

/** A brace on each face of a line of posts, so that the two cross. */
function drawCrossBraces(line: Sketch, posts: readonly number[], tier: Span): void {
  for (const yaw of [0, 180]) {
    const face = line.within([0, 0, 0], [0, yaw, 0]);
    for (const bay of spansBetween(posts)) drawBrace(face, bay, tier);
  }
}

/** Tiers of posts tied by beams, with a deck on top. Below the deck, `tied` chooses whether bents are tied to each other. */
export function drawTrestle(sketch: Sketch, grid: Grid, height: number, tied: boolean): void {
  const tiers: Span[] = spansBetween(
    divide([0, height], Math.max(1, Math.round(height / TIER_HEIGHT))),
  );
  for (const tier of tiers) {
    for (const x of grid.columns) {
      for (const z of grid.rows) {
        sketch.add(
          { ...BEAM, label: 'Post', kind: 'post', grounded: tier === tiers[0] },
          around(x, TIMBER),
          tier,
          around(z, TIMBER),
        );
      }
    }
    for (const x of grid.columns) {
      drawCrossBraces(sketch.within([x, 0, 0], [0, 90, 0]), grid.rows, tier);
    }
    for (const yaw of tied ? [0, 180] : []) {
      const side = sketch.within([0, 0, 0], [0, yaw, 0]).within([0, 0, -grid.rows[0]], [0, 0, 0]);
      for (const bay of spansBetween(grid.columns)) drawBrace(side, bay, tier);
    }
    drawBeams(sketch, tied || tier === tiers.at(-1) ? grid : { ...grid, rows: [] }, tier[1]);
  }
  drawFloor(sketch, grid, height);
}
