import fc from 'fast-check';
import { isMap } from 'immutable';
import type { Project } from '../project/project';
import { CONNECTION_TYPES, JOINT_TYPES, PART_STATES, SUPPORT_MODELS } from '../project/schema';
import { projectOf } from './projects';

const ODD_IDS = [
  '__proto__',
  'constructor',
  'toString',
  'hasOwnProperty',
  '0',
  '10',
  '*',
  ' ',
  'a"b',
  'back\\slash',
  'two\nlines',
  '// no comment',
  '/* nor this',
  '[{:',
  '<<<<<<< ours',
  'camelCase',
  'крыльцо',
  '🔥',
  '\ud800',
];

const id = fc.oneof(fc.constantFrom(...ODD_IDS), fc.string({ minLength: 1, maxLength: 6 }));
const ids = (minLength: number, maxLength: number) => fc.uniqueArray(id, { minLength, maxLength });
// Adding 0 turns -0, which JSON lacks, into 0.
const between = (min: number, max: number) =>
  fc.double({ min, max, noNaN: true }).map((value) => value + 0);
const triple = (min: number, max: number) =>
  fc.tuple(between(min, max), between(min, max), between(min, max));
const point = triple(-50, 50);
const unknownValue = fc.json({ maxDepth: 2 }).map((text) => JSON.parse(text) as unknown);

/** A record with all of `required`, some of `optional`, and perhaps fields that nothing knows. */
function record(required: object, optional: object = {}): fc.Arbitrary<object> {
  const unknown = { studioTag: unknownValue, constructor: unknownValue, '7': unknownValue };
  return fc.record(
    { ...required, ...optional, ...unknown } as Record<string, fc.Arbitrary<unknown>>,
    { requiredKeys: Object.keys(required), noNullPrototype: true },
  );
}

function recordsFor<Item>(keys: string[], make: (key: string) => fc.Arbitrary<Item>) {
  return fc.tuple(...keys.map(make));
}

function mapOf(keys: string[], entry: fc.Arbitrary<object>): fc.Arbitrary<object> {
  return recordsFor(keys, (key) => entry.map((value) => [key, value])).map(Object.fromEntries);
}

const TETRAHEDRON = [
  [-0.5, -0.5, -0.5],
  [0.5, -0.5, -0.5],
  [0, -0.5, 0.5],
  [0, 0.5, 0],
];

function part(partId: string, materials: string[]) {
  return record(
    { id: fc.constant(partId), position: point, size: triple(0.01, 5) },
    {
      name: fc.string(),
      kind: fc.constantFrom('post', 'door'),
      rotation: triple(-360, 360),
      shape: fc.constantFrom('box', 'cylinder', 'wedge', 'convex'),
      points: fc.constant(TETRAHEDRON),
      material: fc.constantFrom(...materials),
      color: fc.constant('#aa3311'),
      health: fc.oneof(fc.constant(100), between(1, 500)),
      grounded: fc.boolean(),
      mass: between(0.1, 900),
      integrityCost: between(0, 20),
      contents: record({ liquid: fc.constantFrom('water', 'oil') }, { litres: between(0, 90) }),
      group: id,
      hidden: fc.boolean(),
      locked: fc.boolean(),
      smash: record({}, { impulseThreshold: between(1, 50) }),
    },
  );
}

function building(buildingId: string, partIds: string[], materials: string[]) {
  const link = fc.shuffledSubarray(partIds, { minLength: Math.min(2, partIds.length) });
  const type = fc.constantFrom(...CONNECTION_TYPES);
  return record(
    {
      id: fc.constant(buildingId),
      parts: recordsFor(partIds, (partId) => part(partId, materials)),
      links: fc.array(
        fc.tuple(link, record({ type })).map(([[a, b], rest]) => ({ a, b, ...rest })),
        { maxLength: partIds.length < 2 ? 0 : 8 },
      ),
    },
    {
      name: fc.string(),
      totalHealth: between(1, 500),
      compromiseThreshold: between(0, 1),
      keptApart: fc.array(fc.tuple(id, id), { maxLength: 2 }),
    },
  );
}

function scenario(scenarioId: string, partIds: string[]) {
  const partId = fc.constantFrom(...partIds);
  const at = between(0, 2);
  const action = fc.oneof(
    record({ type: fc.constant('damage'), part: partId, amount: between(0, 200) }, { at }),
    record({ type: fc.constant('dynamite'), position: point }, { at, sticks: between(1, 3) }),
    record({ type: fc.constant('ignite'), position: point }, { at, radius: between(0.1, 1) }),
    record(
      { type: fc.constant('shotgun'), origin: point, direction: triple(1, 2) },
      { spread: between(0, 9) },
    ),
    record({ type: fc.constant('viewpoint'), position: point }, { at }),
    record({ type: fc.constant('oil'), path: fc.array(point, { minLength: 1, maxLength: 3 }) }),
  );
  const range = fc.tuple(fc.option(between(-5, 0)), fc.option(between(0, 5)));
  const expectation = fc.oneof(
    record({ part: partId, state: fc.constantFrom(...PART_STATES) }, { at, health: range }),
    record({ parts: fc.tuple(partId), moved: record({ y: range }, { x: range }) }),
  );
  return record(
    { id: fc.constant(scenarioId) },
    {
      seed: fc.integer(),
      duration: between(0, 3),
      viewpoint: point,
      actions: fc.array(action, { maxLength: 3 }),
      expect: fc.array(expectation, { maxLength: 3 }),
    },
  );
}

function joint(jointId: string, partIds: string[]) {
  return record(
    {
      id: fc.constant(jointId),
      type: fc.constantFrom(...JOINT_TYPES),
      a: fc.constantFrom(...partIds),
    },
    { anchor: point, anchorB: point, forceThreshold: between(0, 900), motor: record({}) },
  );
}

const settings = record(
  {},
  {
    supportModel: fc.constantFrom(...SUPPORT_MODELS),
    propagation: record({}, { SURFACE: between(0, 1) }),
    bodyBudget: fc.nat(900),
    wind: triple(-5, 5),
    godot: record({}, { debrisScript: fc.constant('res://d.gd'), exportOnSave: fc.boolean() }),
  },
);

function missionRules(objectiveIds: string[], buildingIds: string[], partIds: string[]) {
  const building = fc.constantFrom(...buildingIds);
  const parts = fc.subarray(partIds, { minLength: 1 });
  const objective = (key: string) =>
    fc.oneof(
      ...Object.entries({
        destroy: { parts },
        collapse: { building },
        burn: { building },
        protect: { parts },
      }).map(([type, target]) =>
        record(
          { id: fc.constant(key), type: fc.constant(type), ...target },
          { name: fc.string(), optional: fc.boolean() },
        ),
      ),
    );
  return record(
    {},
    {
      briefing: fc.string(),
      timeLimit: between(1, 90),
      loadout: record({}, { sticks: fc.nat(9), oil: between(0, 9) }),
      objectives: recordsFor(objectiveIds, objective),
    },
  );
}

function lists(keys: string[]) {
  const listOf = (required: object, optional: object) =>
    recordsFor(keys, (key) => record({ id: fc.constant(key), ...required }, optional));
  return {
    debrisShapes: listOf({ points: fc.constant(TETRAHEDRON) }, { size: triple(0.1, 2) }),
    windZones: listOf({ position: point, size: triple(1, 9) }, { velocity: triple(-5, 5) }),
    markers: listOf(
      { position: point },
      { kind: fc.constant('player'), sightRange: between(0, 50) },
    ),
    prefabs: listOf({ parts: fc.tuple(part('only', ['wood'])) }, { name: fc.string() }),
  };
}

function resources(names: string[]) {
  const resourceId = fc.option(fc.constantFrom(...names));
  const material = {
    density: fc.oneof(fc.constant(500), between(1, 9000)),
    debris: resourceId,
    burnable: resourceId,
    // 1 is the schema's default but not stone's, so it must be written.
    damageMultipliers: record({}, { blast: fc.constantFrom(1, 0.5, 3) }),
  };
  return {
    materials: mapOf(names, record({}, material)),
    debrisConfigs: mapOf(names, record({}, { materialType: id, ejectForce: between(0, 9) })),
    burnables: mapOf(names, record({}, { burnRate: between(0, 30) })),
  };
}

/** A project without errors that uses every table, with odd ids and unknown fields throughout. */
export const arbitraryProject: fc.Arbitrary<Project> = fc
  .tuple(ids(1, 3), ids(1, 8), ids(0, 2), ids(0, 2))
  .chain(([buildingIds, partIds, resourceIds, otherIds]) => {
    const materials = [...new Set(['stone', ...resourceIds])];
    const partsOf = (buildingId: string) =>
      partIds.filter((_, i) => buildingIds[i % buildingIds.length] === buildingId);
    return record(
      {
        ...resources(materials),
        buildings: recordsFor(buildingIds, (key) => building(key, partsOf(key), materials)),
      },
      {
        name: fc.string(),
        settings,
        mission: missionRules(otherIds, buildingIds, partIds),
        ...lists(otherIds),
        joints: recordsFor(otherIds, (key) => joint(key, partIds)),
        scenarios: recordsFor(otherIds, (key) => scenario(key, partIds)),
      },
    );
  })
  .map(projectOf);

/** A project as plain data in a fixed order, for `toEqual`. Immutable's maps differ inside. */
export function plainProject(project: Project): unknown {
  const sorted = (table: Iterable<[string, unknown]>) =>
    [...table].sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(
    Object.entries(project).map(([key, value]) => [
      key,
      isMap(value) ? sorted(value as Iterable<[string, unknown]>) : value,
    ]),
  );
}
