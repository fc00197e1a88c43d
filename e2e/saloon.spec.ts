import { Designer } from './support/designer';
import { expect, test } from './support/launch';

const MOST_ACTIONS = 40;

test('a linked two-storey saloon is built from nothing and folded in at most 40 actions', async ({
  launch,
}) => {
  const { page } = await launch();
  const designer = new Designer(page);
  await designer.startEmpty();

  await designer.button('Generate a house');
  await designer.drag([-4.5, 0, -3], [4.5, 0, 3]);
  await expect(designer.field('Width')).toHaveValue('9');
  await expect(designer.field('Storeys')).toHaveValue('2');
  await designer.check('Balcony');
  await designer.expectSize('0 parts, 0 links');
  await designer.button('Build');

  await designer.button('Window');
  await designer.click([4.5, 4.6, -2.4]);
  await designer.press('Escape');
  for (const kind of ['Door', 'Window', 'Baluster']) {
    await page.getByRole('searchbox', { name: 'Filter parts' }).fill(kind);
    await expect(page.getByRole('treeitem', { name: new RegExp(`^${kind} 1\\b`) })).toBeVisible();
  }
  await designer.tab('Problems');
  await expect(page.getByText('No problems. Press F5 to play.')).toBeVisible();

  await designer.tab('Playtest');
  await designer.button('Play');
  await designer.untilTick(1);
  await designer.press('F7');
  for (const z of [-2.9, 0, 2.9]) await designer.click([4.5, 0.5, z]);
  await designer.press('F5');
  await expect(page.getByText('Collapsed', { exact: true })).toBeVisible();
  expect(designer.actions).toBeLessThanOrEqual(MOST_ACTIONS);
});
