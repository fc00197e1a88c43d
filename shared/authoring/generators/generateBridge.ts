import { z } from 'zod';
import type { Draft } from '../../project/edit';
import type { IdSource } from '../../project/ids';
import { described } from '../../project/schema/fields';
import { addAsBuilding } from './addSketch';
import { TRIM } from './housePlan';
import { checkedOptions, sketchOn } from './site';
import { around, spansBetween, type Style } from './sketch';
import { drawTrestle, gridOver, trestleOptionsSchema } from './trestle';

/** Metres. */
/** From the highest bank up to the deck, which leaves room for the beams. */
const BANK_CLEARANCE = 0.4;
const RAIL = { height: 0.95, side: 0.08 };
const RAILING: Style = { ...TRIM, label: 'Railing', kind: 'railing' };

export const bridgeOptionsSchema = trestleOptionsSchema.extend({
  width: described(z.number().min(3).max(40).default(18), {
    title: 'Length',
    description: 'From end to end.',
    unit: 'm',
    step: 0.5,
  }),
  depth: described(z.number().min(1.5).max(12).default(3), {
    title: 'Width',
    description: 'Across the deck.',
    unit: 'm',
    step: 0.5,
  }),
  bayWidth: described(z.number().min(2).max(8).default(3), {
    title: 'Span',
    description: 'The distance between supports, adjusted so that whole spans fill the length.',
    unit: 'm',
    step: 0.25,
  }),
  railings: described(z.boolean().default(true), {
    title: 'Railings',
    description: 'Along both edges of the deck.',
  }),
});

/** Adds a trestle bridge of ordinary, linked parts, and gives its id. Throws on unusable options. */
export function generateBridge(
  draft: Draft,
  given: z.input<typeof bridgeOptionsSchema>,
  newId: IdSource,
): string {
  const options = checkedOptions('bridge', bridgeOptionsSchema, given);
  const { width, depth, height, bayWidth } = options;
  const sketch = sketchOn(options);
  const grid = gridOver(width, depth, bayWidth);
  drawTrestle(sketch, grid, height, false);
  const top = height + RAIL.height;
  for (const z of options.railings ? [grid.rows[0], grid.rows[grid.rows.length - 1]] : []) {
    for (const x of grid.columns)
      sketch.add(RAILING, around(x, RAIL.side), [height, top], around(z, RAIL.side));
    for (const span of spansBetween(grid.columns))
      sketch.add(RAILING, span, [top, top + RAIL.side], around(z, RAIL.side));
  }
  return addAsBuilding(draft, sketch, 'Bridge', newId, height - BANK_CLEARANCE);
}
