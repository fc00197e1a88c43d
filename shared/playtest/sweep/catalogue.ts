import type { z } from 'zod';
import { isPlainObject } from '../../project/equality';
import { displayName, nameIn, type Project } from '../../project/project';
import { helpOf } from '../../project/schema/fields';
import { partGroupsOf } from '../../project/partGroups';
import {
  child,
  helpsAlong,
  placeOf,
  scalarAt,
  type Place,
  type Setting,
} from '../../project/parameters';
import type { Override } from '../../project/schema';

/** A number that the window offers to sweep. */
export interface Parameter {
  readonly path: string;
  readonly group: string;
  readonly title: string;
}

const RANGE_ENDS = ['min', 'max'];
const VECTOR_AXES = ['X', 'Y', 'Z'];
const GROUPS = [
  ['materials', 'Material'],
  ['debrisConfigs', 'Debris'],
  ['burnables', 'Burnable'],
] as const;

function inWords(key: string): string {
  return key.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
}

function numbersIn(value: unknown, path: string, title: string): Omit<Parameter, 'group'>[] {
  if (typeof value === 'number') return [{ path, title }];
  if (Array.isArray(value)) {
    const names = value.length === 2 ? RANGE_ENDS : VECTOR_AXES;
    return value.flatMap((item, i) => numbersIn(item, `${path}.${i}`, `${title} ${names[i] ?? i}`));
  }
  if (!isPlainObject(value)) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    numbersIn(item, `${path}.${key}`, `${title}: ${inWords(key)}`),
  );
}

function parametersOf(project: Project, path: string, group: string): Parameter[] {
  const { record, schema } = placeOf(project, path);
  return Object.entries(record).flatMap(([key, value]) => {
    if (!Object.hasOwn(schema.shape, key) || key === 'origin') return [];
    const words = inWords(key);
    const title =
      helpOf(schema.shape[key] as z.ZodType).title || words[0].toUpperCase() + words.slice(1);
    return numbersIn(value, `${path}.${key}`, title).map((found) => ({ ...found, group }));
  });
}

function listParameters(project: Project): Parameter[] {
  const buildings = [...project.buildings.keys()].sort().flatMap((id) => {
    const name = displayName(project.buildings.get(id) ?? { id });
    const isThreshold = ({ path }: Parameter): number => Number(path.endsWith('Threshold'));
    const own = parametersOf(project, `buildings.${id}`, name).sort(
      (a, b) => isThreshold(b) - isThreshold(a),
    );
    const groups = [...partGroupsOf(project).values()]
      .filter(({ building }) => building === id)
      .map((group) => ({
        path: `groups.${group.id}.health`,
        group: name,
        title: `${group.title}: health`,
      }));
    return [...own, ...groups];
  });
  const resources = GROUPS.flatMap(([table, noun]) =>
    [...project[table].keys()]
      .sort()
      .flatMap((id) => parametersOf(project, `${table}.${id}`, `${noun} ${id}`)),
  );
  return [...buildings, ...parametersOf(project, 'settings', 'World'), ...resources];
}

const catalogues = new WeakMap<Project, readonly Parameter[]>();

/** Each building's threshold first, since that is what is swept most. */
export function sweepableParameters(project: Project): readonly Parameter[] {
  const catalogue = catalogues.get(project) ?? listParameters(project);
  catalogues.set(project, catalogue);
  return catalogue;
}

/** Such as "Total health (Saloon)"; null if the project has no such number to offer. */
export function parameterName(project: Project, path: string): string | null {
  const parameter = sweepableParameters(project).find((one) => one.path === path);
  return parameter ? `${parameter.title} (${parameter.group})` : null;
}

/** Such as "Saloon: damage multipliers: fire", for any path. One that leads nowhere is its own name. */
export function fieldName(project: Project, path: string): string {
  if (scalarAt(project, path) === undefined) return path;
  const place = placeOf(project, path);
  const { root, id, record, keys } = place;
  const titles = helpsAlong(place).map(({ title }, i) => title.toLowerCase() || keyName(place, i));
  const groupId = path.slice('groups.'.length, -keys.join('.').length - 1);
  const group = path.startsWith('groups.') && partGroupsOf(project).get(groupId);
  const own =
    id === null ? (root === 'mission' ? 'Mission' : 'World') : displayName({ id, ...record });
  const owner = group ? `${group.title} of ${nameIn(project, 'buildings', group.building)}` : own;
  return [owner, ...titles].join(': ');
}

/** A key in words. An index names an end of a range, or an axis. */
function keyName({ record, keys }: Place, i: number): string {
  const holder = keys.slice(0, i).reduce(child, record);
  if (!Array.isArray(holder)) return inWords(keys[i]);
  return (holder.length === 2 ? RANGE_ENDS : VECTOR_AXES)[Number(keys[i])] ?? keys[i];
}

/** A value of the field at a path, such as "20 s", "on" or "no limit". */
export function fieldValue(project: Project, path: string, value: Override): string {
  if (value === null) return path.startsWith('mission.') ? 'no limit' : 'unset';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (typeof value === 'string' || scalarAt(project, path) === undefined) return String(value);
  const unit = helpsAlong(placeOf(project, path)).findLast((help) => help.unit)?.unit ?? '';
  // What is counted, such as sticks, is clear from the field's name.
  if (/^[a-z]{4,}$/.test(unit)) return String(value);
  return /^\p{L}/u.test(unit) ? `${value} ${unit}` : `${value}${unit}`;
}

export function describeSetting(project: Project, { path, value }: Setting): string {
  return `${parameterName(project, path) ?? path} = ${value}`;
}

/** A message with each of these paths replaced by its name in the window. */
export function withNames(project: Project, message: string, paths: readonly string[]): string {
  return paths.reduce(
    (text, path) => text.replaceAll(path, () => parameterName(project, path) ?? path),
    message,
  );
}
