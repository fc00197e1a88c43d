import type { z } from 'zod';
import { fromEuler } from '../../geometry/quat';
import type { Project } from '../../project/project';
import type { Material } from '../../project/schema';
import { FACINGS, type HouseOptions } from './houseOptions';
import { Sketch } from './sketch';

export function checkedOptions<Schema extends z.ZodType>(
  noun: string,
  schema: Schema,
  given: unknown,
): z.output<Schema> {
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new RangeError(`The ${noun}'s ${String(path[0] ?? 'options')} cannot be used. ${message}.`);
}

export function materialNamed(project: Project, id: string): Material {
  const material = project.materials.get(id);
  if (!material) throw new RangeError(`There is no material called "${id}".`);
  return material;
}

/** An empty sketch about the centre of the footprint, with its +Z the way that the building faces. */
export function sketchOn({ centre, facing }: Pick<HouseOptions, 'centre' | 'facing'>): Sketch {
  return new Sketch({
    position: [centre[0], 0, centre[1]],
    rotation: fromEuler([0, 90 * FACINGS.indexOf(facing), 0]),
  });
}
