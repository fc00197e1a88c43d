import { readFile } from 'node:fs/promises';
import { matchwoodJson } from './support/commandLine';
import { expect, test } from './support/launch';

const FILE = 'e2e/fixtures/variants.matchwood.json';

// The searches need the built command, since they run in its workers.
test.beforeEach(() => test.skip(test.info().project.name !== 'browser', 'They open no window.'));

test('a solution wins the variant that can pay for it, and not the other', async () => {
  expect(await matchwoodJson('test', FILE, '--variant', 'easy')).toMatchObject({ passed: true });
  await expect(matchwoodJson('test', FILE, '--variant', 'hard')).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringContaining('2 sticks'),
  });
  await expect(matchwoodJson('test', FILE, '--variant', 'harder')).rejects.toMatchObject({
    code: 2,
    stdout: expect.stringContaining('there is no variant'),
  });
  const { files } = await matchwoodJson('validate', FILE);
  expect(files[0].problems).toMatchObject([{ code: 'variant-not-won', path: 'variants[1]' }]);
});

test('a variant exports as a plain mission', async () => {
  const out = test.info().outputPath('hard.mission.json');
  await matchwoodJson('export', FILE, '--variant', 'hard', '--out', out);
  const mission = await readFile(out, 'utf8');
  expect(JSON.parse(mission).loadout).toMatchObject({ sticks: 1 });
  expect(mission).not.toContain('variant');
});

test('the searches answer for the variant and the building that are named', async () => {
  const search = (...flags: string[]) => matchwoodJson('weak-points', FILE, ...flags);
  expect(await search('--reachable')).toMatchObject({ sticks: 2 });
  expect(await search('--variant', 'hard')).toMatchObject({ sticks: null, tried: 1, plans: [] });
  expect(await search('--building', 'shed')).toMatchObject({ sticks: 1 });

  async function falls(...flags: string[]) {
    const { buildings } = await matchwoodJson('accidents', FILE, '--kind', 'near-miss', ...flags);
    expect(buildings).toMatchObject([{ id: 'shed', risks: [{ tries: 20 }] }]);
    return buildings[0].risks[0].falls.length;
  }
  expect(await falls()).toBeGreaterThan(0);
  expect(await falls('--variant', 'hard')).toBe(0);
});

test('a review page sets two variants side by side', async () => {
  const out = test.info().outputPath('review.html');
  const flags = ['--variant', 'easy', '--beside-variant', 'hard', '--tries', '0'];
  await matchwoodJson('review', FILE, ...flags, '--scenario', 'both', '--out', out);
  expect(await readFile(out, 'utf8')).toMatch(/Won by: both.*No scenario on this page wins it/s);
});

test('another file is reviewed in the same variant, unless another is named', async () => {
  const out = test.info().outputPath('review.html');
  async function differences(...flags: string[]) {
    const quick = ['--scenario', 'both', '--tries', '0', '--no-weak-points', '--out', out];
    await matchwoodJson(
      'review',
      FILE,
      '--variant',
      'hard',
      '--beside-file',
      FILE,
      ...quick,
      ...flags,
    );
    return (await readFile(out, 'utf8')).match(/class="differs"/g);
  }
  expect(await differences()).toBeNull();
  expect(await differences('--beside-variant', 'easy')).toHaveLength(2);
});
