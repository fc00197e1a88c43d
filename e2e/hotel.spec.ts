import type { Vec3 } from '../shared/geometry/vec3';
import { Designer } from './support/designer';
import { expect, test } from './support/launch';

const MOST_ACTIONS = 40;
// prettier-ignore
const CORNERS: Vec3[] = [[-6, 0, -3], [3, 0, -3], [3, 0, 0], [-3, 0, 0], [-3, 0, 3], [-6, 0, 3], [-6, 0, -3]];

test('an L-shaped hotel gets a stair and three linked balconies in at most 40 actions, and its most critical post is found', async ({
  launch,
}) => {
  const { page } = await launch();
  const designer = new Designer(page);
  const row = (name: string | RegExp) => page.getByRole('treeitem', { name });
  await designer.startEmpty();

  await test.step('draw the outline', async () => {
    await designer.button('Generate on an outline');
    for (const corner of CORNERS) await designer.click(corner);
    await expect(designer.field('Storeys')).toHaveValue('2');
    await designer.button('Build');
    await expect(page.getByRole('treeitem')).toHaveText([
      /^Building 1/,
      /^Storey 1/,
      /^Storey 2/,
      /^Roof/,
    ]);
  });

  await test.step('put a stair on the ground floor', async () => {
    await designer.press('z');
    await expect(page.getByRole('status', { name: 'Filters' })).toContainText('One storey');
    await designer.button('Stair');
    await designer.press('Alt+7');
    designer.camera = { yaw: 0, pitch: -90 };
    await designer.click([-1.5, 0.15, -2.25]);
    await expect(row(/^Stair 1/)).toBeVisible();
    await designer.button('Show everything');
  });

  await test.step('hang three balconies, and change them all at once', async () => {
    await designer.press('Alt+1');
    designer.camera = { yaw: 0, pitch: 0 };
    await designer.button('Balcony');
    for (const point of [
      [-4.5, 3.6, 3.07],
      [-1.5, 3.6, 0.07],
      [1.5, 3.6, 0.07],
    ] as const)
      await designer.click(point);
    await expect(page.getByRole('button', { name: '3 copies' })).toBeVisible();
    await designer.button('Edit the prefab');
    await designer.type('Health', '45');
    await designer.button('Done');
    await designer.pick(row(/^Balcony 1/));
    await expect(designer.field('Health')).toHaveValue('45');
    await expect(page.getByText('No overrides.')).toBeVisible();
  });

  await test.step('it has no problems', async () => {
    await designer.tab('Problems');
    await expect(page.getByText('No problems. Press F5 to play.')).toBeVisible();
  });

  await test.step('the ranking finds its most critical post, and the X-ray agrees', async () => {
    const rows = page
      .getByRole('table', { name: 'Ranking' })
      .getByRole('rowgroup')
      .getByRole('row');
    await designer.tab('Ranking');
    await designer.search('Filter the ranking', 'post');
    await expect(page.getByText(/^All 20 matching parts have been tried/)).toBeVisible({
      timeout: 300_000,
    });
    const [name, , kilograms, count] = await rows.first().getByRole('cell').allInnerTexts();
    const [, , nextKilograms] = await rows.nth(1).getByRole('cell').allInnerTexts();
    const [most, next] = [kilograms, nextKilograms].map((text) => Number(text.replace(',', '')));
    expect(most).toBeGreaterThan(0);
    expect(most).toBeGreaterThanOrEqual(next);
    await designer.pick(rows.first());
    await expect(designer.field('Name')).toHaveValue(name);
    await expect(designer.field('Kind')).toHaveValue('post');

    await designer.pick(page.getByRole('button', { name: 'View: Solid' }));
    await designer.pick(page.getByRole('menuitem', { name: /^X-ray/ }));
    await page.mouse.move(0, 0);
    const legend = page.getByRole('region', { name: 'Legend' });
    await expect(legend).toContainText(new RegExp(`^${name}.*would fall`));
    const [, falls, destroyed] = /(\d+) parts? would fall\s*(\d+) would be/.exec(
      await legend.innerText(),
    )!;
    expect(Number(falls) + Number(destroyed)).toBe(Number(count));
    // By now the checks have long since seen the last edit.
    await expect(page.getByRole('button', { name: 'No problems' })).toBeVisible();
  });

  expect(designer.actions).toBeLessThanOrEqual(MOST_ACTIONS);
});
