import { nested, type Binding } from '../../../editor';

/** A binding for an optional record, or null unless every item has one. */
export function present<Item, Key extends keyof Item>(
  outer: Binding<Item>,
  key: Key,
  schema: Binding<NonNullable<Item[Key]>>['schema'],
): Binding<NonNullable<Item[Key]>> | null {
  if (!outer.items.every((item) => item[key])) return null;
  return nested(outer as unknown as Binding<Record<Key, NonNullable<Item[Key]>>>, key, schema);
}
