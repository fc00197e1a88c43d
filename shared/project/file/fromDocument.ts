import { Map as Table } from 'immutable';
import type { z } from 'zod';
import { isPlainObject } from '../equality';
import { PRESETS, RESOURCE_SCHEMAS, resourceBase, type ResourceTable } from '../presets';
import { isError, type Problem } from '../problem';
import type { Project } from '../project';
import { referenceErrors } from '../references';
import { documentSchema } from './documentSchema';
import { refusal } from './header';
import { migrated, PROJECT_MIGRATIONS, PROJECT_FORMAT, PROJECT_VERSION } from './migrations';
import { Places } from './places';
import { refused, type ReadResult } from './readResult';
import { keyRecords } from './records';
import { repairProblems } from './repairProblems';
import { checkSchema } from './schemaProblems';
import { UnknownFields } from './unknownFields';

export type { ReadResult };

/** Further checks, run only on a project without errors. */
export type Checks = (project: Project) => readonly Problem[];

function overlay(base: unknown, given: unknown): unknown {
  if (!isPlainObject(base) || !isPlainObject(given)) return given;
  const fields = Object.entries(given).map(([key, value]) => [key, overlay(base[key], value)]);
  return { ...base, ...Object.fromEntries(fields) };
}

function readResources<Name extends ResourceTable>(
  table: Name,
  document: Record<string, unknown>,
  unknown: UnknownFields,
  problems: Problem[],
): Project[Name] {
  const schema: z.ZodType = RESOURCE_SCHEMAS[table];
  const entries = new Map<string, unknown>(PRESETS[table]);
  const given = document[table];
  for (const [id, entry] of Object.entries(isPlainObject(given) ? given : {})) {
    const path = [table, id];
    if (id === '') {
      problems.push({ severity: 'error', code: 'schema', message: 'an id cannot be empty', path });
    }
    const resource = checkSchema(schema, overlay(resourceBase(table, id), entry), path);
    for (const problem of resource.problems ?? []) problems.push(problem);
    entries.set(id, resource.value);
    unknown.search(schema, entry, path);
  }
  return Table(entries) as Project[Name];
}

/** Builds a project from the parsed JSON of a project file. Problems get paths, but no lines. */
export function projectFromDocument(document: unknown, checks?: Checks): ReadResult {
  const turnedAway = refusal(document, PROJECT_FORMAT, PROJECT_VERSION);
  if (turnedAway) return turnedAway;

  const fields = migrated(document, PROJECT_MIGRATIONS) as Record<string, unknown>;
  const parsed = checkSchema(documentSchema, fields);
  const problems = parsed.problems ?? [];
  const unknown = new UnknownFields().search(documentSchema, fields);
  const resources = {
    materials: readResources('materials', fields, unknown, problems),
    debrisConfigs: readResources('debrisConfigs', fields, unknown, problems),
    burnables: readResources('burnables', fields, unknown, problems),
  };
  if (!parsed.value || problems.length > 0) return refused([...problems, ...unknown.warnings]);

  const places = new Places(parsed.value.buildings);
  const project: Project = {
    name: parsed.value.name,
    settings: parsed.value.settings,
    appliedVariant: null,
    repairs: parsed.value.repairs,
    unknownFields: Object.fromEntries(
      Object.entries(parsed.value).filter(([key]) => !Object.hasOwn(documentSchema.shape, key)),
    ),
    ...resources,
    ...keyRecords(parsed.value, places, problems),
  };
  const found = [
    ...problems,
    ...repairProblems(project),
    ...referenceErrors(project, places),
    ...unknown.warnings,
  ];
  const all = checks && !found.some(isError) ? [...found, ...checks(project)] : found;
  return {
    project,
    problems: all.map((problem) => places.place(problem)),
    unreadable: false,
    isMission: false,
  };
}
