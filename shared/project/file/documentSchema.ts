import { z } from 'zod';
import { isPlainObject } from '../equality';
import { PROJECT_FORMAT, PROJECT_VERSION } from './migrations';
import {
  buildingSchema,
  cameraSchema,
  debrisShapeSchema,
  jointSchema,
  linkSchema,
  markerSchema,
  missionRulesSchema,
  modelSchema,
  moduleSchema,
  partSchema,
  pieceSchema,
  prefabSchema,
  repairSchema,
  scenarioSchema,
  scenerySchema,
  settingsSchema,
  variantSchema,
  windZoneSchema,
} from '../schema';
import { compiled } from '../schema/fields';

// Entries are checked one by one, over the built-in values, and z.record would lose `__proto__`.
const resourceMap = z
  .custom<Record<string, unknown>>(isPlainObject, 'expected a map by id, such as { "wood": {} }')
  .default({});

export const documentSchema = z.looseObject({
  format: z.literal(PROJECT_FORMAT),
  version: z.literal(PROJECT_VERSION),
  name: z.string().default('Untitled'),
  settings: settingsSchema.prefault({}),
  mission: missionRulesSchema.prefault({}),
  materials: resourceMap,
  debrisConfigs: resourceMap,
  burnables: resourceMap,
  debrisShapes: z.array(debrisShapeSchema).default([]),
  pieces: z.array(pieceSchema).default([]),
  models: z.array(modelSchema).default([]),
  modules: z.array(moduleSchema).default([]),
  scenery: z.array(scenerySchema).default([]),
  buildings: z
    .array(
      buildingSchema.extend({
        parts: z.array(compiled(partSchema)).default([]),
        links: z.array(compiled(linkSchema)).default([]),
      }),
    )
    .default([]),
  joints: z.array(jointSchema).default([]),
  windZones: z.array(windZoneSchema).default([]),
  markers: z.array(markerSchema).default([]),
  variants: z.array(variantSchema).default([]),
  scenarios: z.array(scenarioSchema).default([]),
  prefabs: z.array(prefabSchema).default([]),
  cameras: z.array(cameraSchema).default([]),
  repairs: z.array(repairSchema).default([]),
});

export type ProjectDocument = z.output<typeof documentSchema>;
