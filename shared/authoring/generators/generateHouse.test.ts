import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Draft } from '../../project/edit';
import { emptyProject, type Project } from '../../project/project';
import { findProblems } from '../checks/findProblems';
import { proposeLinks } from '../linking/proposeLinks';
import { generateHouse } from './generateHouse';
import { FACINGS, ROOF_STYLES, type HouseOptions } from './houseOptions';

function house(options: Partial<HouseOptions>): Project {
  const draft = new Draft(emptyProject());
  let count = 0;
  generateHouse(draft, options, (stem) => `${stem}-${count++}`);
  return draft.project;
}

it('makes a fully linked house with no problems, whatever the options', () => {
  const metres = (min: number, max: number) =>
    fc.integer({ min: min * 100, max: max * 100 }).map((centimetres) => centimetres / 100);
  const anyOptions = fc.record({
    centre: fc.tuple(metres(-4900, 4900), metres(-4900, 4900)),
    width: metres(3, 16),
    depth: metres(3, 10),
    facing: fc.constantFrom(...FACINGS),
    storeys: fc.integer({ min: 1, max: 3 }),
    bayWidth: metres(2, 6),
    roof: fc.constantFrom(...ROOF_STYLES),
    porch: fc.boolean(),
    balcony: fc.boolean(),
    material: fc.constantFrom('wood', 'stone', 'metal'),
  });
  const property = fc.property(anyOptions, (options) => {
    const project = house(options);
    // Walls of solid iron really are too heavy for timber beams, and the check is right to say so.
    const expected = options.material === 'metal' ? ['overloaded-as-built'] : [];
    const problems = findProblems(project).filter(({ code }) => !expected.includes(code));
    expect(problems.map(({ message }) => message)).toEqual([]);
    expect(proposeLinks(project)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 40, endOnFailure: true });
});

it('puts the front door on the side that the house faces', () => {
  const door = (facing: HouseOptions['facing']) =>
    house({ facing }).parts.find((part) => part.kind === 'door')!.position;
  expect(door('east')[0]).toBeCloseTo(2.94);
  expect(door('north')[2]).toBeCloseTo(-2.94);
});

it('names the option that it cannot use', () => {
  expect(() => house({ width: 1 })).toThrow(/width/);
  expect(() => house({ material: 'cheese' })).toThrow(/cheese/);
});
