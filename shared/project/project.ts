import { Map as Table } from 'immutable';

import { compareIds } from './ids';
import { PRESETS } from './presets';
import {
  missionRulesSchema,
  settingsSchema,
  type Building,
  type BurnableMaterial,
  type DebrisShape,
  type Joint,
  type Link,
  type Marker,
  type Material,
  type MaterialDebrisConfig,
  type MissionRules,
  type Model,
  type Module,
  type Part,
  type Piece,
  type Prefab,
  type Repair,
  type SavedCamera,
  type Scenario,
  type Scenery,
  type Settings,
  type Variant,
  type WindZone,
} from './schema';

/** The record that each table holds. Resource tables include the built-in entries. */
export interface Records {
  buildings: Building;
  parts: Part;
  links: Link;
  joints: Joint;
  materials: Material;
  debrisConfigs: MaterialDebrisConfig;
  burnables: BurnableMaterial;
  debrisShapes: DebrisShape;
  windZones: WindZone;
  markers: Marker;
  pieces: Piece;
  prefabs: Prefab;
  models: Model;
  modules: Module;
  scenery: Scenery;
}

export type TableName = keyof Records;

/** The tables that a file holds as plain lists of records with ids. */
export const LISTED_TABLES = [
  'debrisShapes',
  'joints',
  'windZones',
  'markers',
  'pieces',
  'prefabs',
  'models',
  'modules',
  'scenery',
] as const;
export type ListedTable = (typeof LISTED_TABLES)[number];

export interface ProjectFields {
  readonly name: string;
  readonly settings: Settings;
  readonly mission: MissionRules;
  /** In the designer's order: the first is the command line's default. */
  readonly scenarios: readonly Scenario[];
  readonly variants: readonly Variant[];
  /** The variant whose values it has; null for the base, which alone is saved. */
  readonly appliedVariant: string | null;
  readonly repairs: readonly Repair[];
  readonly cameras: readonly SavedCamera[];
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

/** A project's two large tables. Parts are asked for by id, which is quicker in a plain map. */
export interface PartsAndLinks {
  readonly parts: ReadonlyMap<string, Part>;
  readonly links: { forEach(visit: (link: Link, key: string) => void): void };
}

export const UNTITLED = 'Untitled';

export function emptyProject(name = UNTITLED): Project {
  return {
    name,
    settings: settingsSchema.parse({}),
    mission: missionRulesSchema.parse({}),
    scenarios: [],
    variants: [],
    appliedVariant: null,
    repairs: [],
    cameras: [],
    unknownFields: {},
    buildings: Table(),
    parts: Table(),
    links: Table(),
    joints: Table(),
    debrisShapes: Table(),
    windZones: Table(),
    markers: Table(),
    pieces: Table(),
    prefabs: Table(),
    models: Table(),
    modules: Table(),
    scenery: Table(),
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

export function isRepeatKey(key: string): boolean {
  return !key.endsWith('"]');
}

export function displayName(named: { readonly id: string; readonly name?: string }): string {
  return named.name || named.id;
}

export function nameIn(
  project: Project,
  table: 'parts' | 'buildings' | 'markers' | 'joints',
  id: string,
): string {
  return displayName(project[table].get(id) ?? { id });
}
