import { expect, test } from 'vitest';
import { wholeFilesAfterKills } from './testing/interruptedSaves';

test('a process killed at 200 moments during saves always leaves a whole file', async () => {
  expect(await wholeFilesAfterKills(200)).toBe(200);
});
