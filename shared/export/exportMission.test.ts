import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { integrityCostOf, massOf } from '../project/derived';
import { describeProblem } from '../project/file/describeProblem';
import { readProject } from '../project/file/open/readProject';
import { Draft } from '../project/edit';
import { isError } from '../project/problem';
import type { Project } from '../project/project';
import { arbitraryProject } from '../testing/arbitraryProject';
import { buildingOf } from '../testing/projects';
import { exportMission } from './exportMission';

const PARTS = [
  { id: 'post', position: [0, 1, 0], size: [0.5, 2, 0.5], grounded: true, rotation: [0, 180, 0] },
  { id: 'slab', position: [0, 2.5, 0], size: [2, 1, 2], material: 'stone' },
];
const LINKS = [{ a: 'post', b: 'slab', type: 'SURFACE' }];
const shed = (fields: object = {}) => buildingOf({ parts: PARTS, links: LINKS }, fields);

function exported(project: Project) {
  const result = exportMission(project);
  if ('errors' in result) throw new Error(JSON.stringify(result.errors));
  return result;
}

function problemsAfter(from: string, to: string): string[] {
  const { problems } = readProject(exported(shed()).text.replace(from, to));
  return problems.map((problem) => describeProblem('m', problem));
}

describe('a mission', () => {
  it('is resolved, under the names that Godot uses', () => {
    const mission = JSON.parse(exported(shed({ burnables: { wood: { burnRate: 6 } } })).text);
    expect(mission).toMatchObject({
      format: 'matchwood-mission',
      version: 1,
      supportModel: 'loads',
      settings: { collapse_damage_scale: 0.1, propagation: { SURFACE: 0.4 } },
      materials: { wood: { debris: 'wood', burnable: 'wood' }, stone: { burnable: null } },
      debris_configs: {
        wood: { eject_force: 5, debris_scenes: expect.arrayContaining(['plank']) },
      },
      burnables: { wood: { burn_rate: 6, ignition_temp: 300 } },
      objectives: [],
      time_limit: null,
    });
    expect(mission.buildings).toMatchObject([
      {
        total_health: 100,
        compromise_threshold: 0.3,
        parts: [
          { mass: 250, integrity_cost: 4, role: 'panel', rotation: [0, 1, 0, 0], smash: null },
          { mass: 9600, rotation: [0, 0, 0, 1], rotation_degrees: [0, 0, 0] },
        ],
        links: [{ a: 'post', b: 'slab', type: 'SURFACE', factor: 0.4 }],
      },
    ]);
  });

  it.each(['cells', 'surfaces'])('reads back with the fire model %s', (fireModel) => {
    const { project, problems } = readProject(exported(shed({ settings: { fireModel } })).text);
    expect([project?.settings.fireModel, problems]).toEqual([fireModel, []]);
  });

  it('of any project reads back with the same numbers, and exports to the same text', () => {
    fc.assert(
      fc.property(arbitraryProject, (project) => {
        const { text } = exported(project);
        const read = readProject(text);
        expect(read.isMission).toBe(true);
        expect(read.problems.filter(({ path }) => !path!.includes('actions'))).toEqual([]);
        const again = read.project!;
        for (const [id, part] of project.parts) {
          const copy = again.parts.get(id)!;
          expect([copy.rotation, massOf(again, copy), integrityCostOf(again, copy)]).toEqual([
            part.rotation,
            massOf(project, part),
            integrityCostOf(project, part),
          ]);
        }
        const actionsOf = ({ scenarios }: Project) => scenarios.map(({ actions }) => actions);
        expect(actionsOf(again)).toEqual(actionsOf(project));
        expect(exported(again).text).toBe(text);
      }),
      { seed: 4, numRuns: 80 },
    );
  });

  it('reads back a part heavier than any mass that could be typed', () => {
    const mesa = { id: 'mesa', position: [0, 0, 0], size: [500, 90, 500], material: 'stone' };
    expect(readProject(exported(buildingOf({ parts: [mesa] })).text).problems).toEqual([]);
  });

  it('mentions statics only under the loads model', () => {
    const notesUnder = (supportModel: string) =>
      exported(shed({ settings: { supportModel, fireModel: 'surfaces' } })).notes;
    expect(notesUnder('loads')).toEqual([expect.stringContaining('statics')]);
    expect(notesUnder('links')).toEqual([]);
  });

  it('is refused for a project with errors, whether read or edited', () => {
    expect(exportMission(buildingOf({ links: LINKS }))).toMatchObject({
      errors: [{ code: 'missing-reference' }, { subject: { kind: 'link' } }],
    });
    const draft = new Draft(shed());
    draft.update('parts', 'post', { position: [NaN, 0, 0] });
    expect(exportMission(draft.project)).toMatchObject({ errors: [{ code: 'schema' }] });
  });

  it.each([
    ['"total_health": 100', '"total_health": 0', /^m:\d+:7: buildings\[0\].total_health: must be/],
    ['"b": "slab"', '"b": "lost"', /buildings\[0\].links\[0\].b: .*does not exist/],
    ['"burnable": "wood"', '"burnable": "x"', /materials.wood.burnable: .*does not exist/],
    ['"factor": 0.4', '"factor": 1', /links\[0\].factor: this disagrees/],
    ['"rotation": [0, 0, 0, 1]', '"rotation": [1, 0, 0, 0]', /parts\[1\].rotation: this disagrees/],
    ['"version": 1', '"version": 3', /matchwood-mission of version 3/],
  ])('points into itself when %s is edited to %s', (from, to, message) => {
    expect(problemsAfter(from, to)).toEqual([expect.stringMatching(message)]);
  });

  it('gives a project or an error whichever value is replaced', () => {
    const { text } = exported(shed({ scenarios: [{ id: 's' }] }));
    const values = [...text.matchAll(/(?<=": )(\[[^[\]]*\]|\{[^{}]*\}|"[^"]*"|[\w.]+)/g)];
    const junk = fc.constantFrom(
      'null',
      '[]',
      '{}',
      '-1',
      '"__proto__"',
      '[null]',
      '{"__proto__":null}',
    );
    fc.assert(
      fc.property(fc.constantFrom(...values), junk, ({ index, 0: value }, replacement) => {
        const read = readProject(
          text.slice(0, index) + replacement + text.slice(index + value.length),
        );
        expect(read.project !== null || read.problems.some(isError)).toBe(true);
      }),
      { seed: 5, numRuns: 400 },
    );
  });
});

it('reads back a mass that was given, even one that equals density × volume', () => {
  const parts = [{ ...PARTS[0], mass: 250 }, PARTS[1]];
  const { project } = readProject(exported(buildingOf({ parts })).text);
  expect(['post', 'slab'].map((id) => project!.parts.get(id)!.mass)).toEqual([250, undefined]);
});
