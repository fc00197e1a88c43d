import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Designer } from './support/designer';
import { expect, test } from './support/launch';

const FILE = 'main-street.matchwood.json';
const WIN = 'Hard, on foot: four wired sticks along the front';
const BRIEFING = 'Be <b>quick</b> & quiet.';
const SLOW = { timeout: 500_000 };

test("Main Street's hard variant is tuned, checked as its player, and brought to a review", async ({
  launch,
}) => {
  test.slow();
  const { page, folder, chooseFile } = await launch({ file: `sample-projects/${FILE}` });
  const designer = new Designer(page);
  const table = page.getByRole('table', { name: 'Scenarios against variants' });
  const cells = table.getByRole('row', { name: WIN }).getByRole('cell');

  await test.step('an edit goes to the chosen variant alone', async () => {
    await designer.choose('Variant', 'Hard');
    await designer.tab('Mission');
    await expect(designer.field('Time limit')).toHaveValue('20');
    await designer.field('Briefing').fill(BRIEFING);
    await designer.type('Dynamite', '3');
    await designer.choose('Variant', 'Base');
    await expect(designer.field('Dynamite')).toHaveValue('12');
    await expect(page.getByRole('button', { name: 'Revert dynamite' })).toBeHidden();
    await designer.choose('Variant', 'Hard');
    await expect(page.getByRole('button', { name: 'Revert dynamite' })).toBeVisible();
  });

  await test.step('three sticks do not pay for its winning run, and four do', async () => {
    await designer.tab('Variants');
    await designer.button(`Run ${WIN} in every variant`);
    await expect(cells).toHaveText([/pass.*won/, /pass.*won/, 'fail'], SLOW);
    await designer.type('Dynamite', '4');
    await designer.button(`Run ${WIN} in every variant`);
    await expect(cells.last()).toHaveText(/pass.*won at 15 s/, SLOW);
  });

  await test.step("the run is watched through the player's eyes", async () => {
    await cells.last().getByRole('button').click();
    await designer.untilTick(1);
    await designer.press('Shift+V');
    await expect(page.getByRole('region', { name: 'On foot' })).toHaveText(/Shift\+V free camera/);
    await designer.untilTick(905);
    await expect(page.getByLabel('Sticks left')).toHaveText('0');
    await designer.press('F8');
  });

  await test.step('the page has both variants, and the briefing as text', async () => {
    await designer.command('Export a review page…');
    await designer.choose('Beside', 'Easy');
    await designer.choose('Margins', '5 tries');
    const scenarios = page.getByRole('list', { name: 'Scenarios to run' }).getByRole('listitem');
    for (const other of await scenarios.filter({ hasNotText: WIN }).all())
      await other.getByRole('checkbox').click();
    await designer.button('Export…');
    await chooseFile('review.html');
    await expect(page.getByText('Exported review.html.')).toBeVisible(SLOW);
    await designer.press('Control+S');
    await expect(page.getByRole('img', { name: 'Unsaved changes' })).toBeHidden();
    const { mission, variants } = JSON.parse(await readFile(join(folder, FILE), 'utf8'));
    expect(mission.briefing).not.toBe(BRIEFING);
    expect(variants[1].set['mission.briefing']).toBe(BRIEFING);

    const review = await page.context().newPage();
    await review.goto(pathToFileURL(join(folder, 'review.html')).href);
    await expect(review.getByText('Hard beside Easy')).toBeVisible();
    await expect(review.getByText(BRIEFING).first()).toBeVisible();
    await expect(review.getByRole('row', { name: WIN })).toHaveText(/Passes, margin \d+%/);
    await expect(review.getByRole('img', { name: 'The saloon' })).toHaveJSProperty(
      'naturalWidth',
      1280,
    );
    await expect(review.getByText(/The fewest found is/)).toHaveCount(2);
  });
});
