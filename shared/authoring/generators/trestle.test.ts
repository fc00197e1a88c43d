import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Draft } from '../../project/edit';
import { emptyProject } from '../../project/project';
import { findProblems } from '../checks/findProblems';
import { generateBridge } from './generateBridge';
import { generateTower } from './generateTower';
import { FACINGS } from './houseOptions';

const metres = (min: number, max: number) =>
  fc.integer({ min: min * 10, max: max * 10 }).map((tenths) => tenths / 10);
const common = { facing: fc.constantFrom(...FACINGS), height: metres(1, 12) };

function problemsOf<Options>(
  generate: (draft: Draft, options: Options, newId: (stem: string) => string) => string,
  options: Options,
): string[] {
  const draft = new Draft(emptyProject());
  let count = 0;
  generate(draft, options, (stem) => `${stem}-${count++}`);
  expect(draft.project.links.size).toBeGreaterThan(draft.project.parts.size - 2);
  return findProblems(draft.project).map(({ message }) => message);
}

it('makes a linked bridge with no problems, whatever the options', () => {
  const options = fc.record({
    ...common,
    width: metres(3, 40),
    depth: metres(1.5, 8),
    bayWidth: metres(2, 8),
    railings: fc.boolean(),
  });
  fc.assert(
    fc.property(options, (given) => {
      expect(problemsOf(generateBridge, given)).toEqual([]);
    }),
    { seed: 1, numRuns: 25, endOnFailure: true },
  );
});

it('makes a linked tower with no problems, whatever the options', () => {
  const options = fc.record({
    ...common,
    width: metres(2, 12),
    depth: metres(2, 12),
    tank: fc.boolean(),
  });
  fc.assert(
    fc.property(options, (given) => {
      expect(problemsOf(generateTower, given)).toEqual([]);
    }),
    { seed: 1, numRuns: 25, endOnFailure: true },
  );
});

it('names the option that it cannot use', () => {
  expect(() => problemsOf(generateTower, { height: 0 })).toThrow(/tower's height/);
});
