import { z } from 'zod';
import { missionSchema } from '../../project/file/mission/missionSchema';
import { meaningOf } from './fieldMeanings';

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
  readonly description?: string;
  readonly unit?: string;
}

function explained(schema: JsonSchema): JsonSchema {
  for (const [path, fields] of recordsIn(schema)) {
    for (const [name, field] of Object.entries(fields)) {
      fields[name] = { ...field, description: field.description ?? meaningOf(path, name) };
    }
  }
  return schema;
}

export const missionJsonSchema = explained(
  z.toJSONSchema(missionSchema, { io: 'input' }) as JsonSchema,
);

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
export function recordsIn(
  schema: JsonSchema | null,
  path = '',
): [string, Record<string, JsonSchema>][] {
  if (!schema) return [];
  const fields = Object.entries(schema.properties ?? {});
  const variantPath = ({ properties }: JsonSchema) =>
    `${path} of type ${String(properties?.type?.const)}`;
  return [
    ...(fields.length > 0
      ? [[path, schema.properties] as [string, Record<string, JsonSchema>]]
      : []),
    ...fields.flatMap(([name, field]) => recordsIn(field, path ? `${path}.${name}` : name)),
    ...(schema.anyOf ?? []).flatMap((option) => recordsIn(option, path)),
    ...(schema.oneOf ?? []).flatMap((option) => recordsIn(option, variantPath(option))),
    ...recordsIn(inner(schema.items), `${path}[]`),
    ...recordsIn(inner(schema.additionalProperties), `${path}.ID`),
  ];
}

/** The reference half of docs/mission.md. */
export function fieldReference(): string {
  const sections = recordsIn(missionJsonSchema).map(([path, fields]) => {
    const heading = path === '' ? 'Top level' : path.replace(/^\S+|(?<=type )\S+/g, '`$&`');
    const rows = Object.entries(fields).map(
      ([name, field]) =>
        `| \`${name}\` | ${typeOf(field)} | ${field.unit ?? ''} | ${field.description ?? ''} |`,
    );
    return [`### ${heading}`, '', '| Field | Type | Unit | Meaning |', '|-|-|-|-|', ...rows].join(
      '\n',
    );
  });
  return sections.join('\n\n');
}
