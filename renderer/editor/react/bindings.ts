import type { z } from 'zod';
import { updateParts } from '../../../shared/authoring/edits/parts';
import type { Draft } from '../../../shared/project/edit';
import type { Records, TableName } from '../../../shared/project/project';
import {
  partSchema,
  settingsSchema,
  type Part,
  type Settings,
} from '../../../shared/project/schema';
import { useProject } from './hooks';

/** One or more records of a schema, and how to change them all in the project. */
export interface Binding<Item> {
  readonly schema: { readonly shape: { readonly [Key in keyof Item]?: z.ZodType } };
  readonly items: readonly Item[];
  /** What an emptied field goes back to, where that is not the schema's default. */
  readonly defaults?: Item;
  /** The path of each, as a variant's overrides have it. */
  readonly paths?: readonly string[];
  readonly change: (draft: Draft, fields: (item: Item) => Partial<Item>) => void;
}

/** A binding for the record that another holds in one of its fields. */
export function nested<Item, Key extends keyof Item>(
  outer: Binding<Item>,
  key: Key,
  schema: Binding<Item[Key]>['schema'],
): Binding<Item[Key]> {
  return {
    schema,
    items: outer.items.map((item) => item[key]),
    defaults: outer.defaults?.[key],
    paths: outer.paths?.map((path) => `${path}.${String(key)}`),
    change: (draft, fields) =>
      outer.change(draft, (item) => ({ ...item, [key]: { ...item[key], ...fields(item[key]) } })),
  };
}

/** A record outside the project, such as a tool's options. Changing it is not an edit. */
export interface LocalBinding<Item> extends Omit<Binding<Item>, 'change'> {
  readonly set: (item: Item) => void;
}

/** A binding for an optional record, or null unless every item has one. */
export function present<Item, Key extends keyof Item>(
  outer: Binding<Item>,
  key: Key,
  schema: Binding<NonNullable<Item[Key]>>['schema'],
): Binding<NonNullable<Item[Key]>> | null {
  if (!outer.items.every((item) => item[key])) return null;
  return nested(outer as unknown as Binding<Record<Key, NonNullable<Item[Key]>>>, key, schema);
}

/** A binding for one element of a list. Every item must hold the same list. */
export function elementOf<Key extends string, Item extends Record<Key, readonly object[]>>(
  outer: Binding<Item>,
  key: Key,
  index: number,
  schema: Binding<Item[Key][number]>['schema'],
): Binding<Item[Key][number]> {
  const list = outer.items[0][key];
  return {
    schema,
    items: [list[index]],
    change(draft, fields) {
      const changed = list.with(index, { ...list[index], ...fields(list[index]) });
      outer.change(draft, (item) => ({ ...item, [key]: changed }));
    },
  };
}

export function recordBinding<Table extends TableName>(
  table: Table,
  schema: Binding<Records[Table]>['schema'],
  item: Records[Table] & { id: string },
): Binding<Records[Table]> {
  return {
    schema,
    items: [item],
    paths: [`${table}.${item.id}`],
    change: (draft, fields) => draft.update(table, item.id, fields(item)),
  };
}

export function partsBinding(parts: readonly Part[]): Binding<Part> {
  const ids = parts.map(({ id }) => id);
  return {
    schema: partSchema,
    items: parts,
    paths: ids.map((id) => `parts.${id}`),
    change: (draft, fields) => updateParts(draft, ids, fields),
  };
}

export function useSettings(): Binding<Settings> {
  const settings = useProject((project) => project.settings);
  return {
    schema: settingsSchema,
    items: [settings],
    paths: ['settings'],
    change: (draft, fields) => draft.set('settings', { ...settings, ...fields(settings) }),
  };
}
