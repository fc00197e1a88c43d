import { sameValue } from '../../project/equality';
import { likelyName, quote } from '../../project/names';
import { floatLiteral, listLiteral, stringLiteral, withFile, withProperty } from './editTres';
import { fitsType, literalFault, packedElement, takesNumbers, typeOf } from './literalFault';
import { referenceIn, textOf, type TresFile } from './parseTres';
import { parseValue, type TresValue } from './parseValue';
import { plainValue, untyped } from './plainValue';
import { BUILT_IN_PROPERTY, classOf, type ClassField } from './resourceClasses';
import { valueFault, withChangedField } from './resourceValues';
import { Scanner, TresError } from './scanner';

const TYPED_NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const GODOT_PATH = /^(res|uid):\/\/./;
/** Values of the right type for the properties that every Resource has, which a file may leave out. */
const BUILT_IN_VALUES = new Map([
  ['resource_name', '""'],
  ['resource_path', '""'],
  ['resource_local_to_scene', 'false'],
]);

/** Null unless the whole text is one of Godot's literals. */
function literalIn(text: string): TresValue | null {
  const scanner = new Scanner(text);
  try {
    const value = parseValue(scanner);
    return value.end === text.trimEnd().length ? value : null;
  } catch (error) {
    if (error instanceof TresError) return null;
    throw error;
  }
}

/** A number as people type it, such as `.5` or `+1`; anything else stays text. */
function numberIn(text: string): number | string {
  const isNumber = TYPED_NUMBER.test(text.trim()) && Number.isFinite(Number(text));
  return isNumber ? Number(text) + 0 : text;
}

/** The items of `4,6`, `[4, 6]`, `(4, 6)` or `Vector2i(4, 6)`. */
function itemsIn(text: string): string[] {
  const inside = /^\w*[[(](.*)[\])]$/s.exec(text.trim())?.[1] ?? text;
  return inside.trim() === '' ? [] : inside.split(',').map((item) => item.trim());
}

/** A shell strips quotes, so text may come with them or without. */
function stringIn(text: string): string {
  const literal = literalIn(text);
  return literal?.kind === 'string' ? literal.value : text;
}

function fieldValue(file: TresFile, { type }: ClassField, text: string): unknown {
  if (type === 'float') return numberIn(text);
  if (type === 'StringName') return stringIn(text);
  if (type !== 'Array[PackedScene]') return itemsIn(text).map(numberIn);
  const literal = literalIn(text);
  const fault = literal && literalFault(file, literal);
  if (fault) throw new Error(fault);
  const listed = literal && plainValue({ ...file, text }, literal);
  const paths: unknown[] = Array.isArray(listed) ? listed : itemsIn(text).map(stringIn);
  const stray = paths.find((path) => typeof path === 'string' && !GODOT_PATH.test(path));
  if (stray === undefined) return paths;
  throw new Error(
    `expected paths such as res://debris/plank.tscn, but found ${quote(String(stray))}`,
  );
}

function requireNumber(text: string, mustBeWhole: boolean): number {
  const value = numberIn(text);
  if (typeof value === 'number' && (!mustBeWhole || Number.isSafeInteger(value))) return value;
  throw new Error(
    `expected a ${mustBeWhole ? 'whole' : 'finite'} number, but found ${quote(text)}`,
  );
}

type Call = Extract<TresValue, { kind: 'call' }>;

/** A vector, a packed array or a NodePath, from its bare items. */
function callLiteral(file: TresFile, { name }: Call, text: string): string {
  const literal = literalIn(text);
  if (literal?.kind === 'call') return text.trim();
  if (name === 'NodePath') return `NodePath(${stringLiteral(stringIn(text))})`;
  if (takesNumbers(name)) {
    const numbers = itemsIn(text).map((item) => requireNumber(item, false));
    return listLiteral(file, `${name}(`, numbers.map(String));
  }
  const items =
    literal?.kind === 'array'
      ? literal.items.map(({ start, end }) => text.slice(start, end))
      : itemsIn(text);
  return listLiteral(file, `${name}(`, items.map(stringIn).map(stringLiteral));
}

/** Where the file has no value to go by, the text must show its own type. */
function untypedLiteral(text: string): string {
  if (TYPED_NUMBER.test(text.trim())) {
    const value = requireNumber(text, false);
    return text.includes('.') ? floatLiteral(value) : String(value);
  }
  if (literalIn(text)) return text.trim();
  const items = itemsIn(text);
  if (items.length > 1 && items.every((item) => TYPED_NUMBER.test(item))) {
    throw new Error(
      'the file does not show its type, so write it as Godot does, such as Vector3(1, 2, 3)',
    );
  }
  return stringLiteral(text);
}

/** A typed array or dictionary keeps its type. */
function compoundLiteral(file: TresFile, old: TresValue, text: string): string {
  const literal = literalIn(text);
  if (!literal) throw new Error(`${quote(text)} is not a value as Godot writes them`);
  const inner = untyped(old);
  if (inner.kind !== literal.kind) return text.trim();
  return (
    file.text.slice(old.start, inner.start) + text.trim() + file.text.slice(inner.end, old.end)
  );
}

/** For a class that we do not know, the value that is there says what type the new one has. */
function literalLike(file: TresFile, old: TresValue | undefined, text: string): string {
  if (!old || (old.kind === 'constant' && old.value === null)) return untypedLiteral(text);
  if (old.kind === 'string') {
    const literal = literalIn(text);
    const isPath = old.prefix === '^' && literal?.kind === 'call' && literal.name === 'NodePath';
    return isPath ? text.trim() : old.prefix + stringLiteral(stringIn(text));
  }
  if (old.kind === 'number') {
    return old.isFloat
      ? floatLiteral(requireNumber(text, false))
      : String(requireNumber(text, true));
  }
  if (old.kind === 'constant') {
    if (/^(true|false)$/i.test(text.trim())) return text.trim().toLowerCase();
    throw new Error(`expected true or false, but found ${quote(text)}`);
  }
  const takesItems =
    old.kind === 'call' &&
    (old.name === 'NodePath' || takesNumbers(old.name) || packedElement(old.name) !== undefined);
  return takesItems ? callLiteral(file, old, text) : compoundLiteral(file, old, text);
}

/** Why a typed array or dictionary cannot hold what is in it; null if it can. */
function elementFault(file: TresFile, value: TresValue): string | null {
  const inner = untyped(value);
  const types = /\[(.*)\]/.exec(file.text.slice(value.start, inner.start))?.[1].split(',');
  if (!types) return null;
  const rows = inner.kind === 'array' ? inner.items.map((item) => [item]) : [];
  for (const row of inner.kind === 'dictionary' ? inner.entries : rows) {
    const wrong = types.findIndex((type, i) => i < row.length && !fitsType(type.trim(), row[i]));
    if (wrong >= 0) return `it holds ${types[wrong].trim()} values, not ${typeOf(row[wrong])}`;
  }
  return null;
}

/** Throws unless Godot would load the new value, and as the type that the old one has. */
function requireSound(file: TresFile, value: TresValue, old: TresValue | undefined): void {
  const [wanted, found] = [old ? typeOf(old) : 'null', typeOf(value)];
  const isScalar = old?.kind === 'number';
  if (wanted !== 'null' && wanted !== found && !isScalar)
    throw new Error(`its type is ${wanted}, not ${found}`);
  const fault = literalFault(file, value) ?? elementFault(file, value);
  if (fault !== null) throw new Error(fault);
}

/** A property that holds a resource takes a file's path, one of the file's own resources, or null. */
function withReference(file: TresFile, name: string, text: string): TresFile {
  const id = referenceIn(file.resource.properties.get(name), 'ExtResource');
  const oldType = id === null ? null : textOf(file.external.get(id)?.attributes.get('type'));
  const path = stringIn(text);
  if (name === 'script' && path.startsWith('res://') && !/\.(gd|cs|gdns|vs)$/.test(path))
    throw new Error(`${quote(path)} is not a script`);
  if (GODOT_PATH.test(path))
    return withFile(file, name, oldType ?? (name === 'script' ? 'Script' : 'Resource'), path);
  const literal = literalIn(text);
  if (!literal || !['Resource', 'null'].includes(typeOf(literal))) {
    const example = name === 'script' ? 'res://debris.gd' : 'res://oak.tres';
    throw new Error(`expected a path such as ${example}, or null, but found ${quote(text)}`);
  }
  requireSound(file, literal, undefined);
  const section =
    file.external.get(referenceIn(literal, 'ExtResource') ?? '') ??
    file.embedded.get(referenceIn(literal, 'SubResource') ?? '');
  const type = textOf(section?.attributes.get('type'));
  if (name === 'script' && type !== null && !type.endsWith('Script'))
    throw new Error(`that is a ${type}, not a script`);
  return withProperty(file, name, text.trim());
}

function withOtherProperty(file: TresFile, name: string, text: string): TresFile {
  const old =
    file.resource.properties.get(name) ?? literalIn(BUILT_IN_VALUES.get(name) ?? '') ?? undefined;
  if (name === 'script' || (old && typeOf(old) === 'Resource'))
    return withReference(file, name, text);
  const edited = withProperty(file, name, literalLike(file, old, text));
  requireSound(edited, edited.resource.properties.get(name) as TresValue, old);
  const [before, after] = [file, edited].map((version) => {
    const value = version.resource.properties.get(name);
    return value && plainValue(version, value);
  });
  return sameValue(before, after) ? file : edited;
}

function withValue(file: TresFile, name: string, text: string): TresFile {
  const ours = classOf(file);
  const field = ours?.fields.get(name);
  if (field) {
    const value = fieldValue(file, field, text);
    const fault = valueFault(field, value);
    if (fault !== null) throw new Error(fault);
    return withChangedField(file, name, field, value);
  }
  if (ours && !file.resource.properties.has(name) && !BUILT_IN_PROPERTY.test(name)) {
    const likely = likelyName(name, ours.fields.keys());
    const hint = likely
      ? `did you mean ${quote(likely)}?`
      : `it has ${[...ours.fields.keys()].join(', ')}`;
    throw new Error(`${ours.name} has no such field; ${hint}`);
  }
  return withOtherProperty(file, name, text);
}

/** Sets a property from what a person typed, in the type that the property has. */
export function withTypedValue(file: TresFile, name: string, text: string): TresFile {
  try {
    return withValue(file, name, text);
  } catch (cause) {
    throw new Error(`cannot set ${name}: ${(cause as Error).message}`, { cause });
  }
}
