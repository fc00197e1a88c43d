import { godotFileNames } from '../../project/godotFileNames';
import { numberedId } from '../../project/ids';
import { resourceBase } from '../../project/presets';
import type { Project } from '../../project/project';
import { TRES_EXTENSION } from '../../project/schema/extensions';
import { parseTres, type TresFile } from './parseTres';
import {
  classNameOf,
  classOf,
  RESOURCE_CLASSES,
  scriptOf,
  type ResourceClass,
} from './resourceClasses';
import { classValues, resourceFaults } from './resourceValues';
import { describeTresError } from './scanner';
import { scenesIn, usualScenePath } from './scenePaths';

export interface ImportedResource {
  readonly table: ResourceClass['table'];
  readonly id: string;
  readonly resource: object;
  readonly warnings: readonly string[];
}

/** Reads a file of one of our two classes. Throws at the first thing that is wrong. */
export function readResource(text: string): { file: TresFile; kind: ResourceClass } {
  const file = parseTres(text);
  const kind = classOf(file);
  if (!kind) {
    const wanted = RESOURCE_CLASSES.map(({ name }) => name).join(' or a ');
    throw new Error(`it is a ${classNameOf(file)}, not a ${wanted}`);
  }
  const [error] = resourceFaults(file).errors;
  if (error) throw error;
  return { file, kind };
}

/** The project's fields for values under Godot's names. Only the names given are translated. */
export function fieldsFrom(
  { settings: { godot } }: Project,
  kind: ResourceClass,
  values: Record<string, unknown>,
): object {
  const entries = [...kind.fields].flatMap(([name, { field, type }]): [string, unknown][] => {
    if (!(name in values)) return [];
    if (type !== 'Array[PackedScene]') return [[field, values[name]]];
    const scenes = scenesIn(godot, values[name]);
    const areUsual = scenes.every(({ shape, path }) => path === usualScenePath(godot, shape));
    return [
      [field, scenes.map(({ shape }) => shape)],
      ['gameScenes', areUsual ? undefined : scenes],
    ];
  });
  return Object.fromEntries(entries);
}

/** A file updates only the resource that came from it, or the one that it is named for. */
function idFor(
  project: Project,
  { table, suffix, name }: ResourceClass,
  fileName: string,
  materialType: unknown,
  path?: string,
): string {
  const resources = project[table];
  const ids = [...resources.keys()].sort();
  const fromHere = ids.find((id) => path !== undefined && resources.get(id)?.origin?.path === path);
  if (fromHere !== undefined) return fromHere;
  const isFree = (id: string): boolean => resources.get(id)?.origin === undefined;
  const names = godotFileNames(project)[table];
  const exported = ids.find((id) => names.get(id) === fileName && isFree(id));
  if (exported !== undefined) return exported;

  const stem = fileName.replace(/\.tres$/i, '');
  const hasSuffix = stem.endsWith(suffix);
  if (!hasSuffix && typeof materialType === 'string' && materialType !== '')
    if (!resources.has(materialType)) return materialType;
  const wanted = (hasSuffix ? stem.slice(0, -suffix.length) : stem) || name;
  return isFree(wanted) ? wanted : numberedId(wanted, (id) => resources.has(id));
}

/** The file's own name, numbered if another resource is exported under it. */
function freeFileName(project: Project, table: string, id: string, fileName: string): string {
  const others = Object.entries(godotFileNames(project)).flatMap(([otherTable, names]) =>
    [...names].filter(([other]) => otherTable !== table || other !== id),
  );
  const taken = new Set(others.map(([, name]) => name.toLowerCase()));
  const [, stem, ending = TRES_EXTENSION] = /^(.*?)(\.tres)?$/is.exec(fileName) ?? [];
  return numberedId(stem, (tried) => taken.has((tried + ending).toLowerCase())) + ending;
}

/** Reads a .tres file as a resource of this project. With `path`, it remembers that as its origin. */
export function importResource(
  project: Project,
  fileName: string,
  text: string,
  path?: string,
): ImportedResource {
  const { file, kind } = readResource(text);
  const { table } = kind;
  const values = classValues(file, kind);
  const id = idFor(project, kind, fileName, values.material_type, path);
  const script = scriptOf(file) ?? undefined;
  return {
    table,
    id,
    resource: {
      ...(project[table].get(id) ?? resourceBase(table, id)),
      ...fieldsFrom(project, kind, values),
      script: script === project.settings.godot[kind.scriptSetting] ? undefined : script,
      ...(path !== undefined && {
        fileName: freeFileName(project, table, id, fileName),
        origin: { path, values },
      }),
    },
    warnings: resourceFaults(file).warnings.map((warning) => describeTresError(fileName, warning)),
  };
}
