import { isMap, type Map as Table } from 'immutable';
import type { Draft } from './edit';
import { isPlainObject, sameValue } from './equality';
import type { JsonPath } from './problem';
import type { Project, ProjectFields, TableName } from './project';

export interface Merged {
  /** Where the two sides conflict, this has ours. */
  readonly project: Project;
  /** What each side changed in a different way, as the names and ids that lead to it. */
  readonly conflicts: readonly JsonPath[];
}

type Versions<Value> = readonly [base: Value, ours: Value, theirs: Value];
type Keyed = ReadonlyMap<string, unknown>;

function isListWithIds(value: unknown): value is { id: string }[] {
  return (
    Array.isArray(value) &&
    value.every((item) => isPlainObject(item) && typeof item.id === 'string')
  );
}

/** Our order, and then what they added. */
function mergeEntries(
  versions: readonly Keyed[],
  path: JsonPath,
  conflicts: JsonPath[],
): [string, unknown][] {
  const [base, ours, theirs] = versions;
  return [...new Set([...ours.keys(), ...theirs.keys()])].flatMap((key): [string, unknown][] => {
    const value = mergeValue(
      [base.get(key), ours.get(key), theirs.get(key)],
      [...path, key],
      conflicts,
    );
    return value === undefined ? [] : [[key, value]];
  });
}

function mergeValue(versions: Versions<unknown>, path: JsonPath, conflicts: JsonPath[]): unknown {
  const [base, ours, theirs] = versions;
  if (versions.every(isMap)) {
    const tables = versions as Versions<Table<string, unknown>>;
    return tables[1].clear().merge(
      mergeEntries(
        tables.map((table) => new Map(table)),
        path,
        conflicts,
      ),
    );
  }
  if (sameValue(theirs, base) || sameValue(theirs, ours)) return ours;
  if (sameValue(ours, base)) return theirs;
  if (versions.every(isPlainObject)) {
    const fields = (versions as Versions<object>).map((record) => new Map(Object.entries(record)));
    return Object.fromEntries(mergeEntries(fields, path, conflicts));
  }
  if (versions.every(isListWithIds)) {
    const lists = versions as Versions<{ id: string }[]>;
    const byId = lists.map((list) => new Map(list.map((item) => [item.id, item])));
    return mergeEntries(byId, path, conflicts).map(([, item]) => item);
  }
  conflicts.push(path);
  return ours;
}

/** A three-way merge by id and by field, so that work on neighbouring lines never conflicts. */
export function mergeProjects(base: Project, ours: Project, theirs: Project): Merged {
  const conflicts: JsonPath[] = [];
  const fields = [base, ours, theirs].map((project) => new Map(Object.entries(project)));
  const project = Object.fromEntries(mergeEntries(fields, [], conflicts)) as unknown as Project;
  return { project, conflicts };
}

/** A three-way merge of plain records, field by field. Where the two sides conflict, it has ours. */
export function mergeRecords<Value extends object>(base: Value, ours: Value, theirs: Value): Value {
  return mergeValue([base, ours, theirs], [], []) as Value;
}

/** Turns the draft's project into another, record by record, so that it can be undone. */
export function becomeProject(draft: Draft, target: Project): void {
  for (const [name, value] of Object.entries(target)) {
    if (!isMap(value)) {
      draft.set(name as keyof ProjectFields, value as never);
      continue;
    }
    const table = name as TableName;
    for (const key of draft.project[table].keys()) if (!value.has(key)) draft.remove(table, key);
    for (const [key, record] of target[table]) draft.put(table, key, record);
  }
}
