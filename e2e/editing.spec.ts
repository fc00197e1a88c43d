import type { Page } from '@playwright/test';
import { Designer } from './support/designer';
import { expect, test } from './support/launch';

/** Two posts and a beam, unlinked, with the beam selected. */
async function gate(page: Page): Promise<Designer> {
  const designer = new Designer(page);
  await designer.startEmpty();
  await designer.button('Post');
  await designer.click([-2, 0, 0]);
  await designer.click([2, 0, 0]);
  await designer.button('Beam');
  await designer.drag([-2, 2.8, 0.1], [2, 2.8, 0.1]);
  await designer.press('w');
  return designer;
}

test('Escape or losing focus ends a drag with nothing changed, and typing fires no shortcut', async ({
  launch,
}) => {
  const { page } = await launch();
  const designer = await gate(page);
  const height = designer.field('Position Y');
  const interruptions = [
    () => designer.press('Escape'),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
  ];
  const scrub = async (): Promise<void> => {
    const { x, y } = (await height.boundingBox())!;
    await designer.hold({ x: x + 9, y: y + 9 }, { x: x + 60, y: y + 9 });
  };
  for (const begin of [() => designer.holdHandle('axis:Y', [0, 3.1, 0], [0, 5.1, 0]), scrub]) {
    for (const interrupt of interruptions) {
      await begin();
      await expect(height).not.toHaveValue('3.1');
      await interrupt();
      await page.mouse.move(640, 200);
      await page.mouse.up();
      await expect(height).toHaveValue('3.1');
    }
  }
  await scrub();
  await page.mouse.up();
  await expect(height).toHaveValue('3.6');

  await designer.type('Name', 'qwer glhx 123');
  await expect(page.getByRole('button', { name: 'Move', exact: true })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await designer.tab('History');
  await expect(page.getByRole('group', { name: 'Undo history' }).getByRole('button')).toHaveText([
    'As opened',
    'Place post',
    'Place post',
    'Place beam',
    'Set position',
    'Set name',
  ]);
});

test('auto-link, the X-ray, the graph and a one-click fix work together', async ({ launch }) => {
  const { page } = await launch();
  const designer = await gate(page);
  await designer.press('k');
  await expect(page.getByText('Adds 2 links.')).toBeVisible();
  await designer.expectSize('3 parts, 0 links');
  await designer.press('Enter');
  await designer.expectSize('3 parts, 2 links');
  await designer.button('Delete the link to Post 2');
  await designer.press('k');
  await expect(page.getByText(/^Nothing to link/)).toBeVisible();

  await designer.press('x');
  await expect(page.getByRole('region', { name: 'Legend' })).toContainText('Held by Post 1');
  await designer.tab('Graph');
  await page.locator('.graph .node', { hasText: 'Post 1' }).click();
  await expect(designer.field('Name')).toHaveValue('Post 1');
  await expect(page.getByRole('region', { name: 'Legend' })).toContainText('1 part would fall');
  await designer.press('x');

  await designer.press('g');
  await designer.tab('Problems');
  const floating = page.getByRole('listitem').filter({ hasText: 'will come loose' });
  await floating.getByRole('button').last().click();
  await expect(floating).toHaveCount(0);
});

test('parts are arrayed, kept as a prefab, pasted into another project and settled', async ({
  launch,
}) => {
  const { page } = await launch();
  const designer = await gate(page);
  await designer.press('Control+a');
  await designer.press('j');
  await designer.press('Control+c');
  await designer.press('Shift+D');
  await designer.type('Copies', '2');
  await designer.button('Add copies');
  await designer.expectSize('9 parts, 6 links');
  await designer.press('Shift+B');
  await page.getByRole('dialog').getByRole('textbox', { name: 'Name' }).fill('Arcade');
  await designer.button('Save prefab');
  await designer.button('Arcade');
  await designer.click([0, 0, 4]);
  await designer.expectSize('18 parts, 12 links');

  await designer.press('Control+Alt+n');
  await designer.button("Don't save");
  await designer.press('Control+v');
  await designer.click([0, 0, -3]);
  await designer.expectSize('3 parts, 2 links');

  await designer.button('Block');
  await designer.click([3, 0, 2]);
  await designer.type('Position Y', '2');
  await designer.type('Rotation Z', '20');
  await designer.press('Shift+PageDown');
  await expect(designer.field('Position Y')).toHaveValue(/^0\.2(5|4[89])$/);
  await expect(designer.field('Rotation Z')).not.toHaveValue('20');
});

test('typed transforms, the outliner’s menu and Delete work from the keyboard and from any tab', async ({
  launch,
}) => {
  const { page } = await launch();
  const designer = new Designer(page);
  await designer.startEmpty();
  await designer.button('Post');
  await designer.click([0, 0, 0]);
  await designer.press('Shift+W');
  await expect(designer.field('Offset X')).toBeFocused();
  await page.keyboard.type('3');
  await designer.press('Enter');
  await expect(designer.field('Position X')).toHaveValue('3');

  await page.getByRole('treeitem', { name: 'Post 1' }).click({ button: 'right' });
  await page.getByRole('menuitem', { name: /^Duplicate/ }).click();
  await designer.expectSize('2 parts, 0 links');
  await expect(page.getByRole('menu')).toBeHidden();

  await designer.tab('Problems');
  await designer.press('Delete');
  await designer.expectSize('1 part, 0 links');
  await expect(page.getByRole('tab', { name: 'Problems' })).toBeVisible();
});

test('rows are dragged into a group and renamed, arrows nudge, and F3 fills the window', async ({
  launch,
}) => {
  const { page } = await launch();
  const designer = await gate(page);
  const row = (name: string) => page.getByRole('treeitem', { name });
  await designer.press('ArrowRight');
  await expect(designer.field('Position X')).toHaveValue('0.25');

  await row('Post 1').dragTo(row('Post 2'));
  await expect(page.getByRole('treeitem')).toHaveText([/^Building 1/, /^Group 1/, /^Beam 1/]);
  await row('Group 1').click();
  await designer.press('F2');
  await page.keyboard.type('Legs');
  await designer.press('Enter');
  await row('Legs').hover();
  await row('Legs').getByTitle('Hide').click();
  await expect(page.getByRole('status', { name: 'Filters' })).toContainText('2 parts hidden');

  const width = async () => (await page.getByTestId('viewport').boundingBox())!.width;
  const docked = await width();
  await designer.press('F3');
  await expect.poll(width).toBeGreaterThan(docked + 400);
  await designer.press('F3');
  await expect.poll(width).toBe(docked);
});

test('letting go of Alt after an orbit is kept from the menu bar, and a plain tap is not', async ({
  launch,
}) => {
  const { page } = await launch({ file: 'e2e/fixtures/yard.matchwood.json' });
  const designer = new Designer(page);
  await designer.expectSize('1 part, 0 links');
  const cancelled = await page.evaluateHandle(() => {
    const seen: boolean[] = [];
    addEventListener('keyup', (event) => seen.push(event.defaultPrevented));
    return seen;
  });
  await page.keyboard.down('Alt');
  await designer.drag([0, 1, 0], [2, 1, 0]);
  await page.keyboard.up('Alt');
  await designer.press('Alt');
  expect(await cancelled.jsonValue()).toEqual([true, false]);
});

test("Home and End choose the outliner's first and last rows, and show them", async ({
  launch,
}) => {
  const { page } = await launch({ file: 'sample-projects/main-street.matchwood.json' });
  const tree = page.getByRole('tree', { name: 'Buildings and parts' });
  const chosen = tree.getByRole('treeitem', { selected: true }).last();
  const scrolled = () => tree.evaluate(({ scrollTop }) => scrollTop);
  await expect(page.getByLabel('Project size')).toHaveText(/^[1-9]/);
  await tree.press('End');
  await expect(chosen).toBeInViewport();
  await expect.poll(scrolled).toBeGreaterThan(500);
  await tree.press('Home');
  await expect.poll(scrolled).toBe(0);
  await expect(chosen).toHaveAttribute('aria-level', '1');
});
