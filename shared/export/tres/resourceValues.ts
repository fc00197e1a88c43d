import { sameValue } from '../../project/equality';
import { likelyName, quote } from '../../project/names';
import { checkSchema } from '../../project/file/schemaProblems';
import {
  floatLiteral,
  listLiteral,
  stringLiteral,
  withoutProperty,
  withProperty,
  withScenes,
} from './editTres';
import { isGodot3, type TresFile } from './parseTres';
import { plainProperties, plainValue } from './plainValue';
import { BUILT_IN_PROPERTY, classOf, type ClassField, type ResourceClass } from './resourceClasses';
import { TresError } from './scanner';

/** The resource's properties under Godot's names, with defaults filled in for our two classes. */
export function valuesOf(file: TresFile): Record<string, unknown> {
  const fields = [...(classOf(file)?.fields ?? [])];
  const { script, ...given } = plainProperties(file, file.resource);
  return {
    ...Object.fromEntries(fields.map(([name, { fallback }]) => [name, fallback])),
    ...given,
  };
}

/** Godot loses a script's property that is set before the script is. */
function comesBeforeScript({ resource: { properties } }: TresFile, name: string): boolean {
  return (properties.get(name)?.start ?? Infinity) < (properties.get('script')?.start ?? 0);
}

/** The properties that Godot takes from the file. The game's script decides the others. */
export function givenValues(file: TresFile): Record<string, unknown> {
  const given = Object.entries(plainProperties(file, file.resource));
  return Object.fromEntries(given.filter(([name]) => !comesBeforeScript(file, name)));
}

/** `valuesOf`, for the class's own fields alone. */
export function classValues(file: TresFile, { fields }: ResourceClass): Record<string, unknown> {
  return Object.fromEntries(Object.entries(valuesOf(file)).filter(([name]) => fields.has(name)));
}

/** Why the field cannot have this value, or null if it can. */
export function valueFault({ type, schema }: ClassField, value: unknown): string | null {
  const isSceneList = type === 'Array[PackedScene]' && Array.isArray(value);
  const checked = isSceneList ? value.filter((item) => typeof item !== 'object') : value;
  return checkSchema(schema, checked).problems?.[0].message ?? null;
}

/** What is wrong with a file of one of our classes. Godot would load it all the same. */
export function resourceFaults(file: TresFile): { errors: TresError[]; warnings: TresError[] } {
  const { properties } = file.resource;
  const fields = classOf(file)?.fields ?? new Map<string, ClassField>();
  const faults = { errors: [] as TresError[], warnings: [] as TresError[] };
  for (const [name, value] of properties) {
    const at = (cause: string): TresError =>
      new TresError(`${name}: ${cause}`, file.text, value.start);
    const field = fields.get(name);
    if (!field) {
      const likely = BUILT_IN_PROPERTY.test(name) ? null : likelyName(name, fields.keys());
      if (likely) faults.warnings.push(at(`not a known field; did you mean ${quote(likely)}?`));
      continue;
    }
    const fault = valueFault(field, plainValue(file, value));
    if (fault !== null) faults.errors.push(at(fault));
    if (comesBeforeScript(file, name)) {
      faults.warnings.push(at('it comes before the script line, so Godot ignores it'));
    }
  }
  return faults;
}

function fieldLiteral(file: TresFile, name: string, { type }: ClassField, value: unknown): string {
  const old = file.resource.properties.get(name);
  if (typeof value === 'number') return floatLiteral(value);
  if (typeof value === 'string') {
    const prefix = old?.kind === 'string' ? old.prefix : isGodot3(file) ? '' : '&';
    return prefix + stringLiteral(value);
  }
  const vector =
    old?.kind === 'call' && /^Vector2/.test(old.name)
      ? old.name
      : isGodot3(file)
        ? 'Vector2'
        : type;
  return listLiteral(file, `${vector}(`, (value as number[]).map(String));
}

/** Writes a sound value of one of our fields, whatever is there now. */
export function withField(
  file: TresFile,
  name: string,
  field: ClassField,
  value: unknown,
): TresFile {
  return field.type === 'Array[PackedScene]'
    ? withScenes(
        file,
        name,
        (value as unknown[]).filter((item) => item === null || typeof item === 'string'),
      )
    : withProperty(file, name, fieldLiteral(file, name, field, value));
}

/** Like `withField`, but a file that already says so is left as it is. The game's default may not be ours. */
export function withChangedField(
  file: TresFile,
  name: string,
  field: ClassField,
  value: unknown,
): TresFile {
  if (sameValue(givenValues(file)[name], value)) return file;
  const cleared = comesBeforeScript(file, name) ? withoutProperty(file, name) : file;
  return withField(cleared, name, field, value);
}
