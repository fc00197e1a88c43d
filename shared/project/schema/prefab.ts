import { z } from 'zod';
import { buildingSchema, linkSchema, partSchema } from './building';
import { described, id, point, record } from './fields';
import { jointSchema } from './joint';

/** Pairs of an id in the prefab and the id of its counterpart in the project. */
const counterparts = z.array(z.tuple([id, id]).readonly()).readonly();

/** Where a prefab is placed. Whatever differs between the two is the copy's override. */
export const copySchema = record({
  id,
  position: described(point, {
    title: 'Position',
    description: "Of the prefab's origin, in the world.",
    unit: 'm',
  }),
  rotation: partSchema.shape.rotation,
  mirrorX: described(z.boolean().default(false), {
    title: 'Mirror X',
    description: "Reflected along the prefab's own X, before the rotation.",
  }),
  mirrorZ: described(z.boolean().default(false), {
    title: 'Mirror Z',
    description: 'The same along its Z.',
  }),
  parts: described(counterparts, {
    title: 'Parts',
    description: "Pairs of a part's id in the prefab and its counterpart's in the project.",
  }),
  joints: described(counterparts.default([]), {
    title: 'Joints',
    description: 'The same for joints.',
  }),
});

/** Parts saved to the project's kit, standing on the origin. Their ids mean nothing outside it. */
export const prefabSchema = record({
  id,
  name: described(z.string().optional(), { title: 'Name', description: 'Shown in the Kit.' }),
  parts: z.array(partSchema).min(1).readonly(),
  links: z.array(linkSchema).readonly().default([]),
  joints: z.array(jointSchema).readonly().default([]),
  keptApart: buildingSchema.shape.keptApart,
  facing: described(z.number().min(-360).max(360).optional(), {
    title: 'Facing',
    description:
      'For one that hangs on a wall: the turn about Y from +Z to the way that it looks out.',
    unit: '°',
  }),
  copies: described(z.array(copySchema).readonly().default([]), {
    title: 'Copies',
    description:
      "Where it is placed. A copy's parts are stored whole, so a change made to the prefab in a text editor looks like an override in each: select the copies and Revert to pass it on.",
  }),
});

export type Prefab = z.output<typeof prefabSchema>;
export type Copy = z.output<typeof copySchema>;
