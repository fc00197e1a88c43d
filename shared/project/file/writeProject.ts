import type { z } from 'zod';
import { isPlainObject, sameValue } from '../equality';
import { compareIds, sortedById } from '../ids';
import { PRESETS, RESOURCE_SCHEMAS, resourceBase, type ResourceTable } from '../presets';
import { LISTED_TABLES, type Project } from '../project';
import { PROJECT_FORMAT, PROJECT_VERSION } from './migrations';
import { documentSchema } from './documentSchema';
import { formatDocument } from './formatDocument';
import { groupByBuilding, sortedEntries } from './grouping';
import { withoutModuleHulls } from '../moduleParts';
import { fieldsOf, layoutOf } from './schemaLayout';

/** Written even at their defaults, because a reader of the file looks for them. */
const ALWAYS_WRITTEN = ['name', 'at'];

/**
 * Known fields in the schema's order, less those at their defaults, and then unknown fields by
 * name. `base` takes the place of the schema's defaults.
 */
function trimmed(schema: z.ZodType, value: unknown, base?: unknown): unknown {
  const { element } = layoutOf(schema);
  if (Array.isArray(value)) {
    // JSON has no -0, and a worker must get the project that a saved file would give.
    return value.map((item) => (item === 0 ? 0 : element ? trimmed(element, item) : item));
  }
  const fields = fieldsOf(schema, value);
  if (!fields || !isPlainObject(value)) return value === 0 ? 0 : value;
  const entries: [string, unknown][] = [];
  for (const [name, field] of fields) {
    if (value[name] === undefined) continue;
    const fallback = isPlainObject(base) ? base[name] : layoutOf(field).fallback;
    if (sameValue(value[name], fallback) && !ALWAYS_WRITTEN.includes(name)) continue;
    entries.push([name, trimmed(field, value[name], fallback)]);
  }
  const unknown = Object.keys(value).filter((key) => !fields.has(key) && value[key] !== undefined);
  for (const name of unknown.sort(compareIds)) entries.push([name, value[name]]);
  return Object.fromEntries(entries);
}

function changedResources(project: Project, table: ResourceTable): object {
  const entries = sortedEntries<object>(project[table])
    .filter(([id, resource]) => !sameValue(resource, PRESETS[table].get(id)))
    .map(([id, entry]) => [id, trimmed(RESOURCE_SCHEMAS[table], entry, resourceBase(table, id))]);
  return Object.fromEntries(entries);
}

function withoutBuildingId({ buildingId, ...fields }: { readonly buildingId: string }): object {
  return fields;
}

/** The project as plain JSON, with all that a run needs. `projectFromDocument` turns it back. */
export function toWholeDocument(project: Project): object {
  const document = {
    ...project.unknownFields,
    format: PROJECT_FORMAT,
    version: PROJECT_VERSION,
    name: project.name,
    settings: project.settings,
    materials: changedResources(project, 'materials'),
    debrisConfigs: changedResources(project, 'debrisConfigs'),
    burnables: changedResources(project, 'burnables'),
    buildings: groupByBuilding(project).map(({ building, parts, links }) => ({
      ...building,
      parts: parts.map((part) => withoutBuildingId(withoutModuleHulls(part, project.modules))),
      links: links.map(withoutBuildingId),
    })),
    ...Object.fromEntries(
      LISTED_TABLES.map((table) => [table, sortedById<{ id: string }>(project[table].values())]),
    ),
    prefabs: sortedById(project.prefabs.values()).map((prefab) => ({
      ...prefab,
      parts: prefab.parts.map((part) => withoutModuleHulls(part, project.modules)),
    })),
    mission: project.mission,
    variants: project.variants,
    scenarios: project.scenarios,
    repairs: project.repairs,
    cameras: project.cameras,
  };
  return trimmed(documentSchema, document) as object;
}

/** The plain JSON of the project's file, which leaves the scenery's triangles to its models. */
export function toDocument(project: Project): object {
  const models = project.models.map((model) => ({ ...model, triangles: undefined }));
  return toWholeDocument({ ...project, models });
}

/** The same project always gives the same text, however it was edited or read. */
export function writeProject(project: Project): string {
  return formatDocument(toDocument(project));
}
