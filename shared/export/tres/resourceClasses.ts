import type { z } from 'zod';
import { missionName } from '../../project/file/mission/translate';
import { layoutOf } from '../../project/file/schemaLayout';
import { GODOT_SUFFIXES, type GodotTable } from '../../project/godotFileNames';
import { burnableSchema, debrisConfigSchema } from '../../project/schema';
import { externalPath, textOf, type TresFile } from './parseTres';

export type GodotType = 'float' | 'StringName' | 'Vector2' | 'Vector2i' | 'Array[PackedScene]';

export interface ClassField {
  /** What the project calls it. */
  readonly field: string;
  readonly type: GodotType;
  readonly schema: z.ZodType;
  /** The script's default, which Godot leaves out of a file. */
  readonly fallback: unknown;
}

/** One of the game's two resource scripts. */
export interface ResourceClass {
  readonly name: string;
  readonly table: GodotTable;
  readonly scriptSetting: 'debrisScript' | 'burnableScript';
  /** Ends the name of an exported file, before `.tres`. */
  readonly suffix: string;
  /** By Godot's names. */
  readonly fields: ReadonlyMap<string, ClassField>;
}

function fieldsOf<Shape extends Record<string, z.ZodType>>(
  { shape }: { readonly shape: Shape },
  types: { [Field in keyof Shape]?: GodotType },
): Map<string, ClassField> {
  const fields = (Object.entries(types) as [string, GodotType][]).map(([field, type]) => {
    const schema = shape[field];
    const fallback = type === 'Array[PackedScene]' ? [] : layoutOf(schema).fallback;
    return [missionName(field), { field, type, schema, fallback }] as const;
  });
  return new Map(fields);
}

export const RESOURCE_CLASSES: readonly ResourceClass[] = [
  {
    name: 'MaterialDebrisConfig',
    table: 'debrisConfigs',
    scriptSetting: 'debrisScript',
    suffix: GODOT_SUFFIXES.debrisConfigs,
    fields: fieldsOf(debrisConfigSchema, {
      materialType: 'StringName',
      shapes: 'Array[PackedScene]',
      fragmentCountRange: 'Vector2i',
      fragmentMassRange: 'Vector2',
      ejectForce: 'float',
      lifetime: 'float',
    }),
  },
  {
    name: 'BurnableMaterial',
    table: 'burnables',
    scriptSetting: 'burnableScript',
    suffix: GODOT_SUFFIXES.burnables,
    fields: fieldsOf(burnableSchema, {
      ignitionTemp: 'float',
      maxFuel: 'float',
      burnRate: 'float',
      heatOutput: 'float',
      smokeProduction: 'float',
    }),
  },
];

/** Every Resource has these. */
export const BUILT_IN_PROPERTY = /^(script$|resource_|metadata\/|__meta__$)/;
/** Too common to tell a class by. */
const VAGUE_FIELDS = ['lifetime', 'material_type'];

export function scriptOf(file: TresFile): string | null {
  return externalPath(file, file.resource.properties.get('script'));
}

function resembles(file: TresFile, { name, fields }: ResourceClass): boolean {
  const script = (scriptOf(file) ?? '').replace(/^.*\/|\.\w+$|_/g, '');
  if (script.toLowerCase() === name.toLowerCase()) return true;
  const own = [...file.resource.properties.keys()].filter((key) => !BUILT_IN_PROPERTY.test(key));
  const ours = own.filter((key) => fields.has(key));
  const isTelling = ours.some((key) => !VAGUE_FIELDS.includes(key));
  return isTelling && (ours.length > 1 || own.length === 1);
}

/** By its `script_class`, or else, as for Godot 3 files and subclasses, by its script and fields. */
export function classOf(file: TresFile): ResourceClass | null {
  const declared = textOf(file.header.attributes.get('script_class'));
  return (
    RESOURCE_CLASSES.find(({ name }) => name === declared) ??
    RESOURCE_CLASSES.find((candidate) => resembles(file, candidate)) ??
    null
  );
}

export function classNameOf(file: TresFile): string {
  const { attributes } = file.header;
  const declared = textOf(attributes.get('script_class'));
  return declared ?? classOf(file)?.name ?? textOf(attributes.get('type')) ?? 'Resource';
}
