import { matchwoodJson } from './support/commandLine';
import { Designer } from './support/designer';
import { expect, test } from './support/launch';

const FILE = 'e2e/fixtures/margin.matchwood.json';
const HEALTH = 'groups.gate:post.health';

test('a fragile scenario is found, watched, explained, measured and mended', async ({ launch }) => {
  const { page } = await launch({ file: FILE });
  const designer = new Designer(page);
  const results = page.getByRole('list', { name: 'Scenario results' }).getByRole('listitem');
  const [why, log] = [page.getByRole('region', { name: 'Why' }), page.getByRole('log')];
  const picker = page.getByRole('combobox', { name: 'Scenario', exact: true });

  await test.step('the margin marks one scenario, and a failing try leaves the gate standing', async () => {
    await designer.expectSize('3 parts, 0 links');
    await designer.command('Measure the margins');
    await expect(results).toHaveText([/near.*fragile \d+%/, /far100%/]);
    await results.first().click();
    await page.getByRole('list', { name: 'Failing tries' }).getByRole('button').first().click();
    await designer.untilTick(29);
    await expect(picker.locator('option:checked')).toContainText('near');
    await designer.tab('Playtest');
    await designer.button('Why does Gate stand?');
    await expect(why).toContainText(/must lose .* more to reach its threshold.*Destroying Post/);
    await designer.press('F8');
  });

  await test.step('the exact run compromises it, and the log is filtered by building', async () => {
    await designer.choose('Scenario', 'near');
    await designer.press('F5');
    await designer.untilTick(29);
    await designer.button('Why did Gate fall?');
    await expect(why.getByRole('list', { name: 'Integrity lost, by source' })).toContainText(
      'Charge 1, by its blast',
    );
    await expect(log).toContainText('Post was blown apart');
    await designer.choose('Building in the log', 'Shed');
    await expect(log).toContainText('Prop');
    await expect(log).not.toContainText('Post');
  });

  await test.step('a run saved after a value has changed leaves out what no longer holds', async () => {
    await designer.press('F8');
    await page.getByRole('treeitem', { name: /^Gate/ }).click();
    await designer.type('Total health', '100');
    await designer.press('Shift+F6');
    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText('What no longer holds is left out.');
    await expect(dialog.getByRole('checkbox', { name: /^Gate.*now/ }).first()).not.toBeChecked();
    await expect(dialog.getByRole('checkbox', { name: /^Shed/ }).first()).toBeChecked();
    await designer.button('Cancel');
  });

  await test.step('a sweep plots integrity against the threshold', async () => {
    await designer.tab('Sweep');
    await designer.choose('What to plot', 'Integrity at the end');
    await designer.choose('Rank by margin', 'Margin of 5 tries');
    await designer.button('Start the sweep');
    await expect(page.getByLabel('Sweep result')).toHaveText(/^No value passes/);
    await expect(
      page.getByRole('figure', { name: 'Integrity at the end' }).getByRole('img').first(),
    ).toBeVisible();
  });

  await test.step('values are found, applied, and undone in one step', async () => {
    await designer.tab('Find values');
    await designer.button('Let another number change');
    await designer.button('Find values');
    await expect(page.getByLabel('Search result')).toHaveText('These values pass every scenario.');
    await expect(page.getByRole('row', { name: /^near/ })).toHaveText(
      /failpass, margin \d+% of \d+ tries/,
    );
    await designer.button('Apply the values found');
    await designer.tab('Scenarios');
    await expect(results).toHaveText([/pass$/, /pass$/]);
    await designer.press('Control+z');
    await expect(designer.field('Total health')).toHaveValue('100');
    await expect(designer.field('Compromise threshold')).toHaveValue('0.3');
  });

  await test.step('an oil path is seen and edited, and a broken joint can be expected', async () => {
    await designer.choose('Scenario', 'far');
    await designer.tab('Mission');
    await designer.button('Scenario');
    await page.getByRole('button', { name: /^Oil.* 1 in the viewport/ }).click();
    await designer.button('Add a point to the path');
    await expect(page.getByRole('button', { name: /^Point \d of the oil trail/ })).toHaveCount(2);
    await page.getByRole('treeitem', { name: /^Sign/ }).click();
    await expect(page.getByRole('option', { name: /weld.*Sign.*broken/i })).toBeAttached();
  });
});

test('values found for parts that are then deleted cannot be applied', async ({ launch }) => {
  const { page } = await launch({ file: FILE });
  const designer = new Designer(page);
  const apply = page.getByRole('button', { name: 'Apply the values found' });
  await designer.expectSize('3 parts, 0 links');
  await page.getByRole('treeitem', { name: /^Gate/ }).click();
  await designer.tab('Find values');
  await designer.button('Let another number change');
  await designer.button('Find values');
  await expect(apply).toBeEnabled();
  await page.getByRole('treeitem', { name: /^Post/ }).click();
  await designer.press('Delete');
  await expect(page.getByText(/health \(Gate\) is no longer in the project/)).toBeVisible();
  await expect(apply).toBeDisabled();
});

test('the command line gives margins, measures and found values', async () => {
  const { passed, files } = await matchwoodJson('test', FILE, '--tries', '10');
  const [near, far] = files[0].scenarios;
  expect([passed, near.passRate < 0.9, far.passRate]).toEqual([true, true, 1]);
  const exact = await matchwoodJson(
    'test',
    FILE,
    '--tries',
    '10',
    '--scatter',
    '0',
    '--scenario',
    'near',
  );
  expect(exact.files[0].scenarios).toMatchObject([{ id: 'near', passRate: 1 }]);

  const swept = await matchwoodJson(
    ...['sweep', FILE, '--set', `${HEALTH}=50:200:150`, '--scenario', 'near', '--tries', '5'],
    ...['--measure', 'buildings.gate.compromisedAt'],
  );
  expect(swept.rows).toMatchObject([
    { passRate: 1, measured: { near: { mean: 0, never: 0 } } },
    { passRate: 0, measured: { near: { mean: null, never: 1 } } },
  ]);

  expect(await matchwoodJson('tune', FILE, '--set', `${HEALTH}=10:400`)).toMatchObject({
    found: true,
    scenarios: [{ passRate: 1 }, { passRate: 1 }],
  });
  await expect(matchwoodJson('tune', FILE, '--set', `${HEALTH}=300:400`)).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/"conflict": ?\[\s*"near"\s*\]/),
  });
});
