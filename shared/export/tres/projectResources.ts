import { sameValue } from '../../project/equality';
import { sortedEntries } from '../../project/file/grouping';
import { godotFileNames } from '../../project/godotFileNames';
import { PRESETS, resourceBase } from '../../project/presets';
import type { Project } from '../../project/project';
import { withFile } from './editTres';
import { parseTres, type TresFile } from './parseTres';
import { classNameOf, classOf, RESOURCE_CLASSES, type ResourceClass } from './resourceClasses';
import { givenValues, withChangedField } from './resourceValues';
import { pathsIn, scenePaths } from './scenePaths';

export { TRES_EXTENSION } from '../../project/schema/extensions';
export { importResource, type ImportedResource } from './importResource';

/** One of a project's resources that Godot has a class for. */
export interface GodotResource {
  readonly kind: ResourceClass;
  readonly id: string;
  readonly fileName: string;
}

/** A field that a file and the project disagree on, under Godot's name. */
export interface Difference {
  readonly field: string;
  /** Null where the file leaves it out, so that the game's script decides. */
  readonly inFile: unknown;
  readonly inProject: unknown;
}

export interface ResourceUpdate {
  readonly text: string;
  /** Where the project's value replaces the file's. */
  readonly changed: readonly Difference[];
  /** Where the file's value stays, because nobody chose the project's over it. */
  readonly kept: readonly Difference[];
}

export interface UpdateOptions {
  /** Writes the values that would be kept, too. */
  readonly overwrite?: boolean;
  /** The game's own script for the class, which a new file then points to. */
  readonly script?: string;
}

export function godotResources(project: Project): GodotResource[] {
  const names = godotFileNames(project);
  return RESOURCE_CLASSES.flatMap((kind) =>
    sortedEntries(names[kind.table]).map(([id, fileName]) => ({ kind, id, fileName })),
  );
}

/** The project's values under Godot's names. Scenes that the file has already keep their paths. */
export function projectValues(
  project: Project,
  { kind, id }: Pick<GodotResource, 'kind' | 'id'>,
  inFile: Record<string, unknown> = {},
): Record<string, unknown> {
  const resource: Record<string, unknown> = { ...project[kind.table].get(id) };
  const config = project.debrisConfigs.get(id);
  return Object.fromEntries(
    [...kind.fields].map(([name, { field, type }]) => [
      name,
      type === 'Array[PackedScene]' && config
        ? scenePaths(project.settings.godot, config, inFile[name])
        : resource[field],
    ]),
  );
}

/** Tells whether the file's value of a field must stay. */
function keeper(
  project: Project,
  resource: GodotResource,
  inFile: Record<string, unknown>,
): (name: string) => boolean {
  const { kind, id } = resource;
  const origin = project[kind.table].get(id)?.origin;
  if (origin) {
    // The project still has the value that both last agreed on, so the change is the game's.
    const ours = projectValues(project, resource, origin.values);
    // A field that was absent all along is no change, and is written.
    const isStillAbsent = (name: string): boolean =>
      !(name in inFile) && sameValue(origin.values[name], kind.fields.get(name)?.fallback);
    return (name) => sameValue(ours[name], origin.values[name]) && !isStillAbsent(name);
  }
  const ours: Record<string, unknown> = { ...project[kind.table].get(id) };
  const base: Record<string, unknown> = { ...resourceBase(kind.table, id) };
  const edited = [...kind.fields]
    .filter(([, { field }]) => !sameValue(ours[field], base[field]))
    .map(([name]) => name);
  if (PRESETS[kind.table].has(id) && edited.length === 0) return () => true;
  // What the file leaves out is filled in, since the game's script may have another default.
  const isGiven = (name: string): boolean =>
    kind.fields.get(name)?.type === 'Array[PackedScene]'
      ? pathsIn(inFile[name]).length > 0
      : name in inFile;
  return (name) => !edited.includes(name) && isGiven(name);
}

function newFile(project: Project, { kind, id }: GodotResource, gameScript?: string): TresFile {
  const header = `[gd_resource type="Resource" script_class="${kind.name}" load_steps=1 format=3]`;
  const script =
    project[kind.table].get(id)?.script ?? gameScript ?? project.settings.godot[kind.scriptSetting];
  return withFile(parseTres(`${header}\n\n[resource]\n`), 'script', 'Script', script);
}

/** A resource's .tres file. In an `existing` one, no other bytes change than those of the values. */
export function updateResource(
  project: Project,
  resource: GodotResource,
  existing: string | null,
  { overwrite = false, script }: UpdateOptions = {},
): ResourceUpdate {
  const { kind } = resource;
  let file = existing === null ? newFile(project, resource, script) : parseTres(existing);
  if (classOf(file) !== kind) {
    throw new Error(`it is a ${classNameOf(file)}, not a ${kind.name}, so it was left alone`);
  }
  const inFile = givenValues(file);
  const ours = projectValues(project, resource, inFile);
  const stays = existing === null || overwrite ? () => false : keeper(project, resource, inFile);
  const [changed, kept]: Difference[][] = [[], []];
  for (const [name, field] of kind.fields) {
    if (sameValue(inFile[name], ours[name])) continue;
    const difference = { field: name, inFile: inFile[name] ?? null, inProject: ours[name] };
    (stays(name) ? kept : changed).push(difference);
    if (!stays(name)) file = withChangedField(file, name, field, ours[name]);
  }
  return { text: file.text, changed, kept };
}

export function resourceText(
  project: Project,
  resource: GodotResource,
  existing: string | null,
): string {
  return updateResource(project, resource, existing).text;
}

/** A value of a `Difference`, for a person. */
export function describeValue(value: unknown): string {
  if (value === null) return "the script's default";
  if (!Array.isArray(value)) return JSON.stringify(value);
  return value.length === 0 ? 'none' : value.map(String).join(', ');
}
