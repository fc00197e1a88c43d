import { sameValue } from '../../project/equality';
import { sortedEntries } from '../../project/file/grouping';
import { numberedId } from '../../project/ids';
import { resourceBase } from '../../project/presets';
import type { Project } from '../../project/project';
import { SHAPE_PLACEHOLDER, type GodotSettings } from '../../project/schema';
import { withFile } from './editTres';
import { parseTres, type TresFile } from './parseTres';
import { classNameOf, classOf, RESOURCE_CLASSES, type ResourceClass } from './resourceClasses';
import { resourceFaults, valuesOf, withChangedField, withField } from './resourceValues';
import { describeTresError } from './scanner';

export const TRES_EXTENSION = '.tres';
const LONGEST_STEM = 50;

/** One of a project's resources that Godot has a class for. */
export interface GodotResource {
  readonly kind: ResourceClass;
  readonly id: string;
  /** Safe on every system, and unlike the others' whatever the letter case. */
  readonly fileName: string;
}

export function godotResources(project: Project): GodotResource[] {
  return RESOURCE_CLASSES.flatMap((kind) => {
    const taken = new Set<string>();
    return sortedEntries<object>(project[kind.table]).map(([id]) => {
      const safe = [...id.replace(/[^\p{L}\p{N}_-]/gu, '_')].slice(0, LONGEST_STEM).join('');
      const stem = numberedId(safe, (name) => taken.has(name.toLowerCase()));
      taken.add(stem.toLowerCase());
      return { kind, id, fileName: stem + kind.suffix + TRES_EXTENSION };
    });
  });
}

function scenePath({ debrisScene }: GodotSettings, shape: string): string {
  return debrisScene.split(SHAPE_PLACEHOLDER).join(shape);
}

/** What fills the setting's gap, or for a scene kept elsewhere, the name of its file. */
function shapeOf({ debrisScene }: GodotSettings, path: string): string {
  const [before, after] = debrisScene.split(SHAPE_PLACEHOLDER);
  const fits = path.startsWith(before) && path.endsWith(after);
  const gap = fits ? path.slice(before.length, path.length - after.length) : '';
  return gap || path.replace(/^.*\/|\.\w+$/g, '') || path;
}

function pathsIn(scenes: unknown): string[] {
  return Array.isArray(scenes) ? scenes.filter((scene) => typeof scene === 'string') : [];
}

/** Scenes that the file has already keep their paths, and an unchanged list keeps its gaps. */
function scenesFor(settings: GodotSettings, shapes: readonly string[], old: unknown): unknown {
  const known = pathsIn(old).map((path) => [shapeOf(settings, path), path] as const);
  if (
    sameValue(
      known.map(([shape]) => shape),
      shapes,
    )
  )
    return old;
  const paths = new Map(known);
  return shapes.map((shape) => paths.get(shape) ?? scenePath(settings, shape));
}

function newFile(kind: ResourceClass, settings: GodotSettings): TresFile {
  const header = `[gd_resource type="Resource" script_class="${kind.name}" load_steps=1 format=3]`;
  return withFile(
    parseTres(`${header}\n\n[resource]\n`),
    'script',
    'Script',
    settings[kind.scriptSetting],
  );
}

/** The text of a resource's .tres file. In an `existing` one, only the values that differ change. */
export function resourceText(
  project: Project,
  { kind, id }: GodotResource,
  existing: string | null,
): string {
  const settings = project.settings.godot;
  const resource: Record<string, unknown> = { ...project[kind.table].get(id) };
  let file = existing === null ? newFile(kind, settings) : parseTres(existing);
  if (classOf(file) !== kind) {
    throw new Error(`it is a ${classNameOf(file)}, not a ${kind.name}, so it was left alone`);
  }
  const old = valuesOf(file);
  for (const [name, field] of kind.fields) {
    const given = resource[field.field];
    const value =
      field.type === 'Array[PackedScene]'
        ? scenesFor(settings, given as string[], old[name])
        : given;
    file = (existing === null ? withField : withChangedField)(file, name, field, value);
  }
  return file.text;
}

export interface ImportedResource {
  readonly table: ResourceClass['table'];
  readonly id: string;
  readonly resource: object;
  readonly warnings: readonly string[];
}

/** Reads a .tres file as a resource of this project. Throws at the first thing that is wrong. */
export function importResource(project: Project, fileName: string, text: string): ImportedResource {
  const file = parseTres(text);
  const kind = classOf(file);
  if (!kind) {
    const wanted = RESOURCE_CLASSES.map(({ name }) => name).join(' or a ');
    throw new Error(`it is a ${classNameOf(file)}, not a ${wanted}`);
  }
  const { errors, warnings } = resourceFaults(file);
  if (errors.length > 0) throw errors[0];

  const values = valuesOf(file);
  const fields = [...kind.fields].map(([name, { field, type }]) => [
    field,
    type === 'Array[PackedScene]'
      ? pathsIn(values[name]).map((path) => shapeOf(project.settings.godot, path))
      : values[name],
  ]);
  const stem = fileName.replace(/\.tres$/i, '');
  const exported = godotResources(project).find(
    (other) => other.kind === kind && other.fileName === fileName,
  );
  const named = stem.endsWith(kind.suffix)
    ? stem.slice(0, -kind.suffix.length)
    : values.material_type;
  const id = exported?.id ?? ((typeof named === 'string' && named) || stem || kind.name);
  const base = project[kind.table].get(id) ?? resourceBase(kind.table, id);
  return {
    table: kind.table,
    id,
    resource: { ...base, ...Object.fromEntries(fields) },
    warnings: warnings.map((warning) => describeTresError(fileName, warning)),
  };
}
