import type { z } from 'zod';
import { isPlainObject } from '../../equality';
import {
  actionSchema,
  BUILDING_TIMES,
  buildingSchema,
  debrisConfigSchema,
  debrisShapeSchema,
  expectationSchema,
  GODOT_FILE_FIELDS,
  godotSettingsSchema,
  modelSchema,
  partSchema,
  routeSchema,
} from '../../schema';
import { fieldsOf, layoutOf } from '../schemaLayout';

/** Fields that mean nothing to the game or to a run, and so stay out of a mission. */
export const EDITOR_ONLY: ReadonlySet<z.ZodType> = new Set([
  partSchema.shape.group,
  partSchema.shape.hidden,
  partSchema.shape.locked,
  buildingSchema.shape.keptApart,
  godotSettingsSchema.shape.exportOnSave,
  godotSettingsSchema.shape.missionPath,
  GODOT_FILE_FIELDS.origin,
  modelSchema.shape.placements,
]);

/** Fields that a mission has only where they are set, so that any reader of version 1 takes the rest. */
export const ONLY_WHERE_SET: ReadonlySet<z.ZodType> = new Set([
  debrisConfigSchema.shape.gameScenes,
  GODOT_FILE_FIELDS.fileName,
  GODOT_FILE_FIELDS.script,
  partSchema.shape.hulls,
  partSchema.shape.module,
  partSchema.shape.mirrored,
  debrisShapeSchema.shape.module,
  routeSchema,
]);

/** Starts with the names that are not plain snake_case, and remembers the rest. */
const missionNames = new Map<string, string>([
  ['shapes', 'debris_scenes'],
  ['rotation', 'rotation_degrees'],
  // An expectation is written alike in both files.
  ...[...BUILDING_TIMES, 'sticksNeeded'].map((name) => [name, name] as const),
]);

/** What a project's field is called in a mission. */
export function missionName(name: string): string {
  let snake = missionNames.get(name);
  if (snake === undefined) {
    snake = name.replace(/(?<=[a-z])[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
    missionNames.set(name, snake);
  }
  return snake;
}

/** Only an action keeps the fields that nothing knows. */
function carriedOver(
  schema: z.ZodType,
  value: object,
  known: Iterable<string>,
): Record<string, unknown> {
  if (schema !== actionSchema) return {};
  const names = new Set([...known].flatMap((name) => [name, missionName(name)]));
  return Object.fromEntries(Object.entries(value).filter(([name]) => !names.has(name)));
}

/**
 * A project's record under the mission's names. A field that is not set becomes null, except in
 * an expectation, which lists only what it checks. Unknown fields are left behind, except an
 * action's, which a run's report repeats.
 */
export function toMissionRecord(schema: z.ZodType, record: object): Record<string, unknown> {
  return toMissionValue(schema, record, false) as Record<string, unknown>;
}

function toMissionValue(schema: z.ZodType, value: unknown, withinSparse: boolean): unknown {
  const sparse = withinSparse || schema === expectationSchema;
  const { element } = layoutOf(schema);
  if (element && Array.isArray(value)) {
    return value.map((item) => toMissionValue(element, item, sparse));
  }
  const fields = fieldsOf(schema, value);
  if (!fields?.size || !isPlainObject(value)) return value ?? null;
  const record = carriedOver(schema, value, fields.keys());
  for (const [name, field] of fields) {
    const isLeftOut = (sparse || ONLY_WHERE_SET.has(field)) && value[name] === undefined;
    if (EDITOR_ONLY.has(field) || isLeftOut) continue;
    record[missionName(name)] = toMissionValue(field, value[name], sparse);
  }
  return record;
}

/** The reverse of `toMissionRecord`. `schema` is the project's. */
export function fromMissionRecord(schema: z.ZodType, record: unknown): Record<string, unknown> {
  return fromMissionValue(schema, record) as Record<string, unknown>;
}

function fromMissionValue(schema: z.ZodType, value: unknown): unknown {
  const { element } = layoutOf(schema);
  if (element && Array.isArray(value)) return value.map((item) => fromMissionValue(element, item));
  const fields = fieldsOf(schema, value);
  if (!fields?.size || !isPlainObject(value)) return value;
  const record = carriedOver(schema, value, fields.keys());
  for (const [name, field] of fields) {
    const item = EDITOR_ONLY.has(field) ? undefined : value[missionName(name)];
    if (item === undefined || (item === null && !layoutOf(field).takesNull)) continue;
    record[name] = fromMissionValue(field, item);
  }
  return record;
}
