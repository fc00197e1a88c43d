import { quote } from '../../project/names';
import { LIMITS } from '../../project/schema/limits';
import type { Scanner } from './scanner';

/** Offsets in the file's text; `end` is just past the last character. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

type Content =
  | { readonly kind: 'number'; readonly value: number; readonly isFloat: boolean }
  /** The prefix is & for a StringName and ^ for a NodePath. */
  | { readonly kind: 'string'; readonly value: string; readonly prefix: string }
  | { readonly kind: 'constant'; readonly value: boolean | null }
  | { readonly kind: 'array'; readonly items: readonly TresValue[] }
  | { readonly kind: 'dictionary'; readonly entries: readonly (readonly [TresValue, TresValue])[] }
  /** Such as `Vector2(1, 2)`, `ExtResource("1")` or `Array[int]([1])`. */
  | { readonly kind: 'call'; readonly name: string; readonly items: readonly TresValue[] };

export type TresValue = Content & Span;

const NUMBER = /-?\d+\.?\d*(e[-+]?\d+)?/iy;
export const WORD = /-?[a-z_]\w*/iy;
const STRING_START = /[&^@]?"/y;
const STRING_RUN = /[^"\\]+/y;
const ESCAPE = /\\(u[\da-fA-F]{4}|U[\da-fA-F]{6}|[^uU])/y;
const ELEMENT_TYPES = /\s*\[[^\]\r\n]*\]/y;
const ESCAPED = new Map(Object.entries({ b: '\b', t: '\t', n: '\n', f: '\f', r: '\r' }));
const LAST_CODE_POINT = 0x10ffff;

const CONSTANTS = new Map<string, Content>([
  ['true', { kind: 'constant', value: true }],
  ['false', { kind: 'constant', value: false }],
  ['null', { kind: 'constant', value: null }],
  ['nil', { kind: 'constant', value: null }],
  ['inf', { kind: 'number', value: Infinity, isFloat: true }],
  ['-inf', { kind: 'number', value: -Infinity, isFloat: true }],
  ['inf_neg', { kind: 'number', value: -Infinity, isFloat: true }],
  ['nan', { kind: 'number', value: NaN, isFloat: true }],
]);

function unescaped(scanner: Scanner): string {
  const escape = scanner.match(ESCAPE) ?? scanner.fail('this escape is unfinished');
  if (escape.length === 2) return ESCAPED.get(escape[1]) ?? escape[1];
  const code = parseInt(escape.slice(2), 16);
  if (code > LAST_CODE_POINT) scanner.fail(`${escape} is not a character`);
  return String.fromCodePoint(code);
}

/** Reads on from just after the opening quote. */
export function restOfString(scanner: Scanner): string {
  const start = scanner.offset - 1;
  let value = '';
  for (;;) {
    // A line break in the text is the same whichever way version control wrote it.
    value += scanner.match(STRING_RUN)?.replaceAll('\r\n', '\n') ?? '';
    const next = scanner.text.charAt(scanner.offset);
    if (next === '') scanner.fail('this text has no closing quote', start);
    if (next === '"') break;
    value += unescaped(scanner);
  }
  scanner.offset++;
  return value;
}

function listUpTo<Item>(closer: string, scanner: Scanner, item: () => Item): Item[] {
  const items: Item[] = [];
  while (!scanner.take(closer)) {
    items.push(item());
    if (scanner.peek() !== closer) scanner.expect(',', `a comma or ${closer}`);
  }
  return items;
}

function parseContent(scanner: Scanner, depth: number): Content {
  const inner = (): TresValue => parseValue(scanner, depth + 1);
  const entry = (): [TresValue, TresValue] => {
    const key = inner();
    scanner.expect(':', 'a colon after the key');
    return [key, inner()];
  };
  if (scanner.take('[')) return { kind: 'array', items: listUpTo(']', scanner, inner) };
  if (scanner.take('{')) return { kind: 'dictionary', entries: listUpTo('}', scanner, entry) };
  const opening = scanner.match(STRING_START);
  if (opening)
    return { kind: 'string', prefix: opening.slice(0, -1), value: restOfString(scanner) };
  const number = scanner.match(NUMBER);
  if (number) return { kind: 'number', value: Number(number), isFloat: /[.e]/i.test(number) };

  const start = scanner.offset;
  const name = scanner.match(WORD) ?? scanner.fail('expected a value, such as 0.5, true or "text"');
  const constant = CONSTANTS.get(name);
  if (constant) return constant;
  if (name === 'Array' || name === 'Dictionary') scanner.match(ELEMENT_TYPES);
  if (!scanner.take('(')) scanner.fail(`${quote(name)} is not a value; text needs quotes`, start);
  if (name !== 'Object') return { kind: 'call', name, items: listUpTo(')', scanner, inner) };
  // An object in line: its class, and then its properties.
  scanner.peek();
  scanner.match(WORD);
  scanner.take(',');
  return { kind: 'dictionary', entries: listUpTo(')', scanner, entry) };
}

export function parseValue(scanner: Scanner, depth = 0): TresValue {
  scanner.peek();
  if (depth > LIMITS.nestingDepth) {
    scanner.fail(`nesting is deeper than the limit of ${LIMITS.nestingDepth} levels`);
  }
  const start = scanner.offset;
  return { start, ...parseContent(scanner, depth), end: scanner.offset };
}
