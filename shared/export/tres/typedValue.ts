import { sameValue } from '../../project/equality';
import { likelyName, quote } from '../../project/names';
import { floatLiteral, listLiteral, stringLiteral, withFile, withProperty } from './editTres';
import { referenceIn, textOf, type TresFile } from './parseTres';
import { parseValue, type TresValue } from './parseValue';
import { plainValue, untyped } from './plainValue';
import { BUILT_IN_PROPERTY, classOf, type ClassField } from './resourceClasses';
import { valueFault, withChangedField } from './resourceValues';
import { Scanner, TresError } from './scanner';

const TYPED_NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const WHOLE_COMPONENTS = /\di$|Int\d*Array$/;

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
  const listed = literal && plainValue({ ...file, text }, literal);
  const paths: unknown[] = Array.isArray(listed) ? listed : itemsIn(text).map(stringIn);
  const stray = paths.find((path) => typeof path === 'string' && !/^(res|uid):\/\//.test(path));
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

function isReference({ name }: Call): boolean {
  return name === 'ExtResource' || name === 'SubResource';
}

function isVector(call: Call): boolean {
  return (
    !isReference(call) && call.items.length > 0 && call.items.every(({ kind }) => kind === 'number')
  );
}

function vectorLiteral(file: TresFile, { name, items }: Call, text: string): string {
  const numbers = itemsIn(text).map((item) => requireNumber(item, WHOLE_COMPONENTS.test(name)));
  if (!name.endsWith('Array') && numbers.length !== items.length) {
    throw new Error(`a ${name} has ${items.length} numbers, not ${numbers.length}`);
  }
  return listLiteral(file, `${name}(`, numbers.map(String));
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
  if (old.kind === 'string') return old.prefix + stringLiteral(stringIn(text));
  if (old.kind === 'number') {
    return old.isFloat
      ? floatLiteral(requireNumber(text, false))
      : String(requireNumber(text, true));
  }
  if (old.kind === 'constant') {
    if (/^(true|false)$/i.test(text.trim())) return text.trim().toLowerCase();
    throw new Error(`expected true or false, but found ${quote(text)}`);
  }
  return old.kind === 'call' && isVector(old)
    ? vectorLiteral(file, old, text)
    : compoundLiteral(file, old, text);
}

function withOtherProperty(file: TresFile, name: string, text: string): TresFile {
  const old = file.resource.properties.get(name);
  const id = referenceIn(old, 'ExtResource');
  if (id !== null && stringIn(text).startsWith('res://')) {
    const type = textOf(file.external.get(id)?.attributes.get('type')) ?? 'Resource';
    return withFile(file, name, type, stringIn(text));
  }
  const edited = withProperty(file, name, literalLike(file, old, text));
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
