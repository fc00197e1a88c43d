import { HUGE } from '../../project/schema/fields';
import { entry } from '../../testing/manualPage';

export interface JsonSchema {
  readonly type?: string | string[];
  readonly const?: unknown;
  readonly enum?: unknown[];
  readonly anyOf?: JsonSchema[];
  readonly oneOf?: JsonSchema[];
  readonly items?: JsonSchema | boolean;
  readonly prefixItems?: JsonSchema[];
  readonly properties?: Record<string, JsonSchema>;
  readonly additionalProperties?: JsonSchema | boolean;
  readonly required?: string[];
  readonly default?: unknown;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly title?: string;
  readonly description?: string;
  readonly unit?: string;
}

/** Gives a description to each field that has none of its own. */
export function explained(
  schema: JsonSchema,
  meaningOf: (recordPath: string, name: string) => string | undefined,
): JsonSchema {
  for (const [path, { properties: fields = {} }] of recordsIn(schema)) {
    for (const [name, field] of Object.entries(fields)) {
      fields[name] = { ...field, description: field.description ?? meaningOf(path, name) };
    }
  }
  return schema;
}

function inner(schema: JsonSchema | boolean | undefined): JsonSchema | null {
  return typeof schema === 'object' && Object.keys(schema).length > 0 ? schema : null;
}

function typeOf(schema: JsonSchema): string {
  const { type, anyOf, oneOf, prefixItems, properties } = schema;
  const [items, values] = [inner(schema.items), inner(schema.additionalProperties)];
  if (schema.const !== undefined) return `\`${JSON.stringify(schema.const)}\``;
  if (schema.enum) return schema.enum.map((name) => `\`${JSON.stringify(name)}\``).join(', ');
  if (anyOf ?? oneOf) return [...new Set((anyOf ?? oneOf)!.map(typeOf))].join(' or ');
  if (prefixItems) return `[${prefixItems.map(typeOf).join(', ')}]`;
  if (type === 'array') return items ? `list of ${typeOf(items)}` : 'list';
  if (values && !properties) return `map by id of ${typeOf(values)}`;
  return [type ?? 'anything'].flat().join(' or ');
}

/** Each kind of record in the schema, under the path that leads to it, outermost first. */
function recordsIn(schema: JsonSchema | null, path = ''): [string, JsonSchema][] {
  if (!schema) return [];
  const fields = Object.entries(schema.properties ?? {});
  const variantPath = ({ properties }: JsonSchema) =>
    `${path} of type ${String(properties?.type?.const)}`;
  return [
    ...(fields.length > 0 ? [[path, schema] as [string, JsonSchema]] : []),
    ...fields.flatMap(([name, field]) => recordsIn(field, path ? `${path}.${name}` : name)),
    ...(schema.anyOf ?? []).flatMap((option) => recordsIn(option, path)),
    ...(schema.oneOf ?? []).flatMap((option) => recordsIn(option, variantPath(option))),
    ...recordsIn(inner(schema.items), `${path}[]`),
    ...recordsIn(inner(schema.additionalProperties), `${path}.ID`),
  ];
}

export function unexplainedIn(schema: JsonSchema): string[] {
  return recordsIn(schema).flatMap(([path, { properties = {} }]) =>
    Object.keys(properties)
      .filter((name) => !properties[name].description)
      .map((name) => `${path}.${name}`),
  );
}

/** A bound that only guards the arithmetic is left out. */
function rangeOf({ minimum, maximum = HUGE }: JsonSchema): string | undefined {
  if (maximum >= HUGE) return undefined;
  return minimum === undefined ? `up to ${maximum}` : `${minimum} to ${maximum}`;
}

export function literal(value: unknown): string {
  const text = Array.isArray(value)
    ? JSON.stringify(value).replaceAll(',', ', ')
    : JSON.stringify(value);
  return `\`${text}\``;
}

function defaultOf({ default: value }: JsonSchema): string | undefined {
  if (value === undefined) return undefined;
  if (typeof value !== 'object' || value === null) return `default ${literal(value)}`;
  const items: unknown[] = Object.values(value);
  const isPlain = items.length > 0 && items.every((item) => typeof item !== 'object');
  return isPlain ? `default ${literal(value)}` : undefined;
}

/** For someone who writes the file: with its label in the editor, its range and its default. */
function authoredEntry(name: string, field: JsonSchema, record: JsonSchema): string {
  const { title, unit, description } = field;
  const need = record.required?.includes(name) ? 'required' : defaultOf(field);
  const facts = [typeOf(field), rangeOf(field), unit, need].filter(Boolean).join('; ');
  const isNamedAlike = title?.replaceAll(' ', '').toLowerCase() === name.toLowerCase();
  const label = title && !isNamedAlike ? `, **${title}**` : '';
  return entry(`\`${name}\`${label} (${facts})`, description);
}

/** For someone who reads the file, in which everything is resolved. */
function resolvedEntry(name: string, field: JsonSchema): string {
  const facts = [typeOf(field), field.unit].filter(Boolean).join('; ');
  return entry(`\`${name}\` (${facts})`, field.description);
}

/** A section for each kind of record. One that occurs again points to the first. */
export function fieldReference(schema: JsonSchema, style: 'authored' | 'resolved'): string[] {
  const entryOf = style === 'authored' ? authoredEntry : resolvedEntry;
  const firstWith = new Map<string, string>();
  return recordsIn(schema).flatMap(([path, record]) => {
    const heading = path === '' ? 'Top level' : path.replace(/^\S+|(?<=type )\S+/g, '`$&`');
    const list = Object.entries(record.properties ?? {})
      .map(([name, field]) => entryOf(name, field, record))
      .join('\n');
    const first = firstWith.get(list);
    if (!first) firstWith.set(list, heading);
    return [`## ${heading}`, first ? `The same as ${first}.` : list];
  });
}
