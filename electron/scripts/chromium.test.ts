import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ON_WINDOWS } from '../testing/folders';
import { findChromium } from './chromium.mjs';

const CHROMIUM = ON_WINDOWS ? 'chromium.exe' : 'chromium';

test('Chromium is found on PATH, and otherwise left to Playwright', () => {
  const [empty, bin] = [folderWith(), folderWith({ [CHROMIUM]: '' })];
  expect(findChromium({ PATH: empty + delimiter + bin })).toBe(join(bin, CHROMIUM));
  expect(findChromium({ PATH: empty })).toBeUndefined();
});

test('the setting comes before PATH, and a wrong one is an error', () => {
  const PATH = folderWith({ [CHROMIUM]: '', mine: '' });
  const mine = join(PATH, 'mine');
  expect(findChromium({ PATH, MATCHWOOD_CHROMIUM: mine })).toBe(mine);
  expect(() => findChromium({ PATH, MATCHWOOD_CHROMIUM: `${mine}2` })).toThrow('no such program');
});
