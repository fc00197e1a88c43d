import { Map as Table } from 'immutable';
import { z } from 'zod';
import { isPlainObject } from '../equality';
import { RESOURCE_SCHEMAS, resourceBase, type ResourceTable } from '../presets';
import type { JsonPath, Problem } from '../problem';
import { emptyProject, linkKey, PROJECT_FORMAT, PROJECT_VERSION, type Project } from '../project';
import {
  buildingSchema,
  jointSchema,
  linkSchema,
  partSchema,
  scenarioSchema,
  settingsSchema,
  type Link,
  type Part,
} from '../schema';

export interface ReadResult {
  /** Null when the file breaks the schema. */
  readonly project: Project | null;
  readonly problems: readonly Problem[];
}

const resourceMap = z
  .custom<Record<string, unknown>>(isPlainObject, 'expected a map by id')
  .default({});

const documentSchema = z.looseObject({
  format: z.literal(PROJECT_FORMAT),
  version: z.literal(PROJECT_VERSION),
  name: z.string().default('Untitled'),
  settings: settingsSchema.prefault({}),
  materials: resourceMap,
  debrisConfigs: resourceMap,
  burnables: resourceMap,
  buildings: z
    .array(
      buildingSchema.extend({
        parts: z.array(partSchema).default([]),
        links: z.array(linkSchema).default([]),
      }),
    )
    .default([]),
  joints: z.array(jointSchema).default([]),
  scenarios: z.array(scenarioSchema).default([]),
});

function schemaProblems(error: z.ZodError, within: JsonPath): Problem[] {
  return error.issues.map((issue) => ({
    severity: 'error',
    code: 'schema',
    message: issue.message,
    path: [...within, ...(issue.path as JsonPath)],
  }));
}

function overlay(base: unknown, given: unknown): unknown {
  if (!isPlainObject(base) || !isPlainObject(given)) return given;
  const fields = Object.entries(given).map(([key, value]) => [key, overlay(base[key], value)]);
  return { ...base, ...Object.fromEntries(fields) };
}

/** Builds a project from the parsed JSON of a project file. */
export function projectFromDocument(document: unknown): ReadResult {
  const parsed = documentSchema.safeParse(document);
  if (!parsed.success) return { project: null, problems: schemaProblems(parsed.error, []) };
  const {
    format,
    version,
    name,
    settings,
    materials,
    debrisConfigs,
    burnables,
    buildings,
    joints,
    scenarios,
    ...unknownFields
  } = parsed.data;
  const problems: Problem[] = [];
  const empty = emptyProject();

  function resources<Name extends ResourceTable>(
    table: Name,
    given: Record<string, unknown>,
  ): Project[Name] {
    let entries: Table<string, unknown> = empty[table];
    for (const [id, entry] of Object.entries(given)) {
      const resource = RESOURCE_SCHEMAS[table].safeParse(overlay(resourceBase(table, id), entry));
      if (resource.success) entries = entries.set(id, resource.data);
      else problems.push(...schemaProblems(resource.error, [table, id]));
    }
    return entries as Project[Name];
  }

  const parts = new Map<string, Part>();
  const links = new Map<string, Link>();
  for (const building of buildings) {
    for (const part of building.parts) parts.set(part.id, { ...part, buildingId: building.id });
    for (const link of building.links) {
      let repeat = 0;
      while (links.has(linkKey(link.a, link.b, repeat))) repeat++;
      links.set(linkKey(link.a, link.b, repeat), { ...link, buildingId: building.id });
    }
  }
  const project: Project = {
    name,
    settings,
    scenarios,
    unknownFields,
    buildings: Table(buildings.map(({ parts, links, ...building }) => [building.id, building])),
    parts: Table(parts),
    links: Table(links),
    joints: Table(joints.map((joint) => [joint.id, joint])),
    materials: resources('materials', materials),
    debrisConfigs: resources('debrisConfigs', debrisConfigs),
    burnables: resources('burnables', burnables),
  };
  return { project: problems.length === 0 ? project : null, problems };
}
