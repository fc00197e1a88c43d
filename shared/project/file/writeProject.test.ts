import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { arbitraryProject, plainProject } from '../../testing/arbitraryProject';
import { buildingOf, projectOf } from '../../testing/projects';
import { Draft } from '../edit';
import { isError } from '../problem';
import { emptyProject } from '../project';
import { projectFromDocument } from './fromDocument';
import { readProject } from './open/readProject';
import { toDocument, writeProject } from './writeProject';

const box = (id: string, fields: object = {}) => ({
  id,
  position: [0, 1, 0],
  size: [1, 1, 1],
  ...fields,
});

describe('saving', () => {
  it('round-trips any project, and saves it again byte for byte', () => {
    fc.assert(
      fc.property(arbitraryProject, (project) => {
        const text = writeProject(project);
        const read = readProject(text);
        expect(read.problems.filter(isError)).toEqual([]);
        expect(plainProject(read.project!)).toEqual(plainProject(project));
        expect(writeProject(read.project!)).toBe(text);
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  it('gives a worker the same project as a file would', () => {
    fc.assert(
      fc.property(arbitraryProject, (project) => {
        const sent = projectFromDocument(structuredClone(toDocument(project)));
        expect(plainProject(sent.project!)).toEqual(plainProject(project));
      }),
      { seed: 2, numRuns: 40 },
    );
  });

  it('leaves out defaults and unchanged built-in resources', () => {
    expect(toDocument(emptyProject('Shed'))).toEqual({
      format: 'matchwood-project',
      version: 1,
      name: 'Shed',
    });
    const project = buildingOf(
      { totalHealth: 100, parts: [box('a', { health: 100, grounded: true })] },
      {
        materials: { wood: { density: 500 }, stone: { damageMultipliers: { blast: 1 } }, oak: {} },
      },
    );
    expect(toDocument(project)).toEqual({
      format: 'matchwood-project',
      version: 1,
      name: 'Untitled',
      materials: { oak: {}, stone: { damageMultipliers: { blast: 1 } } },
      buildings: [{ id: 'b', parts: [box('a', { grounded: true })] }],
    });
  });

  it('does not depend on the order of buildings, parts, links or fields', () => {
    const parts = [box('a', { y: 1, x: 2 }), box('b'), box('c')];
    const links = [
      { a: 'a', b: 'b', type: 'WEAK' },
      { a: 'c', b: 'b', type: 'SURFACE' },
    ];
    const forward = projectOf({ buildings: [{ id: 'm', parts, links }, { id: 'n' }] });
    const backward = projectOf({
      buildings: [
        { id: 'n' },
        {
          links: links.toReversed(),
          parts: [box('c'), box('b'), box('a', { x: 2, y: 1 })],
          id: 'm',
        },
      ],
    });
    expect(writeProject(backward)).toBe(writeProject(forward));
  });

  it('changes one line when one part moves', () => {
    const project = buildingOf({ parts: [box('a'), box('b'), box('c')] });
    const draft = new Draft(project);
    draft.update('parts', 'b', { position: [4, 1, -0] });
    const before = writeProject(project).split('\n');
    const after = writeProject(draft.project).split('\n');
    expect(after).toHaveLength(before.length);
    expect(after.filter((line, i) => line !== before[i])).toEqual([
      '        { "id": "b", "position": [4, 1, 0], "size": [1, 1, 1] },',
    ]);
  });

  it('keeps broken references, and parts whose building is gone', () => {
    const links = [{ a: 'a', b: 'ghost', type: 'WEAK' }];
    const project = buildingOf({ parts: [box('a', { material: 'mithril' })], links });
    const orphaned = { ...project, buildings: project.buildings.clear() };
    expect(plainProject(readProject(writeProject(orphaned)).project!)).toEqual(
      plainProject(project),
    );
  });
});
