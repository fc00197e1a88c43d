import { expect, it } from 'vitest';
import { sortedBy } from './SortButton';

const ROWS = [
  { name: 'Post 10', load: undefined },
  { name: 'Post 2', load: 5 },
  { name: 'Beam 1', load: 40 },
];
const names = (key: 'name' | 'load', descending: boolean) =>
  sortedBy(ROWS, { key, descending }).map(({ name }) => name);

it('sorts names by their numbers, and leaves rows with no value last either way', () => {
  expect(names('name', false)).toEqual(['Beam 1', 'Post 2', 'Post 10']);
  expect(names('load', true)).toEqual(['Beam 1', 'Post 2', 'Post 10']);
  expect(names('load', false)).toEqual(['Post 2', 'Beam 1', 'Post 10']);
});
