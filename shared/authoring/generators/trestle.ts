import { z } from 'zod';
import { described } from '../../project/schema/fields';
import { drawBeams, drawFloor, type Grid } from './frame';
import { houseOptionsSchema } from './houseOptions';
import { baysBetween, BEAM, TIMBER } from './housePlan';
import { around, divide, spansBetween, type Sketch, type Span } from './sketch';

/** Metres. Taller work is stacked in tiers of about this height. */
const TIER_HEIGHT = 3;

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
    drawBeams(sketch, tied || tier === tiers.at(-1) ? grid : { ...grid, rows: [] }, tier[1]);
  }
  drawFloor(sketch, grid, height);
}
