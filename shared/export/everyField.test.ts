import { expect, test } from 'vitest';
import { readProject } from '../project/file/open/readProject';
import { toDocument, writeProject } from '../project/file/writeProject';
import { documentSchema } from '../project/file/documentSchema';
import { RESOURCE_SCHEMAS } from '../project/presets';
import { everyField } from '../testing/everyField';
import { projectOf } from '../testing/projects';
import { exportMission } from './exportMission';

const { materials, debrisConfigs, burnables, repairs, ...shape } = documentSchema.shape;
const document = JSON.parse(
  JSON.stringify({
    ...Object.fromEntries(
      Object.entries(shape).map(([name, field]) => [name, everyField(field, name)]),
    ),
    ...Object.fromEntries(
      Object.entries(RESOURCE_SCHEMAS).map(([table, schema]) => [table, { x: everyField(schema) }]),
    ),
  }),
);
const { parts } = document.buildings[0];
parts.push({ ...parts[0], id: 'y' });
// Only a mission holds these. A project leaves them in the model's file.
const { triangles, ...model } = document.models[0];
const saved = { ...document, models: [model] };

test('every field of the schema survives a save', () => {
  const { project, problems } = readProject(writeProject(projectOf(document)));
  expect(problems).toEqual([]);
  expect(toDocument(project!)).toEqual(saved);
});

test("every field but the editor's own survives the mission", () => {
  const mission = exportMission({ ...projectOf(document), appliedVariant: 'x' });
  const { project, problems } = readProject('text' in mission ? mission.text : '');
  const editorOnly = [
    'prefabs',
    'cameras',
    'variants',
    'variant',
    'placements',
    'group',
    'hidden',
    'locked',
    'keptApart',
    'exportOnSave',
    'missionPath',
  ];
  // A shot's origin is a point, and a resource's is a record.
  const forTheGame = JSON.stringify(saved, (key, value) =>
    editorOnly.includes(key) || (key === 'origin' && !Array.isArray(value)) ? undefined : value,
  );
  expect(problems).toEqual([]);
  // A mission also spells out which resources the built-in materials use.
  const expected = {
    ...JSON.parse(forTheGame),
    materials: expect.objectContaining(document.materials),
  };
  expect(toDocument(project!)).toEqual(expected);
  expect(project!.models.get('x')!.triangles).toEqual(triangles);
});
