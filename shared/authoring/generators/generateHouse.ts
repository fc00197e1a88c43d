import type { z } from 'zod';
import { fromEuler } from '../../geometry/quat';
import { integrityCostOf } from '../../project/derived';
import type { Draft } from '../../project/edit';
import type { IdSource } from '../../project/ids';
import { LIMITS } from '../../project/limits';
import { addBuilding } from '../edits/buildings';
import { addSketch } from './addSketch';
import { drawFrame } from './frame';
import { FACINGS, houseOptionsSchema, type HouseOptions } from './houseOptions';
import { planHouse, type HousePlan } from './housePlan';
import { drawPorch } from './porch';
import { drawRoof } from './roof';
import { Sketch } from './sketch';
import { suitableTotalHealth } from './totalHealth';
import { drawWalls } from './walls';

function checkedOptions(given: unknown): HouseOptions {
  const { data, error } = houseOptionsSchema.safeParse(given);
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw new RangeError(`The house's ${String(path[0] ?? 'options')} cannot be used. ${message}.`);
}

function sketchHouse(plan: HousePlan): Sketch {
  const sketch = new Sketch({
    position: [plan.centre[0], 0, plan.centre[1]],
    rotation: fromEuler([0, 90 * FACINGS.indexOf(plan.facing), 0]),
  });
  for (const draw of [drawFrame, drawWalls, drawRoof, drawPorch]) draw(sketch, plan);
  return sketch;
}

/** Adds a new building of ordinary, linked parts, and gives its id. Throws on unusable options. */
export function generateHouse(
  draft: Draft,
  given: z.input<typeof houseOptionsSchema>,
  newId: IdSource,
): string {
  const options = checkedOptions(given);
  const material = draft.project.materials.get(options.material);
  if (!material) throw new RangeError(`There is no material called "${options.material}".`);
  const sketch = sketchHouse(planHouse(options, material));
  if (draft.project.parts.size + sketch.parts.length > LIMITS.parts) {
    throw new RangeError(`This house would take the project past ${LIMITS.parts} parts.`);
  }
  const buildingId = addBuilding(draft, newId);
  const parts = addSketch(draft, sketch, buildingId, newId);
  const costs = parts.reduce((sum, part) => sum + integrityCostOf(draft.project, part), 0);
  draft.update('buildings', buildingId, { totalHealth: suitableTotalHealth(costs) });
  return buildingId;
}
