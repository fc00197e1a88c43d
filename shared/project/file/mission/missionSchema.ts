import { z } from 'zod';
import {
  buildingSchema,
  burnableSchema,
  damageMultipliersSchema,
  debrisConfigSchema,
  debrisShapeSchema,
  expectationSchema,
  gameplaySchema,
  jointSchema,
  linkSchema,
  markerSchema,
  materialSchema,
  missionRulesSchema,
  modelSchema,
  moduleSchema,
  partSchema,
  pieceSchema,
  scenarioSchema,
  scenerySchema,
  settingsSchema,
  windZoneSchema,
} from '../../schema';
import { id } from '../../schema/fields';
import { latestVersion, MISSION_MIGRATIONS } from '../migrations';
import { layoutOf, unwrapped } from '../schemaLayout';
import { EDITOR_ONLY, missionName, ONLY_WHERE_SET } from './translate';

export const MISSION_FORMAT = 'matchwood-mission';
export const MISSION_VERSION = latestVersion(MISSION_MIGRATIONS);

type Shape = Record<string, z.ZodType>;

/** A project's field as a mission has it: always there, and null where it is not set. */
function resolvedField(field: z.ZodType): z.ZodType {
  if (field === expectationSchema) return field;
  const { fields, element } = layoutOf(field);
  let inner = unwrapped(field);
  if (inner instanceof z.ZodDiscriminatedUnion) {
    const [first, ...rest] = (inner.options as z.ZodType[]).map((option) => resolved(option));
    inner = z.discriminatedUnion('type', [first, ...rest]);
  } else if (fields?.size) {
    inner = resolved(field);
  } else if (element && (layoutOf(element).variants ?? layoutOf(element).fields)) {
    inner = z.array(resolvedField(element));
  }
  const { step, ...help } = field.meta() ?? {};
  if (ONLY_WHERE_SET.has(field)) return inner.optional().meta(help);
  return (field instanceof z.ZodOptional ? inner.nullable() : inner).meta(help);
}

/** `extra` adds or replaces fields, under the mission's names. */
function resolved(record: z.ZodType, extra: Shape = {}): z.ZodObject<Shape> {
  const fields = [...(layoutOf(record).fields ?? [])].filter(
    ([, field]) => !EDITOR_ONLY.has(field),
  );
  const shape = fields.map(([name, field]) => [missionName(name), resolvedField(field)] as const);
  return z.object({ ...Object.fromEntries(shape), ...extra });
}

function number(unit: string, description: string): z.ZodNumber {
  return z.number().min(0).meta({ description, unit });
}

const component = z.number();

const part = resolved(partSchema, {
  mass: number('kg', 'As given, or else density × volume.'),
  mass_given: z.boolean().describe('False if the mass is density × volume. A game can ignore it.'),
  integrity_cost: number('hp', "What losing it takes from the building's total health."),
  rotation: z
    .tuple([component, component, component, component])
    .describe('The unit quaternion [x, y, z, w] of rotation_degrees.'),
  role: z
    .enum(['frame', 'panel', 'fitting'])
    .describe('Frame with a STRUCTURAL link, otherwise panel with a SURFACE link, or fitting.'),
});

const link = resolved(linkSchema, {
  factor: number('×', 'The propagation factor of its type.'),
});

// The first missions of version 1 had neither these two fields nor the gameplay table, and still open.
const building = resolved(buildingSchema, {
  collapse_bias: resolvedField(buildingSchema.shape.collapseBias).optional(),
  damage_multipliers: resolved(damageMultipliersSchema).optional(),
  parts: z.array(part),
  links: z.array(link),
});

const material = resolved(materialSchema, {
  debris: id.nullable().describe('A key of debris_configs, or null if it leaves no debris.'),
  burnable: id.nullable().describe('A key of burnables, or null if it does not burn.'),
});

/** A mission has the support model at its top level. */
export const tuningSchema = settingsSchema.omit({ supportModel: true });

/** The project's plain lists that a mission carries. */
export const MISSION_LISTS = ['debrisShapes', 'pieces', 'joints', 'windZones', 'markers'] as const;

/** Those that it has only if they are not empty. */
export const ART_LISTS = ['models', 'modules', 'scenery'] as const;

export const MISSION_RESOURCES = {
  materials: material,
  debris_configs: resolved(debrisConfigSchema),
  burnables: resolved(burnableSchema),
};

export const missionSchema = z
  .object({
    format: z.literal(MISSION_FORMAT),
    version: z.literal(MISSION_VERSION),
    name: z.string(),
    supportModel: resolvedField(settingsSchema.shape.supportModel),
    settings: resolved(tuningSchema, {
      fire_model: resolvedField(settingsSchema.shape.fireModel).optional(),
      ground: resolvedField(settingsSchema.shape.ground).optional(),
      gameplay: resolved(gameplaySchema).partial().optional(),
    }),
    materials: z.record(id, MISSION_RESOURCES.materials),
    debris_configs: z.record(id, MISSION_RESOURCES.debris_configs),
    burnables: z.record(id, MISSION_RESOURCES.burnables),
    debris_shapes: z.array(resolved(debrisShapeSchema)),
    pieces: z.array(resolved(pieceSchema)),
    models: z.array(resolved(modelSchema)).optional(),
    modules: z.array(resolved(moduleSchema)).optional(),
    scenery: z.array(resolved(scenerySchema)).optional(),
    buildings: z.array(building),
    joints: z.array(resolved(jointSchema)),
    wind_zones: z.array(resolved(windZoneSchema)),
    markers: z.array(resolved(markerSchema)),
    ...resolved(missionRulesSchema).shape,
    scenarios: z.array(resolved(scenarioSchema)),
    compiled: z
      .record(z.string(), z.unknown())
      .optional()
      .describe('Geometry and art, worked out for the Godot add-on. Any other reader ignores it.'),
  })
  .meta({
    title: 'Matchwood mission',
    description: 'What the game loads. Metres, kilograms, seconds and °C; Y is up.',
  });
