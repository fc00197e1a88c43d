import { quote } from '../../project/names';
import { parseValue, restOfString, WORD, type Span, type TresValue } from './parseValue';
import { Scanner, TresError } from './scanner';

/** Its span is that of its heading, from [ to ]. */
export interface Section extends Span {
  readonly tag: string;
  readonly attributes: ReadonlyMap<string, TresValue>;
  /** Where a name is repeated, the last value counts, as it does in Godot. */
  readonly properties: ReadonlyMap<string, TresValue>;
}

/** A Godot text resource, with the place of everything in it, so that edits can be exact. */
export interface TresFile {
  readonly text: string;
  readonly header: Section;
  /** `ext_resource` sections, by id. */
  readonly external: ReadonlyMap<string, Section>;
  /** `sub_resource` sections, by id. */
  readonly embedded: ReadonlyMap<string, Section>;
  readonly resource: Section;
}

const KEY = /[^\s=";[][^=\r\n]*/y;
const NEWEST_FORMAT = 4;

/** A string or a number as text. Godot 3 has numbers for ids, and Godot 4 has strings. */
export function textOf(value: TresValue | undefined): string | null {
  return value?.kind === 'string' || value?.kind === 'number' ? String(value.value) : null;
}

export function isGodot3(file: TresFile): boolean {
  return Number(textOf(file.header.attributes.get('format')) ?? NEWEST_FORMAT) < 3;
}

/** The id in `ExtResource(id)` or `SubResource(id)`, if the value is that call. */
export function referenceIn(value: TresValue | undefined, name: string): string | null {
  return value?.kind === 'call' && value.name === name ? textOf(value.items[0]) : null;
}

/** The path of the file that an `ExtResource(id)` stands for. */
export function externalPath(file: TresFile, value: TresValue | undefined): string | null {
  const id = referenceIn(value, 'ExtResource');
  const attributes = id === null ? undefined : file.external.get(id)?.attributes;
  return textOf(attributes?.get('path') ?? attributes?.get('uid'));
}

function parseSection(scanner: Scanner): Section {
  scanner.expect('[');
  const start = scanner.offset - 1;
  scanner.peek();
  const tag = scanner.match(WORD) ?? scanner.fail('expected the name of a section');
  const attributes = new Map<string, TresValue>();
  while (!scanner.take(']')) {
    const name = scanner.match(WORD) ?? scanner.fail('expected a closing ]');
    scanner.expect('=');
    attributes.set(name, parseValue(scanner));
  }
  const end = scanner.offset;
  const properties = new Map<string, TresValue>();
  while (!['[', ''].includes(scanner.peek())) {
    const keyStart = scanner.offset;
    const key = scanner.take('"') ? restOfString(scanner) : scanner.match(KEY)?.trimEnd();
    if (key === undefined || !scanner.take('=')) scanner.fail('expected name = value', keyStart);
    properties.set(key, parseValue(scanner));
  }
  return { tag, attributes, properties, start, end };
}

function parseHeader(scanner: Scanner): Section {
  const { text } = scanner;
  if (scanner.peek() === '') throw new TresError('the file is empty', text, 0);
  if (/^RS(RC|CC)/.test(text)) scanner.fail('this is a binary resource; save it as .tres in Godot');
  if (!/^\[\s*gd_resource\b/.test(text.slice(scanner.offset))) {
    scanner.fail('not a Godot text resource: it does not begin with [gd_resource');
  }
  const header = parseSection(scanner);
  const format = header.attributes.get('format');
  if (format && Number(textOf(format)) > NEWEST_FORMAT) {
    const cause = `format ${textOf(format)} is from a newer Godot; Matchwood reads up to ${NEWEST_FORMAT}`;
    scanner.fail(cause, format.start);
  }
  return header;
}

/** Reads formats 2 to 4, from Godot 3 and 4. Throws a `TresError`. */
export function parseTres(text: string): TresFile {
  const scanner: Scanner = new Scanner(text);
  const header = parseHeader(scanner);
  const external = new Map<string, Section>();
  const embedded = new Map<string, Section>();
  let resource: Section | undefined;
  while (scanner.peek() !== '') {
    const section = parseSection(scanner);
    const { tag, attributes, start } = section;
    if (resource) scanner.fail('nothing may follow the [resource] section', start);
    if (tag === 'resource') resource = section;
    else if (tag === 'ext_resource' || tag === 'sub_resource') {
      const id = textOf(attributes.get('id')) ?? scanner.fail(`this ${tag} has no id`, start);
      (tag === 'ext_resource' ? external : embedded).set(id, section);
    } else scanner.fail(`a resource has no section called ${quote(tag)}`, start);
  }
  if (!resource) scanner.fail('there is no [resource] section');
  return { text, header, external, embedded, resource };
}
