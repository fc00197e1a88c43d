import { externalPath, isGodot3, parseTres, referenceIn, textOf, type TresFile } from './parseTres';
import type { Span } from './parseValue';
import { untyped } from './plainValue';

function replaced(file: TresFile, { start, end }: Span, text: string): TresFile {
  return parseTres(file.text.slice(0, start) + text + file.text.slice(end));
}

function lineBreakOf({ text }: TresFile): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** Adds lines after the one that `offset` is in, and so after any comment on it. */
function withLinesAfter(file: TresFile, offset: number, ...lines: string[]): TresFile {
  const end = offset + (/^[ \t]*(;[^\r\n]*)?/.exec(file.text.slice(offset))?.[0].length ?? 0);
  return replaced(file, { start: end, end }, ['', ...lines].join(lineBreakOf(file)));
}

export function stringLiteral(text: string): string {
  return `"${text.replace(/[\\"]/g, '\\$&').replaceAll('\r', '\\r')}"`;
}

export function floatLiteral(value: number): string {
  return /[.e]/.test(String(value)) ? String(value) : `${value}.0`;
}

/** Godot 3 pads its brackets. */
export function listLiteral(file: TresFile, opener: string, items: readonly string[]): string {
  const padding = isGodot3(file) ? ' ' : '';
  return `${opener}${padding}${items.join(', ')}${padding}${opener === '[' ? ']' : ')'}`;
}

/** Changes only the bytes of that value. A new property goes last, and so after `script`. */
export function withProperty(file: TresFile, name: string, literal: string): TresFile {
  const { properties, end } = file.resource;
  const old = properties.get(name);
  if (old) return replaced(file, old, literal);
  const last = [...properties.values()].reduce((latest, value) => Math.max(latest, value.end), end);
  const key = /^[\w/:]+$/.test(name) ? name : stringLiteral(name);
  return withLinesAfter(file, last, `${key} = ${literal}`);
}

/** Removes the property's line, but not a comment after it. */
export function withoutProperty(file: TresFile, name: string): TresFile {
  const old = file.resource.properties.get(name);
  if (!old) return file;
  const start = file.text.lastIndexOf(name, old.start - 1);
  const lineEnd = /^[ \t]*(\r\n?|\n)?/.exec(file.text.slice(old.end))?.[0] ?? '';
  const quoted = file.text[start - 1] === '"' ? 1 : 0;
  return replaced(file, { start: start - quoted, end: old.end + lineEnd.length }, '');
}

function withLoadSteps(file: TresFile, change: number): TresFile {
  const steps = file.header.attributes.get('load_steps');
  return steps?.kind === 'number' ? replaced(file, steps, String(steps.value + change)) : file;
}

/** The literal that refers to the file at `path`, with an `ext_resource` added if it has none. */
function withExternal(file: TresFile, type: string, path: string): [TresFile, string] {
  const sections = [...file.external];
  const known = sections.find(([, { attributes }]) => textOf(attributes.get('path')) === path);
  let number = sections.length + 1;
  while (file.external.has(String(number))) number++;
  const id = known?.[0] ?? String(number);
  const idLiteral = isGodot3(file) && /^\d+$/.test(id) ? id : stringLiteral(id);
  const reference = listLiteral(file, 'ExtResource(', [idLiteral]);
  if (known) return [file, reference];
  const line = `[ext_resource type=${stringLiteral(type)} path=${stringLiteral(path)} id=${idLiteral}]`;
  const last = sections.at(-1)?.[1];
  const added = last
    ? withLinesAfter(file, last.end, line)
    : withLinesAfter(file, file.header.end, '', line);
  return [withLoadSteps(added, 1), reference];
}

/** Godot loads every `ext_resource`, used or not, and fails if one is missing. */
function withoutUnused(file: TresFile, id: string | null): TresFile {
  const section = id === null ? undefined : file.external.get(id);
  const uses = [...file.text.matchAll(/ExtResource\(\s*"?([^"\s)]*)/g)];
  if (!section || uses.some((use) => use[1] === id)) return file;
  const lineEnd = /^[ \t]*(\r\n?|\n)?/.exec(file.text.slice(section.end))?.[0] ?? '';
  const line = { start: section.start, end: section.end + lineEnd.length };
  return withLoadSteps(replaced(file, line, ''), -1);
}

/** Points a property at another file. */
export function withFile(before: TresFile, name: string, type: string, path: string): TresFile {
  const old = referenceIn(before.resource.properties.get(name), 'ExtResource');
  const [file, reference] = withExternal(before, type, path);
  return withoutUnused(withProperty(file, name, reference), old);
}

/** Sets a list of scenes by their paths. Scenes embedded in the file have no path, and stay. */
export function withScenes(
  before: TresFile,
  name: string,
  paths: readonly (string | null)[],
): TresFile {
  const old = before.resource.properties.get(name);
  const list = old && untyped(old);
  const oldItems = list?.kind === 'array' ? list.items : [];
  let file = before;
  const literals = paths.map((path) => {
    if (path === null) return 'null';
    const [added, reference] = withExternal(file, 'PackedScene', path);
    file = added;
    return reference;
  });
  const embedded = oldItems
    .filter((item) => item.kind === 'call' && externalPath(before, item) === null)
    .map(({ start, end }) => before.text.slice(start, end));
  const literal = listLiteral(file, '[', [...literals, ...embedded]);
  const isPlain = isGodot3(file) || old?.kind === 'array';
  file = withProperty(file, name, isPlain ? literal : `Array[PackedScene](${literal})`);
  return oldItems.map((item) => referenceIn(item, 'ExtResource')).reduce(withoutUnused, file);
}
