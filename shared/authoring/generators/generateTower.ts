import { z } from 'zod';
import type { Draft } from '../../project/edit';
import type { IdSource } from '../../project/ids';
import { described } from '../../project/schema/fields';
import { addAsBuilding } from './addSketch';
import { ROOF } from './housePlan';
import { checkedOptions, sketchOn } from './site';
import { around, type Style } from './sketch';
import { drawTrestle, gridOver, trestleOptionsSchema } from './trestle';

/** Metres. */
const BAY = 3.5;
const TANK_HEIGHT = 2.4;
const LID = 0.1;
/** A tank is mostly air and water, so its mass is given and not taken from its volume. */
const TANK: Style = {
  label: 'Tank',
  kind: 'floor',
  shape: 'cylinder',
  color: '#8a5f38',
  health: 150,
  mass: 2500,
  contents: { liquid: 'water', litres: 2000 },
};

const side = z.number().min(2).max(12).default(3.5);

export const towerOptionsSchema = trestleOptionsSchema.extend({
  width: described(side, { title: 'Width', description: 'Of the deck.', unit: 'm', step: 0.5 }),
  depth: described(side, { title: 'Depth', description: 'Of the deck.', unit: 'm', step: 0.5 }),
  tank: described(z.boolean().default(true), {
    title: 'Water tank',
    description: 'A full tank on the deck, which spills when it breaks.',
  }),
});

/** Adds a tower of ordinary, linked parts, and gives its id. Throws on unusable options. */
export function generateTower(
  draft: Draft,
  given: z.input<typeof towerOptionsSchema>,
  newId: IdSource,
): string {
  const options = checkedOptions('tower', towerOptionsSchema, given);
  const { width, depth, height } = options;
  const sketch = sketchOn(options);
  drawTrestle(sketch, gridOver(width, depth, BAY), height, true);
  if (options.tank) {
    const across = Math.min(width, depth);
    const brim = height + TANK_HEIGHT;
    sketch.add(TANK, around(0, across), [height, brim], around(0, across));
    sketch.add(
      { ...ROOF, label: 'Lid', shape: 'cylinder' },
      around(0, across + 2 * LID),
      [brim, brim + LID],
      around(0, across + 2 * LID),
    );
  }
  return addAsBuilding(draft, sketch, 'Tower', newId);
}
