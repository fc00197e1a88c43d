import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { emptyProject, type Project } from '../../project/project';
import { arbitraryProject } from '../../testing/arbitraryProject';
import { projectOf } from '../../testing/projects';
import { parseTres } from './parseTres';
import { godotResources, importResource, resourceText } from './projectResources';
import { classNameOf } from './resourceClasses';
import { resourceFaults, valuesOf } from './resourceValues';
import { inResource, TresError } from './scanner';
import { withTypedValue } from './typedValue';

const OAK = `[gd_resource type="Resource" script_class="MaterialDebrisConfig" load_steps=4 format=3 uid="uid://a"]

[ext_resource type="Script" uid="uid://b" path="res://game/debris.gd" id="1_s"]
[ext_resource type="PackedScene" uid="uid://c" path="res://props/plank.tscn" id="2_p"]
[ext_resource type="PackedScene" path="res://props/chip.tscn" id="3_c"]

[resource]
script = ExtResource("1_s")
resource_name = "Дуб
lifetime = 1.0"
material_type = &"oak"
debris_scenes = Array[PackedScene]([ExtResource("2_p"), null, ExtResource("3_c")])
fragment_count_range = Vector2i(4, 9)
eject_force = 6.50 ; tuned by ear
`;

const OLD_PAPER = `[gd_resource type="Resource" load_steps=2 format=2]

[ext_resource path="res://fire/fuel.gd" type="Script" id=1]

[resource]
script = ExtResource( 1 )
ignition_temp = 230.0
burn_rate = 15
`;

const ODDS = `[gd_resource type="Odds" format=4]
[sub_resource type="Curve" id="c"]
[resource]
count = 3
ratio = 1e-07
far = [inf, -inf, inf_neg, nan]
"odd key" = ^"a/b"
0:0/0/points = PackedVector2Array(1, 2)
tags = Array[String](["a", "\\u00e9\\"\\\\",])
table = Dictionary[int, Variant]({
4: SubResource("c"),
"__proto__": true
})
event = Object(InputEventKey,"pressed":false,"keycode":65)
rope = NodePath("Post")
path = PackedVector3Array()
tint = Color( 1, 0.5, 0, 1 )
`;

const set = (text: string, name: string, value: string) =>
  withTypedValue(parseTres(text), name, value).text;
const faultOf = (text: string) => () => inResource('f', () => valuesOf(parseTres(text)));
const debris = (project: Project, id: string) =>
  godotResources(project).find(
    (resource) => resource.id === id && resource.kind.table === 'debrisConfigs',
  )!;

describe('reading a Godot resource', () => {
  it('fills in the defaults that Godot leaves out', () => {
    expect(valuesOf(parseTres(OAK))).toEqual({
      resource_name: 'Дуб\nlifetime = 1.0',
      material_type: 'oak',
      debris_scenes: ['res://props/plank.tscn', null, 'res://props/chip.tscn'],
      fragment_count_range: [4, 9],
      fragment_mass_range: [0.5, 3],
      eject_force: 6.5,
      lifetime: 30,
    });
    expect(valuesOf(parseTres(OAK.replaceAll('\n', '\r\n')))).toEqual(valuesOf(parseTres(OAK)));
  });

  it('knows a Godot 3 file by its fields, but not by one common name', () => {
    expect(classNameOf(parseTres(OLD_PAPER))).toBe('BurnableMaterial');
    expect(valuesOf(parseTres(OLD_PAPER))).toMatchObject({ burn_rate: 15, max_fuel: 100 });
    const truck = OLD_PAPER.replace('ignition_temp', 'max_fuel').replace('burn_rate', 'wheels');
    expect(classNameOf(parseTres(truck))).toBe('Resource');
  });

  it('takes every kind of value', () => {
    expect(valuesOf(parseTres(ODDS))).toEqual({
      count: 3,
      ratio: 1e-7,
      far: ['inf', '-inf', '-inf', 'nan'],
      'odd key': 'a/b',
      '0:0/0/points': [1, 2],
      tags: ['a', 'é"\\'],
      table: JSON.parse('{ "4": { "subResource": "c" }, "__proto__": true }'),
      event: { pressed: false, keycode: 65 },
      rope: 'Post',
      path: [],
      tint: [1, 0.5, 0, 1],
    });
  });

  it.each([
    [OAK.slice(0, OAK.indexOf('9)')), /^f:13:36: the file ends too soon/],
    [OAK.replace('6.50', '.5'), /^f:14:15: expected a value/],
    [OAK.replace('eject', '<<<<<<< HEAD\neject'), /^f:14:1: unresolved merge conflict/],
    [OAK.replace('ExtResource("3_c")', 'ExtResource("9")'), /^f:12:63: there is no ext_resource/],
    [OAK.replace('format=3', 'format=9'), /^f:1:\d+: format 9 is from a newer Godot/],
    [OAK.replace('gd_resource', 'gd_scene'), /^f:1:1: not a Godot text resource/],
    [`${OAK}deep = ${'['.repeat(100_000)}`, /nesting is deeper/],
  ])('names the place and the cause of fault %#', (text, message) => {
    expect(faultOf(text)).toThrow(message);
  });

  it('points out impossible values, misspelt fields and those that Godot would lose', () => {
    const text = OLD_PAPER.replace('script =', 'max_fuel = inf\nscript =').replace(
      'burn_rate',
      'burnrate',
    );
    const { errors, warnings } = resourceFaults(parseTres(text));
    expect(errors).toMatchObject([{ line: 6 }]);
    expect(warnings.map(({ message }) => message)).toEqual([
      expect.stringContaining('before the script'),
      expect.stringContaining('"burn_rate"'),
    ]);
    expect(resourceFaults(parseTres(OLD_PAPER))).toEqual({ errors: [], warnings: [] });
  });

  it('gives values or a placed error, however the text is damaged', () => {
    const junk = fc.constantFrom(
      '',
      '"',
      '\\',
      '[',
      ']',
      '(',
      ')',
      '{',
      ':',
      ',',
      '=',
      ';',
      '\n',
      '-',
      '\\U',
      '\0',
    );
    fc.assert(
      fc.property(
        fc.constantFrom(OAK, OLD_PAPER, ODDS),
        fc.nat(500),
        fc.nat(12),
        junk,
        (text, at, cut, added) => {
          try {
            expect(
              valuesOf(parseTres(text.slice(0, at) + added + text.slice(at + cut))),
            ).toBeTypeOf('object');
          } catch (error) {
            expect(error).toBeInstanceOf(TresError);
          }
        },
      ),
      { seed: 1, numRuns: 3000, unbiased: true },
    );
  });
});

describe('editing a Godot resource', () => {
  it.each([
    [OAK, 'eject_force', '7', '6.50', '7.0'],
    [OAK, 'eject_force', '.5', '6.50', '0.5'],
    [OAK, 'eject_force', '6.5', '', ''],
    [OAK, 'lifetime', '30', 'ear\n', 'ear\nlifetime = 30.0\n'],
    [OAK, 'lifetime', '12', 'ear\n', 'ear\nlifetime = 12.0\n'],
    [OAK, 'fragment_count_range', '[2,3]', '(4, 9)', '(2, 3)'],
    [OAK, 'fragment_count_range', 'Vector2i(2, 3)', '(4, 9)', '(2, 3)'],
    [OAK, 'material_type', 'a"b', '&"oak"', '&"a\\"b"'],
    [OLD_PAPER.replaceAll('\n', '\r\n'), 'max_fuel', '+40', '15\r\n', '15\r\nmax_fuel = 40.0\r\n'],
    [ODDS, 'rope', '../Beam:position', '"Post"', '"../Beam:position"'],
    [ODDS, 'rope', 'NodePath("Beam")', '"Post"', '"Beam"'],
    [ODDS, 'odd key', 'c/d', 'a/b', 'c/d'],
    [ODDS, 'path', '1,2,3', '3Array()', '3Array(1, 2, 3)'],
    [ODDS, 'count', '4', 'count = 3', 'count = 4'],
    [ODDS, 'ratio', '2', '1e-07', '2.0'],
    [ODDS, 'tags', '["z"]', /\["a".*\]/, '["z"]'],
    [ODDS, 'tint', '0,0,0,1', '( 1, 0.5, 0, 1 )', '(0, 0, 0, 1)'],
  ])('changes only the edited value (%#)', (text, name, value, from, to) => {
    expect(set(text, name, value)).toBe(text.replace(from, to));
  });

  it.each([
    [OAK, 'eject_force', 'inf', /expected a number/],
    [OAK, 'eject_force', '1,5', /expected a number/],
    [OAK, 'eject_force', '', /expected a number/],
    [OAK, 'fragment_count_range', '9,2', /minimum is above/],
    [OAK, 'fragment_count_range', '1.5,2', /whole number/],
    [OAK, 'ejectForce', '1', /did you mean "eject_force"/],
    [ODDS, 'offset', '1,2,3', /such as Vector3/],
    [OAK, 'script', 'ExtResource("2_p")', /a PackedScene, not a script/],
    [OAK, 'script', '5', /expected a path/],
    [OAK, 'script', 'res://a.png', /not a script/],
    [OAK, 'script', 'ExtResource("9")', /no ExtResource/],
    [OAK, 'resource_local_to_scene', '5', /true or false/],
    [ODDS, 'script', '"text"', /expected a path/],
    [ODDS, 'path', '1,2,3,4', /not a multiple of 3/],
    [ODDS, 'path', 'PackedVector3Array(1, 2, 3, 4)', /not a multiple of 3/],
    [ODDS, 'tint', 'Vector4(0, 0, 0, 1)', /its type is Color/],
    [ODDS, 'tags', '5', /its type is Array/],
    [ODDS, 'tags', '[5]', /holds String values/],
    [ODDS, 'table', '{"a": 1}', /holds int values/],
    [ODDS, 'offset', '[Vector3(1, 2)]', /has 3 numbers/],
    [ODDS, 'offset', 'Vektor3(1, 2, 3)', /no type/],
    [ODDS, 'count', '1.5', /whole number/],
    [ODDS, 'tags', '[]\nscript = null', /not a value/],
  ])('refuses a value that does not fit (%#)', (text, name, value, message) => {
    expect(() => set(text, name, value)).toThrow(message);
  });

  it('adds and removes the references that a new list of scenes needs', () => {
    const edited = set(OAK, 'debris_scenes', 'res://props/plank.tscn, res://a.tscn, res://b.tscn');
    expect(valuesOf(parseTres(edited)).debris_scenes).toEqual([
      'res://props/plank.tscn',
      'res://a.tscn',
      'res://b.tscn',
    ]);
    expect(edited).toContain('load_steps=5');
    expect(edited).toContain('uid="uid://c"');
    expect(edited).not.toContain('chip');
  });

  it('drops the uid of a file whose path changes', () => {
    const edited = set(OAK, 'script', 'res://new.gd');
    expect(edited).toContain('[ext_resource type="Script" path="res://new.gd"');
    expect(edited).not.toContain('uid://b');
  });
});

describe("a project's resources", () => {
  it('are written as Godot 4 writes them, with the paths from the settings', () => {
    const project = projectOf({
      settings: { godot: { debrisScript: 'res://d.gd', debrisScene: 'res://bits/{shape}.glb' } },
      debrisConfigs: { ash: { shapes: ['chip', 'chip'] } },
    });
    expect(resourceText(project, debris(project, 'ash'), null)).toBe(
      `[gd_resource type="Resource" script_class="MaterialDebrisConfig" load_steps=3 format=3]

[ext_resource type="Script" path="res://d.gd" id="1"]
[ext_resource type="PackedScene" path="res://bits/chip.glb" id="2"]

[resource]
script = ExtResource("1")
material_type = &"ash"
debris_scenes = Array[PackedScene]([ExtResource("2"), ExtResource("2")])
fragment_count_range = Vector2i(3, 8)
fragment_mass_range = Vector2(0.5, 3)
eject_force = 5.0
lifetime = 30.0
`,
    );
  });

  it("go into a studio's file and back, changing only what was tuned and adding what was absent", () => {
    const { id, resource } = importResource(emptyProject(), 'Old Oak.tres', OAK);
    expect([id, resource]).toMatchObject(['oak', { shapes: ['plank', 'chip'], ejectForce: 6.5 }]);
    const exported = (tuning: object) => {
      const project = projectOf({ debrisConfigs: { oak: { ...resource, ...tuning } } });
      return resourceText(project, debris(project, 'oak'), OAK);
    };
    const whole = `${OAK}fragment_mass_range = Vector2(0.5, 3)\nlifetime = 30.0\n`;
    expect(exported({})).toBe(whole);
    expect(exported({ ejectForce: 2 })).toBe(whole.replace('6.50', '2.0'));
  });

  it('never replace or import a resource of another class', () => {
    const project = emptyProject();
    expect(() => resourceText(project, debris(project, 'wood'), OLD_PAPER)).toThrow('left alone');
    expect(() => importResource(project, 'odds.tres', ODDS)).toThrow('it is a Odds');
  });

  it('come back as they went, under safe and distinct file names, whatever their ids', () => {
    const twins = projectOf({ burnables: { Wood: {}, '../x': {}, '??/x': {} } });
    for (const project of [twins, ...fc.sample(arbitraryProject, { seed: 2, numRuns: 15 })]) {
      const resources = godotResources(project);
      expect(new Set(resources.map(({ fileName }) => fileName.toLowerCase())).size).toBe(
        resources.length,
      );
      for (const resource of resources) {
        expect(resource.fileName).toMatch(/^[^./\\:]+\.tres$/);
        const read = importResource(
          project,
          resource.fileName,
          resourceText(project, resource, null),
        );
        expect([read.id, read.resource]).toEqual([
          resource.id,
          project[read.table].get(resource.id),
        ]);
      }
    }
  });
});
