import { z } from 'zod';
import { buildingSchema, linkSchema, partSchema } from './building';
import { id, point, record } from './fields';
import { jointSchema } from './joint';

/** Pairs of an id in the prefab and the id of its counterpart in the project. */
const counterparts = z.array(z.tuple([id, id]).readonly()).readonly();

/** Where a prefab is placed. Whatever differs between the two is the copy's override. */
export const copySchema = record({
  id,
  position: point,
  rotation: partSchema.shape.rotation,
  /** Reflections along the prefab's own axes, made before the rotation. */
  mirrorX: z.boolean().default(false),
  mirrorZ: z.boolean().default(false),
  parts: counterparts,
  joints: counterparts.default([]),
});

/** Parts saved to the project's kit, standing on the origin. Their ids mean nothing outside it. */
export const prefabSchema = record({
  id,
  name: z.string().optional(),
  parts: z.array(partSchema).min(1).readonly(),
  links: z.array(linkSchema).readonly().default([]),
  joints: z.array(jointSchema).readonly().default([]),
  keptApart: buildingSchema.shape.keptApart,
  /** For one that hangs on a wall: degrees about Y from +Z to the way that it looks out. */
  facing: z.number().min(-360).max(360).optional(),
  copies: z.array(copySchema).readonly().default([]),
});

export type Prefab = z.output<typeof prefabSchema>;
export type Copy = z.output<typeof copySchema>;
