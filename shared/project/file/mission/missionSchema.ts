import { z } from 'zod';
import {
  actionSchema,
  ACTION_SCHEMAS,
  buildingSchema,
  burnableSchema,
  debrisConfigSchema,
  expectationSchema,
  jointSchema,
  linkSchema,
  materialSchema,
  partSchema,
  scenarioSchema,
  settingsSchema,
} from '../../schema';
import { id } from '../../schema/fields';
import { layoutOf, unwrapped } from '../schemaLayout';
import { missionName } from './translate';

export const MISSION_FORMAT = 'matchwood-mission';
export const MISSION_VERSION = 1;
export const MISSION_EXTENSION = '.mission.json';

type Shape = Record<string, z.ZodType>;

/** A project's field as a mission has it: always there, and null where it is not set. */
function resolvedField(field: z.ZodType): z.ZodType {
  if (field === expectationSchema) return field;
  if (field === actionSchema) {
    const [first, ...rest] = Object.values(ACTION_SCHEMAS).map((action) => resolved(action));
    return z.discriminatedUnion('type', [first, ...rest]);
  }
  const { fields, element } = layoutOf(field);
  let inner = unwrapped(field);
  if (fields?.size) inner = resolved(field);
  else if (element === actionSchema) inner = z.array(resolvedField(element));
  const { step, ...help } = field.meta() ?? {};
  return (field instanceof z.ZodOptional ? inner.nullable() : inner).meta(help);
}

/** `extra` adds or replaces fields, under the mission's names. */
function resolved(record: z.ZodType, extra: Shape = {}): z.ZodObject<Shape> {
  const fields = [...(layoutOf(record).fields ?? [])];
  const shape = fields.map(([name, field]) => [missionName(name), resolvedField(field)] as const);
  return z.object({ ...Object.fromEntries(shape), ...extra });
}

function number(unit: string, description: string): z.ZodNumber {
  return z.number().min(0).meta({ description, unit });
}

const component = z.number();

const part = resolved(partSchema, {
  mass: number('kg', 'As given, or else density × volume.'),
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

const material = resolved(materialSchema, {
  debris: id.nullable().describe('A key of debris_configs, or null if it leaves no debris.'),
  burnable: id.nullable().describe('A key of burnables, or null if it does not burn.'),
});

/** A mission has the support model at its top level. */
export const tuningSchema = settingsSchema.omit({ supportModel: true });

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
    settings: resolved(tuningSchema),
    materials: z.record(id, MISSION_RESOURCES.materials),
    debris_configs: z.record(id, MISSION_RESOURCES.debris_configs),
    burnables: z.record(id, MISSION_RESOURCES.burnables),
    buildings: z.array(resolved(buildingSchema, { parts: z.array(part), links: z.array(link) })),
    joints: z.array(resolved(jointSchema)),
    objectives: z.array(z.unknown()).describe('Always empty in this release.'),
    time_limit: z.number().positive().nullable().meta({ description: 'Null for none.', unit: 's' }),
    scenarios: z.array(resolved(scenarioSchema)),
  })
  .meta({
    title: 'Matchwood mission',
    description: 'What the game loads. Metres, kilograms, seconds and °C; Y is up.',
  });
