import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Designer } from './support/designer';
import { expect, test } from './support/launch';

const FILE = 'e2e/fixtures/variants.matchwood.json';

test('the variants and the searches fit the smallest window', async ({ launch }) => {
  const { page } = await launch({ file: FILE });
  const designer = new Designer(page);
  const whole = { ratio: 1 };
  await designer.choose('Variant', 'hard');
  const bar = (await page.getByRole('banner').boundingBox())!;
  const save = (await page.getByRole('button', { name: 'Save', exact: true }).boundingBox())!;
  expect(save.y + save.height).toBeLessThanOrEqual(bar.height);

  await designer.tab('Variants');
  await designer.button('Run all scenarios in every variant');
  await expect(page.getByText('never won')).toHaveCount(1);
  await expect(page.getByText('never won')).toBeInViewport(whole);
  for (const won of await page.getByText(/^won at/).all()) await expect(won).toBeInViewport(whole);

  await designer.tab('Weak points');
  await designer.button('Try accidents');
  await expect(page.getByText('no timber within')).toBeInViewport(whole);

  // An answer is not left standing under another question.
  await designer.pick(page.getByRole('button', { name: /^Search/ }));
  await expect(page.getByLabel('Search result')).toHaveText(/No way was found/);
  await designer.choose('What to bring down', 'shed');
  await expect(page.getByLabel('Search result')).toBeEmpty();
});

test('a review has stills of an earlier version, if it looked different', async ({ launch }) => {
  const { page, folder, chooseFile } = await launch({ file: FILE });
  const designer = new Designer(page);
  async function stillsBeside(version: RegExp, name: string): Promise<number> {
    await designer.command('Export a review page…');
    await designer.choose('Beside', await page.getByRole('option', { name: version }).innerText());
    await designer.choose('Margins', 'None');
    await designer.check('Search for weak points');
    await designer.pick(page.getByRole('checkbox', { name: 'no-cheap-trick' }));
    await designer.button('Export…');
    await chooseFile(name);
    await expect(page.getByText(`Exported ${name}.`)).toBeVisible();
    return (await readFile(join(folder, name), 'utf8')).match(/<img /g)!.length;
  }
  async function save(): Promise<void> {
    await designer.press('Control+S');
    await expect(page.getByRole('img', { name: 'Unsaved changes' })).toBeHidden();
  }

  await designer.expectSize(/^3 parts/);
  await designer.tab('Mission');
  await designer.type('Dynamite', '3');
  await save();
  expect(await stillsBeside(/Before the save/, 'tuned.html')).toBe(1);

  await designer.press('Control+A');
  await designer.press('Delete');
  await designer.expectSize(/^0 parts/);
  expect(await stillsBeside(/Before the save/, 'razed.html')).toBe(2);
});
