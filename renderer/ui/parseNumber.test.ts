import { expect, it } from 'vitest';
import { isAmbiguous, parseNumber } from './parseNumber';

it('reads a number as people type it', () => {
  expect(['0,8', '0.8', ' .8 ', '8e-1', '−2', '+3.'].map(parseNumber)).toEqual([
    0.8, 0.8, 0.8, 0.8, -2, 3,
  ]);
});

it('refuses what is not plainly one number', () => {
  expect(['', 'abc', '1,2,3', '0x10', '1e999', 'Infinity', '2 m'].map(parseNumber)).toEqual(
    Array(7).fill(null),
  );
});

it('does not guess whether a comma marks thousands', () => {
  expect(['1,000', '0,125', '1,5'].map(isAmbiguous)).toEqual([true, false, false]);
});
