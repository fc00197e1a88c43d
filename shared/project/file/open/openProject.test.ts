import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exportMission } from '../../../export/exportMission';
import { arbitraryProject } from '../../../testing/arbitraryProject';
import { Draft } from '../../edit';
import { isError } from '../../problem';
import { readProject } from './readProject';
import { repairProblems } from '../repairProblems';
import { rewriteProject } from '../rewrite/rewriteProject';
import { writeProject } from '../writeProject';
import { openProject } from './openProject';

const WELL = `{
  "format": "matchwood-project", "version": 1, "name": "NaN",
  "burnables": { "wood": { "burnRate": 6 } },
  "buildings": [{ "id": "well",
    "parts": [
      { "id": "pole", "position": [0, 1, 0], "size": [0.2, 2, 0.2], "health": 80 },
      { "id": "roof", "position": [0, 2.05, 0], "size": [3, 0.1, 2] }
    ],
    "links": [{ "a": "pole", "b": "roof", "type": "SURFACE" }]
  }],
  "scenarios": [{ "id": "s", "actions": [{ "type": "damage", "part": "pole", "amount": 5 }] }]
}`;

const opened = (from: string, to: string) => openProject(WELL.replace(from, to));

describe('opening a faulty file in the editor', () => {
  it('repairs nothing in a sound one', () => {
    expect(openProject(WELL).project!.repairs).toEqual([]);
  });

  it.each([
    ['[3, 0.1, 2]', '[3, -0.1, 2]', 'buildings[0].parts[1].size[1]', '[3, -0.1, 2]'],
    ['[0, 1, 0]', '[0, NaN, 0]', 'buildings[0].parts[0].position[1]', '[0, 1e999, 0]'],
    ['"health": 80', '"health": 1e999', 'buildings[0].parts[0].health', '1e999'],
    ['"health": 80', '"health": "lots"', 'buildings[0].parts[0].health', '"lots"'],
    ['"burnRate": 6', '"burnRate": -6', 'burnables.wood.burnRate', '-6'],
    [
      '"SURFACE"',
      '"GLUE"',
      'buildings[0].links[0].type',
      '{ "a": "pole", "b": "roof", "type": "GLUE" }',
    ],
    [
      '"amount": 5',
      '"amount": -5',
      'scenarios[0].actions[0].amount',
      '{ "type": "damage", "part": "pole", "amount": -5 }',
    ],
    ['"wood": {', '"wood": { "maxFuel": 1 }, "wood": {', 'burnables.wood', '{ "maxFuel": 1 }'],
  ])(
    'keeps every part when %s becomes %s, and notes what the file had',
    (from, to, place, original) => {
      const { project, problems } = opened(from, to);
      expect(readProject(WELL.replace(from, to)).project).toBeNull();
      expect(problems.filter(isError)).toMatchObject([{ line: expect.any(Number) }]);
      expect([project!.name, project!.parts.size]).toEqual(['NaN', 2]);
      expect(project!.repairs).toMatchObject([{ place, original }]);
    },
  );

  it('keeps the sound numbers of a vector', () => {
    expect(opened('[3, 0.1, 2]', '[3, 0, 2]').project!.parts.get('roof')!.size).toEqual([3, 1, 2]);
  });

  it('carries its repairs through a save, and exports only once they are accepted', () => {
    const text = WELL.replace('80', '-80');
    const project = openProject(text).project!;
    expect(rewriteProject({ text, project }, project)).toBe(text);
    const saved = rewriteProject({ text, project }, { ...project, name: 'Edited' });
    expect(openProject(saved).project!.repairs).toEqual(project.repairs);
    expect(exportMission(project)).toMatchObject({ errors: [{ code: 'repaired' }] });

    const draft = new Draft(project);
    const [problem] = repairProblems(project);
    expect(problem.subject).toEqual({ kind: 'parts', ids: ['pole'] });
    problem.fix!.apply(draft);
    expect(exportMission(draft.project)).toHaveProperty('text');
    expect(readProject(rewriteProject({ text, project }, draft.project)).problems).toEqual([]);
  });

  it('lists a repeated id, and saves its new name', () => {
    const text = WELL.replace('"id": "roof"', '"id": "pole"');
    const project = openProject(text).project!;
    expect(project.repairs).toMatchObject([{ part: 'pole-2' }]);
    expect(rewriteProject({ text, project }, { ...project, repairs: [] })).toContain('pole-2');
  });

  it.each([
    ['"version": 1', '"version": 2'],
    ['"version": 1', '"version": "one"'],
    ['matchwood-project', 'other'],
    ['"scenarios"', '=======\n"scenarios"'],
  ])('still refuses it when %s becomes %s', (from, to) => {
    expect(opened(from, to).project).toBeNull();
  });

  it('opens any project with any value spoilt, as one that can be saved', () => {
    const junk = ['null', '[]', '{}', '-1', '1e999', 'NaN', '""', '[null]', '[[]]', '"__proto__"'];
    const texts = fc.sample(arbitraryProject, { seed: 6, numRuns: 12 }).map(writeProject);
    const VALUE = /(?<="(\w+)": )(\[[-+\d.e, ]*\]|"\w*"|[-+\w.]+)/g;
    fc.assert(
      fc.property(
        fc.constantFrom(...texts),
        fc.nat(),
        fc.constantFrom(...junk),
        (text, pick, bad) => {
          const values = [...text.matchAll(VALUE)].filter(
            ([, key]) => !/^(format|version)$/.test(key),
          );
          const { index, 0: value } = values[pick % values.length];
          const { project, problems } = openProject(
            text.slice(0, index) + bad + text.slice(index + value.length),
          );
          if (problems.some(({ code }) => code === 'schema'))
            expect(project!.repairs).not.toEqual([]);
          expect(readProject(writeProject(project!)).project).not.toBeNull();
        },
      ),
      { seed: 7, numRuns: 300 },
    );
  });
});
