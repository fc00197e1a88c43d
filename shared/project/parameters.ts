import type { z } from 'zod';
import { Draft } from './edit';
import { likelyName, quote } from './names';
import type { Project, Records } from './project';
import {
  buildingSchema,
  burnableSchema,
  debrisConfigSchema,
  jointSchema,
  materialSchema,
  partSchema,
  settingsSchema,
  type Override,
} from './schema';
import { helpOf, type FieldHelp } from './schema/fields';
import { missionRulesSchema } from './schema/mission';
import { partGroupsOf } from './partGroups';

/** A number in the project, by a path such as `buildings.saloon.compromiseThreshold`. */
export interface Setting {
  readonly path: string;
  readonly value: number;
}

/** The only fields of text that a variant can override. */
export const OVERRIDDEN_TEXT = ['briefing', 'material', 'fireModel', 'supportModel'];

const TABLE_SCHEMAS = {
  buildings: buildingSchema,
  parts: partSchema,
  joints: jointSchema,
  materials: materialSchema,
  debrisConfigs: debrisConfigSchema,
  burnables: burnableSchema,
};
const FIELD_SCHEMAS = { settings: settingsSchema, mission: missionRulesSchema };

type Table = keyof typeof TABLE_SCHEMAS;
type Field = keyof typeof FIELD_SCHEMAS;

/** The record that a path leads into, and the keys from there to the number. */
export interface Place {
  readonly root: Table | Field;
  /** Null for the settings and the mission. */
  readonly id: string | null;
  readonly record: object;
  readonly schema: z.ZodObject;
  readonly keys: readonly string[];
}

function refusal(path: string, what: string, typed: string, known: Iterable<string>): Error {
  const likely = likelyName(typed, known);
  const hint = likely === null ? '' : ` Did you mean ${quote(likely)}?`;
  return new Error(`${path}: there is no ${what} ${quote(typed)}.${hint}`);
}

/** One for each part of a group, and otherwise one. */
function placesOf(project: Project, path: string): Place[] {
  const [first, ...rest] = path.split('.');
  if (first !== 'groups') return [placeOf(project, path)];
  const groups = partGroupsOf(project);
  for (let end = rest.length; end > 0; end--) {
    const parts = groups.get(rest.slice(0, end).join('.'))?.parts;
    const place = { root: 'parts', schema: partSchema, keys: rest.slice(end) } as const;
    if (parts) return parts.map((record) => ({ ...place, id: record.id, record }));
  }
  throw refusal(path, 'group of parts called', rest[0] ?? '', groups.keys());
}

/** For a group, that of its first part. */
export function placeOf(project: Project, path: string): Place {
  const [first, ...rest] = path.split('.');
  if (first === 'groups') return placesOf(project, path)[0];
  if (Object.hasOwn(FIELD_SCHEMAS, first)) {
    const root = first as Field;
    return { root, id: null, record: project[root], schema: FIELD_SCHEMAS[root], keys: rest };
  }
  if (!Object.hasOwn(TABLE_SCHEMAS, first)) {
    throw refusal(path, 'section', first, [
      'groups',
      ...Object.keys({ ...TABLE_SCHEMAS, ...FIELD_SCHEMAS }),
    ]);
  }
  const root = first as Table;
  // An id may hold dots of its own.
  for (let end = rest.length; end > 0; end--) {
    const id = rest.slice(0, end).join('.');
    const record = project[root].get(id);
    if (!record) continue;
    const keys = rest.slice(end);
    // In the file, a part is inside its building.
    if (root === 'buildings' && keys[0] === 'parts') return placeOf(project, keys.join('.'));
    return { root, id, record, schema: TABLE_SCHEMAS[root], keys };
  }
  throw refusal(path, `entry in ${root} called`, rest[0] ?? '', project[root].keys());
}

export function child(parent: unknown, key: string): unknown {
  const has = typeof parent === 'object' && parent !== null && Object.hasOwn(parent, key);
  return has ? (parent as Record<string, unknown>)[key] : undefined;
}

/** Undefined if it is unset, such as a part's mass, or is not a number. */
export function valueAt(project: Project, path: string): number | undefined {
  const { record, keys } = placeOf(project, path);
  const value = keys.reduce(child, record);
  return typeof value === 'number' ? value : undefined;
}

/** Null if it is unset, and undefined if the path leads nowhere. */
export function scalarAt(project: Project, path: string): Override | undefined {
  try {
    const { record, keys } = placeOf(project, path);
    const holder = keys.slice(0, -1).reduce(child, record);
    return holder === undefined ? undefined : ((keys.reduce(child, record) as Override) ?? null);
  } catch {
    return undefined;
  }
}

/** The plain path of each value that a path names, of which a group has many. */
export function leafPathsOf(project: Project, path: string): string[] {
  if (scalarAt(project, path) === undefined) return [];
  return placesOf(project, path).map(({ root, id, keys }) =>
    [root, id ?? [], keys].flat().join('.'),
  );
}

function replaced(parent: unknown, [key, ...rest]: readonly string[], value: unknown): object {
  const next = rest.length === 0 ? value : replaced(child(parent, key), rest, value);
  if (Array.isArray(parent)) return parent.map((old, i) => (String(i) === key ? next : old));
  return { ...(parent as object), [key]: next };
}

/** The fields of a record's schema, inside any default or `optional`. */
function shapeOf(schema?: z.core.$ZodType): z.ZodRawShape | undefined {
  const def = schema?._zod.def as
    { shape?: z.ZodRawShape; innerType?: z.core.$ZodType } | undefined;
  return def?.innerType ? shapeOf(def.innerType) : def?.shape;
}

/** For each key of a place, what the schema says of it. It says nothing of an index. */
export function helpsAlong({ schema, keys }: Place): FieldHelp[] {
  let field: z.core.$ZodType | undefined = schema;
  return keys.map((key) => {
    field = shapeOf(field)?.[key];
    return field ? helpOf(field as z.ZodType) : { title: '', description: '' };
  });
}

/** Throws unless there is such a field, with a number in it or a value of one of the other `types`. */
function requireField(path: string, { record, schema, keys }: Place, types: string[]): void {
  let value: unknown = record;
  let shape: z.ZodRawShape | undefined = schema.shape;
  for (const key of keys) {
    const known: string[] = Object.keys(shape ?? value ?? {});
    if (!known.includes(key)) throw refusal(path, 'field', key, known);
    value = child(value, key);
    shape = value === undefined ? undefined : shapeOf(shape?.[key]);
  }
  if (['number', 'undefined', ...types].includes(typeof value)) return;
  const inner = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  const example = inner.find((key) => typeof child(value, key) === 'number');
  throw new Error(`${path}: it is not a number.${example ? ` Try ${path}.${example}.` : ''}`);
}

function ruleBroken(issue: z.core.$ZodIssue): string {
  if (issue.code === 'too_big')
    return `it must be ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}`;
  if (issue.code === 'too_small')
    return `it must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
  if (issue.code !== 'invalid_type') return issue.message;
  if (issue.expected === 'boolean') return 'it must be true or false';
  if (issue.expected === 'string') return 'it must be text';
  return `it must be a ${issue.expected === 'int' ? 'whole' : 'finite'} number`;
}

function apply(draft: Draft, path: string, value: Override, otherTypes: string[]): void {
  for (const place of placesOf(draft.project, path)) {
    requireField(path, place, otherTypes);
    const { data, error } = place.schema.safeParse(
      replaced(place.record, place.keys, value ?? undefined),
    );
    if (error) throw new Error(`${path} cannot be ${value}: ${ruleBroken(error.issues[0])}.`);
    // The schema has filled in a default, or put a choice in its own letter case.
    const changed = replaced(place.record, place.keys, place.keys.reduce(child, data));
    if (place.id === null) draft.set(place.root as Field, changed as Project[Field]);
    else draft.put(place.root as Table, place.id, changed as Records[Table]);
  }
}

/** Throws, naming the path, if it leads to no number or the value is not allowed there. */
export function applySetting(draft: Draft, { path, value }: Setting): void {
  apply(draft, path, value, []);
}

/** The same for a variant, which can also set a flag and some text. */
export function applyOverride(draft: Draft, path: string, value: Override): void {
  const isText = OVERRIDDEN_TEXT.some((key) => path.endsWith(`.${key}`));
  if (typeof value === 'string' && !isText)
    throw new Error(`${path} cannot be ${quote(value)}: it takes no text.`);
  const { materials } = draft.project;
  if (typeof value === 'string' && path.endsWith('.material') && !materials.has(value))
    throw refusal(path, 'material called', value, materials.keys());
  apply(draft, path, value, isText ? ['string'] : ['boolean']);
}

export function withValues(project: Project, settings: readonly Setting[]): Project {
  const draft = new Draft(project);
  for (const setting of settings) applySetting(draft, setting);
  return draft.project;
}
