import { z } from 'zod';
import { isPlainObject } from '../equality';
import { PROJECT_FORMAT, PROJECT_VERSION } from '../project';
import {
  buildingSchema,
  jointSchema,
  linkSchema,
  partSchema,
  scenarioSchema,
  settingsSchema,
} from '../schema';

// Entries are checked one by one, over the built-in values, and z.record would lose `__proto__`.
const resourceMap = z
  .custom<Record<string, unknown>>(isPlainObject, 'expected a map by id, such as { "wood": {} }')
  .default({});

export const documentSchema = z.looseObject({
  format: z.literal(PROJECT_FORMAT),
  version: z.literal(PROJECT_VERSION),
  name: z.string().default('Untitled'),
  settings: settingsSchema.prefault({}),
  materials: resourceMap,
  debrisConfigs: resourceMap,
  burnables: resourceMap,
  buildings: z
    .array(
      buildingSchema.extend({
        parts: z.array(partSchema).default([]),
        links: z.array(linkSchema).default([]),
      }),
    )
    .default([]),
  joints: z.array(jointSchema).default([]),
  scenarios: z.array(scenarioSchema).default([]),
});

export type ProjectDocument = z.output<typeof documentSchema>;
