import { format } from 'prettier';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { sameValue } from '../project/equality';
import { documentSchema } from '../project/file/documentSchema';
import { missionSchema } from '../project/file/mission/missionSchema';
import { PRESETS, RESOURCE_SCHEMAS, RESOURCE_TABLES, type ResourceTable } from '../project/presets';
import { entry, expectCurrent } from '../testing/manualPage';
import { meaningInMission, meaningInProject } from './testing/fieldMeanings';
import {
  explained,
  fieldReference,
  literal,
  unexplainedIn,
  type JsonSchema,
} from './testing/fieldReference';

const mission = explained(
  z.toJSONSchema(missionSchema, { io: 'input' }) as JsonSchema,
  meaningInMission,
);

// The document's own schema leaves each resource to be checked over its preset.
const resourceMaps = Object.entries(RESOURCE_SCHEMAS).map(
  ([table, schema]) => [table, z.record(z.string(), schema).optional()] as const,
);
const project = explained(
  z.toJSONSchema(documentSchema.extend(Object.fromEntries(resourceMaps)), {
    io: 'input',
    // Zod drops the default of a field that it preprocesses.
    override({ zodSchema, jsonSchema }) {
      if (zodSchema instanceof z.ZodDefault) jsonSchema.default = zodSchema.def.defaultValue;
    },
  }) as JsonSchema,
  meaningInProject,
);

function presetSection(table: ResourceTable): string[] {
  const defaults: Record<string, unknown> = RESOURCE_SCHEMAS[table].parse({});
  const entries = [...PRESETS[table]].map(([id, preset]) => {
    const own = Object.entries(preset).filter(([name, value]) => !sameValue(value, defaults[name]));
    const values = own.map(([name, value]) => `${name} ${literal(value)}`);
    return entry(`**${id}**`, values.join(', ') || 'the defaults');
  });
  return [`## Built-in \`${table}\``, entries.join('\n')];
}

test('the published JSON Schema is current', async () => {
  const text = await format(JSON.stringify(mission), { parser: 'json', printWidth: 100 });
  await expect(text).toMatchFileSnapshot('../../docs/mission.schema.json');
});

test("the reference of a project's fields is current", () =>
  expectCurrent({
    name: 'project',
    title: 'Project fields',
    source: 'the schema in `shared/project/schema`',
    blocks: [
      'Every field of [a project file](../files.md), with its label in the editor where that differs. The built-in resources are at the end.',
      ...fieldReference(project, 'authored'),
      ...RESOURCE_TABLES.flatMap(presetSection),
    ],
  }));

test("the reference of a mission's fields is current", () =>
  expectCurrent({
    name: 'mission',
    title: 'Mission fields',
    source: 'the schema in `shared/project/schema`',
    blocks: [
      'Every field of [a mission file](../mission.md). [mission.schema.json](../mission.schema.json) has the same as a JSON Schema.',
      ...fieldReference(mission, 'resolved'),
    ],
  }));

test('every field says what it means', () => {
  expect([...unexplainedIn(project), ...unexplainedIn(mission)]).toEqual([]);
});
