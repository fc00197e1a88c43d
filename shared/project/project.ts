import { Map as Table } from 'immutable';
import { compareIds } from './ids';
import { PRESETS } from './presets';
import {
  settingsSchema,
  type Building,
  type BurnableMaterial,
  type Joint,
  type Link,
  type Material,
  type MaterialDebrisConfig,
  type Part,
  type Scenario,
  type Settings,
} from './schema';

export const PROJECT_FORMAT = 'matchwood-project';
export const PROJECT_VERSION = 1;
export const PROJECT_EXTENSION = '.matchwood.json';

/** The record that each table holds. Resource tables include the built-in entries. */
export interface Records {
  buildings: Building;
  parts: Part;
  links: Link;
  joints: Joint;
  materials: Material;
  debrisConfigs: MaterialDebrisConfig;
  burnables: BurnableMaterial;
}

export type TableName = keyof Records;

export interface ProjectFields {
  readonly name: string;
  readonly settings: Settings;
  /** In the designer's order: the first is the command line's default. */
  readonly scenarios: readonly Scenario[];
  /** Top-level fields that this version does not know, kept for the next save. */
  readonly unknownFields: Readonly<Record<string, unknown>>;
}

/**
 * Immutable, with every default filled in. Tables are persistent maps, so an edit costs the same
 * in a town as in a shed. They have no useful order: sort by id wherever order matters.
 */
export type Project = ProjectFields & {
  readonly [Name in TableName]: Table<string, Records[Name]>;
};

export function emptyProject(name = 'Untitled'): Project {
  return {
    name,
    settings: settingsSchema.parse({}),
    scenarios: [],
    unknownFields: {},
    buildings: Table(),
    parts: Table(),
    links: Table(),
    joints: Table(),
    materials: Table(PRESETS.materials),
    debrisConfigs: Table(PRESETS.debrisConfigs),
    burnables: Table(PRESETS.burnables),
  };
}

/** A link's key in `project.links`. A file can repeat a pair; `repeat` counts the extra ones. */
export function linkKey(a: string, b: string, repeat = 0): string {
  const pair = compareIds(a, b) <= 0 ? [a, b] : [b, a];
  return JSON.stringify(repeat === 0 ? pair : [...pair, repeat]);
}

export function displayName(named: { readonly id: string; readonly name?: string }): string {
  return named.name || named.id;
}
