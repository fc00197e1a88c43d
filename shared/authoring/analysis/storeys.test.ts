import { expect, it } from 'vitest';
import { Draft } from '../../project/edit';
import { emptyProject } from '../../project/project';
import type { Part } from '../../project/schema';
import { generateHouse } from '../generators/generateHouse';
import { partsByStorey } from './storeys';

function house(): Part[] {
  const draft = new Draft(emptyProject());
  let count = 0;
  generateHouse(
    draft,
    { storeys: 2, width: 14, roof: 'false front' },
    (stem) => `${stem}-${count++}`,
  );
  return [...draft.project.parts.values()];
}

const HOUSE = house();
const countsOf = (parts: Part[]) => partsByStorey(parts).map((one) => [one.name, one.parts.length]);
const namesOf = (parts: Part[]) => partsByStorey(parts).map(({ name }) => name);
const lifted = (part: Part, by: number): Part => ({
  ...part,
  position: [part.position[0], part.position[1] + by, part.position[2]],
});

it.each([8, -8])('gives a house the same storeys %i m up', (height) => {
  expect(countsOf(HOUSE.map((part) => lifted(part, height)))).toEqual(countsOf(HOUSE));
});

it('takes stilts on a slope for no storey, unless they are walled in', () => {
  const post = HOUSE.find(({ kind, grounded }) => kind === 'post' && grounded)!;
  const stilt = lifted(post, -3);
  expect(namesOf([...HOUSE, stilt])).toHaveLength(3);
  expect(namesOf([...HOUSE, { ...stilt, kind: 'wall' }])).toHaveLength(4);
});

it('takes a cornice for no floor, with or without its kind', () => {
  const withTrimAs = (kind: string | undefined) =>
    namesOf(HOUSE.map((part) => (part.kind === 'trim' ? { ...part, kind } : part)));
  expect(withTrimAs('trim')).toEqual(['Storey 1', 'Storey 2', 'Roof']);
  expect([withTrimAs(undefined).length, withTrimAs('floor').length]).toEqual([3, 4]);
});
