import { z } from 'zod';
import { isPlainObject } from '../equality';

export type Fields = ReadonlyMap<string, z.ZodType>;

/** What a schema says about the inside of a value, for code that walks the two together. */
export interface Layout {
  /** An object's fields, in the schema's order. */
  readonly fields?: Fields;
  /** The fields of each kind of object, by its `type`. */
  readonly variants?: ReadonlyMap<string, Fields>;
  /** A list's items. */
  readonly element?: z.ZodType;
  /** What a field is when it is left out. */
  readonly fallback?: unknown;
  readonly takesNull?: boolean;
}

/** The schema inside any defaults, optionals and preprocessing. */
export function unwrapped(schema: z.ZodType): z.ZodType {
  if (schema instanceof z.ZodPipe) return unwrapped(schema.out as z.ZodType);
  return 'innerType' in schema.def ? unwrapped(schema.def.innerType as z.ZodType) : schema;
}

function insideOf(schema: z.ZodType): Layout {
  if (schema instanceof z.ZodObject) return { fields: new Map(Object.entries(schema.shape)) };
  if (schema instanceof z.ZodArray) return { element: schema.element as z.ZodType };
  if (!(schema instanceof z.ZodDiscriminatedUnion)) return {};
  const variants = (schema.options as z.ZodObject[]).map(
    ({ shape }) => [shape.type.value, new Map(Object.entries(shape))] as const,
  );
  return { variants: new Map(variants) };
}

const layouts = new WeakMap<z.ZodType, Layout>();

export function layoutOf(schema: z.ZodType): Layout {
  let layout = layouts.get(schema);
  if (!layout) {
    layout = {
      ...insideOf(unwrapped(schema)),
      fallback: schema.safeParse(undefined).data,
      takesNull: schema.safeParse(null).success,
    };
    layouts.set(schema, layout);
  }
  return layout;
}

/** The fields that the schema allows this value, if it is an object of a kind that it knows. */
export function fieldsOf(schema: z.ZodType, value: unknown): Fields | undefined {
  if (!isPlainObject(value)) return undefined;
  const { fields, variants } = layoutOf(schema);
  if (!variants) return fields;
  return typeof value.type === 'string' ? variants.get(value.type.trim().toLowerCase()) : undefined;
}
