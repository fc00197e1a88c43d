import { z } from 'zod';
import { linkSchema, partSchema } from './building';
import { id, record } from './fields';
import { jointSchema } from './joint';

/** Parts saved to the project's kit, standing on the origin. Their ids mean nothing outside it. */
export const prefabSchema = record({
  id,
  name: z.string().optional(),
  parts: z.array(partSchema).min(1).readonly(),
  links: z.array(linkSchema).readonly().default([]),
  joints: z.array(jointSchema).readonly().default([]),
});

export type Prefab = z.output<typeof prefabSchema>;
