import { Draft, type Change } from '../../project/edit';
import { isPlainObject, sameValue } from '../../project/equality';
import { numberedId } from '../../project/ids';
import { OVERRIDDEN_TEXT, scalarAt } from '../../project/parameters';
import type { Project } from '../../project/project';
import type { Override, Variant } from '../../project/schema';
import { applyOverrides, faultsOf, variantOf } from '../../project/variants';

/** The tables and fields whose values a variant can have of its own. */
// prettier-ignore
const VARYING = new Set(['buildings', 'parts', 'joints', 'materials', 'debrisConfigs', 'burnables', 'settings', 'mission']);
/** Their fields that say what is built and where, or that only the editor reads. */
// prettier-ignore
const SHARED = new Set([
  'position', 'size', 'rotation', 'hulls', 'anchor', 'anchorB', 'axis', 'bits', 'ground',
  'objectives', 'hidden', 'locked', 'origin', 'godot', 'contacts',
]);

/** Gives the new variant's id. */
export function addVariant(draft: Draft, name: string, set: Variant['set'] = {}): string {
  const { variants } = draft.project;
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['variant'];
  const id = numberedId(words.join('-'), (taken) => variants.some((one) => one.id === taken));
  draft.set('variants', [...variants, { id, name, set }]);
  return id;
}

export function changeVariant(draft: Draft, id: string, fields: Partial<Variant>): void {
  const { variants } = draft.project;
  draft.set(
    'variants',
    variants.map((one) => (one.id === id ? { ...one, ...fields } : one)),
  );
}

/** Its own expectations go with it. */
export function removeVariant(draft: Draft, id: string): void {
  const { variants, scenarios } = draft.project;
  draft.set(
    'variants',
    variants.filter((one) => one.id !== id),
  );
  draft.set(
    'scenarios',
    scenarios.map((one) => ({
      ...one,
      expect: one.expect.filter(({ variant }) => variant !== id),
    })),
  );
}

function without(set: Variant['set'], paths: readonly string[]): Variant['set'] {
  return Object.fromEntries(Object.entries(set).filter(([path]) => !paths.includes(path)));
}

export function revertOverrides(draft: Draft, id: string, paths: readonly string[]): void {
  const variant = variantOf(draft.project, id);
  if (variant) changeVariant(draft, id, { set: without(variant.set, paths) });
}

/** Takes out the overrides that applied to `before`, and no longer can. Gives how many. */
export function dropDanglingOverrides(draft: Draft, before: Project): number {
  let count = 0;
  for (const variant of draft.project.variants) {
    const broken = [...faultsOf(draft.project, variant).keys()];
    const earlier = broken.length > 0 ? faultsOf(before, variant) : null;
    const dropped = broken.filter((path) => !earlier?.has(path));
    revertOverrides(draft, variant.id, dropped);
    count += dropped.length;
  }
  return count;
}

function canVary(key: string, ...values: unknown[]): boolean {
  return values.every(
    (value) =>
      ['number', 'boolean', 'undefined'].includes(typeof value) ||
      (typeof value === 'string' && OVERRIDDEN_TEXT.includes(key)),
  );
}

/** Where the changes go that are a variant's own. */
interface Taking {
  readonly taken: Map<string, Override>;
  /** What it overrides already. A file may override what the window would share, such as a position. */
  readonly set: Variant['set'];
}

/** True for lists of numbers, or of records, whose items are the same ones in the same order. */
function lineUp(first: unknown, ...others: unknown[]): boolean {
  const idsOf = (list: unknown): unknown =>
    Array.isArray(list) &&
    list.map((item) => typeof item === 'number' || (isPlainObject(item) && item.id));
  const ids = idsOf(first);
  return (
    Array.isArray(ids) && ids.every(Boolean) && others.every((one) => sameValue(ids, idsOf(one)))
  );
}

/**
 * The base's value with what changed from `before` to `after`. With `taking`, the changes that a
 * variant can have go there instead, by path.
 */
function carried(
  [base, before, after]: readonly unknown[],
  keys: readonly string[],
  taking?: Taking,
  isShared = false,
): unknown {
  if (sameValue(before, after)) return base;
  const inner = (key: string): unknown =>
    carried(
      [base, before, after].map((value) => (value as Record<string, unknown>)[key]),
      [...keys, key],
      taking,
      isShared || SHARED.has(key),
    );
  if (isPlainObject(base) && isPlainObject(before) && isPlainObject(after)) {
    const fields = Object.keys({ ...base, ...after }).map((key) => [key, inner(key)]);
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  }
  if (Array.isArray(base) && Array.isArray(before) && Array.isArray(after)) {
    if (lineUp(base, before, after)) return after.map((_, i) => inner(`${i}`));
    // An item that was only kept stays as the base has it.
    return after.map((item) => base[before.findIndex((old) => sameValue(old, item))] ?? item);
  }
  const path = keys.join('.');
  if (!taking || (isShared && !Object.hasOwn(taking.set, path))) return after;
  if (!canVary(keys[keys.length - 1], base, before, after)) return after;
  taking.taken.set(path, (after as Override | undefined) ?? null);
  return base;
}

function carry(draft: Draft, changes: readonly Change[], taking?: Taking): void {
  // A record that the edit makes is the base's, with all that the edit goes on to set in it.
  const made = new Set<string>();
  for (const change of changes) {
    const { table, key, before, after } = change;
    const base = table === null ? draft.project[key] : draft.project[table].get(key);
    const keys = table === null ? [key] : [table, key];
    if (before === undefined) made.add(keys.join('.'));
    const varies = VARYING.has(keys[0]) && !made.has(keys.join('.'));
    const value = varies ? carried([base, before, after], keys, taking) : after;
    draft.replay([{ ...change, before: base, after: value } as Change]);
  }
}

/**
 * Makes in the base an edit that was made to one of its variants. The values that the designer set
 * in `own` become overrides. The rest, and all of the `upkeep`, change the base and so every variant.
 */
export function carryToBase(
  draft: Draft,
  id: string,
  own: readonly Change[],
  upkeep: readonly Change[],
): void {
  const taken = new Map<string, Override>();
  carry(draft, own, { taken, set: variantOf(draft.project, id)?.set ?? {} });
  carry(draft, upkeep);
  const variant = variantOf(draft.project, id);
  if (!variant || taken.size === 0) return;
  const beneath = new Draft(draft.project);
  applyOverrides(beneath, without(variant.set, [...taken.keys()]));
  const needless = [...taken.keys()].filter((path) => {
    const value = scalarAt(beneath.project, path);
    // What the same edit went on to delete has no value.
    return value === undefined || value === taken.get(path);
  });
  changeVariant(draft, id, {
    set: without({ ...variant.set, ...Object.fromEntries(taken) }, needless),
  });
}
