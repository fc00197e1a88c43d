import { expect, test } from 'vitest';
import { latestVersion, migrated, type Migration } from './migrations';

const STEPS: Migration[] = [
  ({ feet, ...rest }) => ({ ...rest, yards: Number(feet) / 3 }),
  ({ yards, ...rest }) => ({ ...rest, fathoms: Number(yards) / 2 }),
];

test('a document goes through each migration after its own version, in order', () => {
  const latest = { version: 3, fathoms: 2, note: 'kept' };
  expect(latestVersion(STEPS)).toBe(3);
  expect(migrated({ version: 1, feet: 12, note: 'kept' }, STEPS)).toEqual(latest);
  expect(migrated({ version: 2, yards: 4, note: 'kept' }, STEPS)).toEqual(latest);
  expect(migrated(latest, STEPS)).toBe(latest);
});

test.each([0, -1, 1.5, '1', undefined, 9])(
  'version %s is left for the reader to refuse',
  (version) => {
    const document = { version, feet: 12 };
    expect(migrated(document, STEPS)).toBe(document);
  },
);
