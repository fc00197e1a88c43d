import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { Language, Parser, type Node } from 'web-tree-sitter';
import { missionJsonSchema, recordsIn } from '../shared/export/testing/missionManual';
import { plainValue } from '../shared/export/tres/plainValue';
import { parseTres } from '../shared/export/tres/parseTres';
import { RESOURCE_CLASSES } from '../shared/export/tres/resourceClasses';
import { MISSION_VERSION } from '../shared/project/file/mission/missionSchema';

const FOLDER = new URL('../sample-projects/godot/scripts/', import.meta.url);
const GRAMMAR = '@cursorless/tree-sitter-wasms/out/tree-sitter-gdscript.wasm';
const SCRIPTS = new Map(
  readdirSync(FOLDER).map((name) => [name, readFileSync(new URL(name, FOLDER), 'utf8')]),
);
const LOADER = SCRIPTS.get('mission_loader.gd')!;

/** The loader names each variable for the record that it holds. */
const RECORD_OF_VARIABLE = new Map([
  ['mission', ''],
  ['settings', 'settings'],
  ['godot', 'settings.godot'],
  ['material', 'materials.ID'],
  ['debris', 'debris_configs.ID'],
  ['burnable', 'burnables.ID'],
  ['building', 'buildings[]'],
  ['part', 'buildings[].parts[]'],
  ['link', 'buildings[].links[]'],
  ['marker', 'markers[]'],
]);

await Parser.init();
const parser = new Parser();
parser.setLanguage(await Language.load(createRequire(import.meta.url).resolve(GRAMMAR)));
const parsed = (source: string): Node => parser.parse(source)!.rootNode;

function fieldsNotInSchema(source: string): string[] {
  const records = new Map(recordsIn(missionJsonSchema));
  const reads = [...source.matchAll(/(\w+|\W)(?:\[|\.get\()"([^"]*)"/g)];
  expect(reads.length).toBeGreaterThan(50);
  return reads
    .filter(
      ([, variable, field]) =>
        !Object.hasOwn(records.get(RECORD_OF_VARIABLE.get(variable)!) ?? {}, field),
    )
    .map(([, variable, field]) => `${variable}.${field}`);
}

test('the scripts are valid GDScript, and a missing bracket would be noticed', () => {
  for (const [name, source] of SCRIPTS) expect(parsed(source).hasError, name).toBe(false);
  expect(parsed(LOADER.replace('_build()', '_build(')).hasError).toBe(true);
});

test("each field that the loader reads is in the mission's schema, on that very record", () => {
  expect(fieldsNotInSchema(LOADER)).toEqual([]);
  expect(fieldsNotInSchema(LOADER.replace('part["mass"]', 'link["mass"]'))).toEqual(['link.mass']);
  expect(LOADER).toContain(`const VERSION := ${MISSION_VERSION}\n`);
});

test.each(RESOURCE_CLASSES)(
  'the script of $name has the types and defaults that .tres files assume',
  ({ name, fields }) => {
    const source = [...SCRIPTS.values()].find((text) => text.startsWith(`class_name ${name}\n`))!;
    const declared = [...source.matchAll(/^@export var (\w+): (\S+) = (.*)$/gm)].map(
      ([, field, type, literal]) => {
        const file = parseTres(`[gd_resource]\n[resource]\nvalue = ${literal}`);
        return [field, type, plainValue(file, file.resource.properties.get('value')!)];
      },
    );
    expect(declared).toEqual(
      [...fields].map(([field, { type, fallback }]) => [field, type, fallback]),
    );
  },
);
