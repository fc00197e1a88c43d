import { quote } from '../../project/names';
import { referenceIn, type TresFile } from './parseTres';
import type { TresValue } from './parseValue';

/** How many numbers each of Godot's constructors takes. */
const COMPONENTS = new Map(
  Object.entries({
    Vector2: 2,
    Vector2i: 2,
    Vector3: 3,
    Vector3i: 3,
    Vector4: 4,
    Vector4i: 4,
    Rect2: 4,
    Rect2i: 4,
    Color: 4,
    Plane: 4,
    Quaternion: 4,
    Quat: 4,
    AABB: 6,
    Transform2D: 6,
    Basis: 9,
    Transform3D: 12,
    Transform: 12,
    Projection: 16,
  }),
);

/** Godot 4's names, and Godot 3's. The group is the type of an element. */
const PACKED_ARRAY =
  /^(?:Packed|Pool)(Byte|Int|Int32|Int64|Real|Float32|Float64|String|Vector[234]|Color)Array$/;
const WHOLE_NUMBERS = /^((Vector|Rect)\di|Byte|Int\d*)$/;
const BASIC_TYPES = [
  'int',
  'float',
  'bool',
  'String',
  'StringName',
  'NodePath',
  'Array',
  'Dictionary',
];

type Call = Extract<TresValue, { kind: 'call' }>;

/** The element type of a packed array's constructor; undefined for any other. */
export function packedElement(name: string): string | undefined {
  return PACKED_ARRAY.exec(name)?.[1];
}

export function takesNumbers(name: string): boolean {
  return COMPONENTS.has(name) || ![undefined, 'String'].includes(packedElement(name));
}

/** The type as GDScript names it. Any resource is a `Resource`. */
export function typeOf(value: TresValue): string {
  switch (value.kind) {
    case 'number':
      return value.isFloat ? 'float' : 'int';
    case 'string':
      return { '&': 'StringName', '^': 'NodePath' }[value.prefix] ?? 'String';
    case 'constant':
      return value.value === null ? 'null' : 'bool';
    case 'array':
      return 'Array';
    case 'dictionary':
      return 'Dictionary';
    case 'call':
      return value.name.endsWith('Resource') ? 'Resource' : value.name;
  }
}

/** Whether a typed collection that holds `type` can take the value. */
export function fitsType(type: string, value: TresValue): boolean {
  const found = typeOf(value);
  if (type === 'Variant' || type === found || (type === 'float' && found === 'int')) return true;
  if (/^String|^NodePath$/.test(type)) return value.kind === 'string';
  const isClass = !BASIC_TYPES.includes(type) && !COMPONENTS.has(type) && !packedElement(type);
  return isClass && (found === 'Resource' || found === 'null');
}

function numbersFault({ name, items }: Call): string | null {
  const element = packedElement(name);
  // From format 4, bytes may be one string of base64.
  if (element === 'Byte' && items.length === 1 && items[0].kind === 'string') return null;
  const numbers = items.flatMap((item) => (item.kind === 'number' ? [item.value] : []));
  if (numbers.length < items.length) return `a ${name} holds only numbers`;
  if (WHOLE_NUMBERS.test(element ?? name) && !numbers.every(Number.isSafeInteger))
    return `a ${name} holds only whole numbers`;
  if (element === 'Byte' && numbers.some((byte) => byte < 0 || byte > 255))
    return `a ${name} holds numbers from 0 to 255`;
  const size = COMPONENTS.get(element ?? name) ?? 1;
  if (element === undefined)
    return numbers.length === size ? null : `a ${name} has ${size} numbers, not ${numbers.length}`;
  if (numbers.length % size === 0) return null;
  return `a ${name} has ${size} numbers for each ${element}, and ${numbers.length} is not a multiple of ${size}`;
}

function callFault(file: TresFile, call: Call): string | null {
  const { name, items } = call;
  const areText = items.every(({ kind }) => kind === 'string');
  if (takesNumbers(name)) return numbersFault(call);
  if (packedElement(name)) return areText ? null : `a ${name} holds only text in quotes`;
  if (name === 'NodePath')
    return areText && items.length === 1 ? null : 'a NodePath holds one path in quotes';
  if (name === 'Array' || name === 'Dictionary') {
    const isSound = items.length === 1 && typeOf(items[0]) === name;
    return isSound ? literalFault(file, items[0]) : `a typed ${name} holds one plain ${name}`;
  }
  if (name !== 'ExtResource' && name !== 'SubResource') return `Godot has no type ${quote(name)}`;
  const id = referenceIn(call, name) ?? '';
  const sections = name === 'ExtResource' ? file.external : file.embedded;
  return sections.has(id) ? null : `the file has no ${name} with the id ${quote(id)}`;
}

/** Why Godot would refuse or misread this value in the file; null if it would not. */
export function literalFault(file: TresFile, value: TresValue): string | null {
  if (value.kind === 'call') return callFault(file, value);
  const inside =
    value.kind === 'array' ? value.items : value.kind === 'dictionary' ? value.entries.flat() : [];
  return inside.map((item) => literalFault(file, item)).find((fault) => fault !== null) ?? null;
}
