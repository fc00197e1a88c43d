import { Designer } from './support/designer';
import { expect, test } from './support/launch';

test("the inspector gives a link's load as built, and follows it through Play and back", async ({
  launch,
}) => {
  const { page } = await launch({ file: 'e2e/fixtures/bridge.matchwood.json' });
  const designer = new Designer(page);
  const loads = page.getByRole('region', { name: 'Loads' });
  const west = loads.getByRole('row', { name: /west/ });

  await page.getByText('deck', { exact: true }).click();
  await designer.press('o');
  await expect(page.getByRole('region', { name: 'Load legend' })).toBeVisible();
  await expect(west).toContainText('294');

  await designer.choose('Scenario', 'lose-a-pier');
  await designer.press('F5');
  await designer.untilTick(30);
  await expect(west).toContainText('588');
  await designer.press('F8');
  await expect(west).toContainText('294');

  await west.getByRole('button').click();
  await expect(loads).toContainText('Utilisation');
});
