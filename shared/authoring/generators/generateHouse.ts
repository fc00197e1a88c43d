import type { z } from 'zod';
import type { Draft } from '../../project/edit';
import type { IdSource } from '../../project/ids';
import { addAsBuilding } from './addSketch';
import { drawFrame } from './frame';
import { houseOptionsSchema } from './houseOptions';
import { planHouse, type HousePlan } from './housePlan';
import { drawPorch } from './porch';
import { drawRoof } from './roof';
import { checkedOptions, materialNamed, sketchOn } from './site';
import type { Sketch } from './sketch';
import { drawWalls } from './walls';

function sketchHouse(plan: HousePlan): Sketch {
  const sketch = sketchOn(plan);
  for (const draw of [drawFrame, drawWalls, drawRoof, drawPorch]) draw(sketch, plan);
  return sketch;
}

/** Adds a new building of ordinary, linked parts, and gives its id. Throws on unusable options. */
export function generateHouse(
  draft: Draft,
  given: z.input<typeof houseOptionsSchema>,
  newId: IdSource,
): string {
  const options = checkedOptions('house', houseOptionsSchema, given);
  const plan = planHouse(options, materialNamed(draft.project, options.material));
  return addAsBuilding(draft, sketchHouse(plan), 'House', newId);
}
