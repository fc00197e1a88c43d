import { describe, expect, it } from 'vitest';
import { projectOf } from '../testing/projects';
import { linkKey } from './project';
import { referenceErrors } from './references';

const box = (id: string, material = 'wood') => ({
  id,
  material,
  position: [0, 1, 0],
  size: [1, 1, 1],
});

function errorsWith(fields: object, home: object = {}) {
  const buildings = [
    { id: 'home', parts: [box('a'), box('b')], ...home },
    { id: 'barn', parts: [box('c')] },
  ];
  return referenceErrors(projectOf({ buildings, ...fields }));
}

describe('referenceErrors', () => {
  it.each([
    ['b', []],
    ['a', ['self-link']],
    ['c', ['link-across-buildings']],
    ['constructor', ['missing-reference']],
  ])('judges a link from a to %s', (b, codes) => {
    expect(errorsWith({}, { links: [{ a: 'a', b, type: 'WEAK' }] })).toMatchObject(
      codes.map((code) => ({ code, subject: { kind: 'link', key: linkKey('a', b) } })),
    );
  });

  it('finds a missing material, and suggests the likely one', () => {
    expect(errorsWith({}, { parts: [box('a', 'Stone')] })).toMatchObject([
      { subject: { kind: 'parts', ids: ['a'] }, message: expect.stringContaining('mean "stone"') },
    ]);
  });

  it('finds a missing resource, but lets a material have none', () => {
    expect(errorsWith({ materials: { oak: { debris: 'oak', burnable: null } } })).toMatchObject([
      { subject: { kind: 'materials', id: 'oak' }, field: ['debris'] },
    ]);
  });

  it('lets a joint span buildings or hold to the world, but not name a missing part', () => {
    const joints = [
      { id: 'rope', type: 'distance', a: 'a', b: 'c' },
      { id: 'hook', type: 'weld', a: 'a' },
      { id: 'lost', type: 'weld', a: 'a', b: 'x' },
    ];
    expect(errorsWith({ joints })).toMatchObject([{ subject: { kind: 'joint', id: 'lost' } }]);
  });

  it('finds everything that a scenario names and the project lacks', () => {
    const scenario = {
      id: 's',
      actions: [
        { type: 'open', part: 'a' },
        { type: 'damage', part: 'x', amount: 1 },
      ],
      expect: [
        { part: 'x', state: 'loose' },
        { parts: ['a', 'x'], moved: { x: [0, 1] } },
        { building: 'x', collapsed: true },
        { joint: 'x', broken: true },
        { objective: 'x', met: true },
        { building: 'barn', collapsed: true },
      ],
    };
    expect(errorsWith({ scenarios: [scenario] }).map(({ field }) => field.join('.'))).toEqual([
      'actions.1.part',
      'expect.0.part',
      'expect.1.parts.1',
      'expect.2.building',
      'expect.3.joint',
      'expect.4.objective',
    ]);
  });
});
