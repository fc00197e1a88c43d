import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { framing, HOME_CAMERA, projectorOf } from '../renderer/editor/state/camera';
import type { Vec3 } from '../shared/geometry/vec3';
import { matchwoodJson } from './support/commandLine';
import { Designer } from './support/designer';
import { expect, test } from './support/launch';
import { expectLevelAfterCycles } from './support/playCycles';

const GATE = 'e2e/fixtures/gate.matchwood.json';
const GATE_BOUNDS = { min: [-3.2, 0, -0.2], max: [3.2, 3.4, 0.2] } as const;

/** Opening a file frames what is in it. */
class GateDesigner extends Designer {
  override async spotOf(point: Vec3) {
    const { x, y, width, height } = (await this.page.getByTestId('viewport').boundingBox())!;
    const at = projectorOf(framing({ ...HOME_CAMERA, width, height }, GATE_BOUNDS))(point)!;
    return { x: x + at[0], y: y + at[1] };
  }
}

test('a mission is set, won by hand, rewound, explained, saved and replayed from the command line', async ({
  launch,
}) => {
  const { page, folder } = await launch({ file: GATE });
  const designer = new GateDesigner(page);
  const hash = page.getByLabel('Run hash');
  const outcome = page.getByLabel('Outcome');
  const file = join(folder, 'gate.matchwood.json');

  await test.step('set the mission', async () => {
    await designer.expectSize('3 parts, 2 links');
    await designer.tab('Mission');
    await designer.button('Add objective: Collapse');
    await designer.click([0, 3.2, 0.2]);
    await expect(page.getByRole('group', { name: 'Bring down Gate' })).toBeVisible();
    await designer.type('Time limit', '3000');
    await designer.type('Dynamite', '2');
    await designer.tab('Playtest');
  });

  await test.step('wire the only two sticks while paused, and push the plunger', async () => {
    await designer.press('F5');
    await designer.untilTick(5);
    await designer.press('7');
    await designer.click([0, 3.2, 0.2]);
    await designer.press('F7');
    await designer.button('Wire charges to the plunger');
    for (const x of [-3, 3, 3]) await designer.click([x, 0.5, 0.2]);
    await expect(page.getByText(/^No sticks left/)).toBeVisible();
    await expect(page.getByLabel('Sticks left')).toHaveText('0');
    await expect(page.getByLabel('Wired charge')).toHaveCount(2);
    await expect(outcome).toBeHidden();
    await designer.press('0');
    await designer.choose('Speed', '4×');
    await designer.press('F5');
    await expect(outcome).toHaveText(/^Mission won/);
    await designer.untilTick((await designer.tick()) + 30);
    await designer.press('F7');
    await expect(hash).toBeVisible();
  });
  const [played, lastTick] = [await hash.textContent(), await designer.tick()];

  await test.step('ask why, rewind to the cause, and scrub back to the end', async () => {
    await page.getByRole('log').getByText('<b>Lintel</b> came loose').click();
    const why = page.getByRole('region', { name: 'Why' });
    await expect(why).toContainText(
      /<b>Lintel<\/b> fell at .*: its last support, \w+ post, was destroyed by charge \d/,
    );
    await why.getByRole('button', { name: /dynamite went off/ }).click();
    await expect(outcome).toBeHidden();
    await expect(page.getByText('Standing', { exact: true })).toBeVisible();
    await designer.button('Close the story');
    await designer.tab('Timeline');
    await page.getByLabel('Playhead').press('End');
    await expect(outcome).toBeVisible();
    expect(await designer.tick()).toBe(lastTick);
  });

  await test.step('the saved run has the same hash in Node', async () => {
    await designer.press('Shift+F6');
    await page.getByLabel('Scenario name').fill('Both posts');
    await designer.button('Save scenario');
    await designer.press('Control+s');
    await expect(page.getByLabel('Unsaved changes')).toBeHidden();
    const report = await matchwoodJson('simulate', file, '--scenario', 'both-posts');
    expect(report).toMatchObject({
      hash: played,
      objectives: { collapse: { met: true } },
      outcome: { won: true },
    });
    expect((await matchwoodJson('test', file)).passed).toBe(true);
  });

  await test.step('deleting a charge on the timeline changes the run, and not the scenario', async () => {
    await page.getByRole('button', { name: /^Charge 2 at/ }).press('Delete');
    await designer.tab('Playtest');
    await expect(hash).toBeVisible();
    expect(await designer.tick()).toBe(lastTick);
    await expect(hash).not.toHaveText(played!);
    await expect(outcome).toBeHidden();
    await designer.press('F8');
  });

  await test.step('dragging a charge away makes the scenario stale, and then fail', async () => {
    const results = page.getByRole('list', { name: 'Scenario results' });
    await designer.press('Shift+F5');
    await expect(results).toHaveText(/pass$/);
    await page.getByRole('button', { name: 'Charge 2 in the viewport' }).hover();
    await page.mouse.down();
    const { x, y } = await designer.spotOf([0, 0, 0]);
    await page.mouse.move(x, y, { steps: 2 });
    await page.mouse.up();
    await expect(results).toHaveText(/pass, stale$/);
    await designer.press('Shift+F5');
    await expect(results).toHaveText(/fail$/);
    await expect(page.getByRole('row', { name: /Bring down Gate: met/ })).toHaveText(
      /true✗ false$/,
    );
  });

  await test.step('an action is added in the viewport and retimed on the timeline', async () => {
    await designer.button('New scenario');
    await designer.button('Add stray fire');
    await designer.click([0, 3.2, 0.2]);
    await designer.tab('Timeline');
    await page.getByRole('button', { name: 'Stray fire 1 at 0.50 s' }).press('ArrowRight');
    await expect(designer.field('At')).toHaveValue('0.55');
  });

  await test.step('the search finds the two sticks, and the sheriff beats a player who does nothing', async () => {
    await designer.tab('Weak points');
    await designer.button('Search for weak points');
    await expect(page.getByLabel('Search result')).toHaveText(/^The fewest found is 2 sticks/);
    await page.getByRole('button', { name: 'Save as a scenario' }).first().click();
    await expect(page.getByRole('option', { name: /^2 sticks at/ })).toBeAttached();
    await designer.button('Rules');
    await designer.type('Time limit', '0.25');
    await designer.choose('Scenario', 'Free play');
    await designer.press('F5');
    await expect(outcome).toHaveText('Mission lost: the sheriff arrived');
  });
});

test("a sweep finds the saloon's window, and applying its middle makes every scenario pass", async ({
  launch,
}) => {
  const { page, folder, chooseFile } = await launch({
    file: 'sample-projects/saloon.matchwood.json',
  });
  const designer = new Designer(page);
  const results = page.getByRole('list', { name: 'Scenario results' }).getByRole('listitem');
  const cells = page.getByRole('group', { name: 'Pass rate' }).getByRole('button');
  await page.getByRole('treeitem', { name: /^Saloon/ }).click();
  await designer.type('Compromise threshold', '0.9');

  await designer.tab('Sweep');
  await designer.type('Swept number step', '0.3');
  await designer.button('Start the sweep');
  await designer.button('Cancel the sweep');
  await expect(page.getByLabel('Sweep result')).toHaveText(/^Stopped at/);
  await designer.button('Start the sweep');
  await expect(page.getByLabel('Sweep result')).toHaveText(/^Everything passes/, {
    timeout: 300_000,
  });
  await expect(cells.first()).toHaveClass(/failing/);
  await expect(cells.last()).toHaveClass(/failing/);

  await designer.button('Export CSV…');
  await chooseFile('sweep.csv');
  await expect(page.getByText('Saved sweep.csv')).toBeVisible();
  expect(await readFile(join(folder, 'sweep.csv'), 'utf8')).toMatch(/^0\.3,(\d+),\1,/m);

  await designer.button('Apply the middle');
  await expect(designer.field('Compromise threshold')).toHaveValue('0.3');
  await designer.tab('Scenarios');
  await expect(results.first()).toBeVisible();
  await expect(results.filter({ hasNotText: /pass$/ })).toHaveCount(0, { timeout: 300_000 });
  await expect
    .poll(() => page.workers().filter((one) => one.url().includes('job.worker')))
    .toEqual([]);

  await designer.tab('Sweep');
  await cells.last().click();
  await page.getByRole('list', { name: 'Runs at 0.9' }).getByRole('button').first().click();
  await designer.choose('Speed', '8×');
  await designer.untilTick(120);
  await designer.tab('Playtest');
  await expect(page.getByRole('log').getByRole('button').last()).toBeInViewport();
  await expect(page.getByText('Trying Compromise threshold (Saloon) = 0.9')).toBeVisible();
  await expect(designer.field('Compromise threshold')).toHaveValue('0.3');
});

test('a few cycles of Play and Stop leave memory, workers and GPU objects level', async ({
  launch,
}) => {
  const { page } = await launch({ file: 'e2e/fixtures/crooked.matchwood.json' });
  await new Designer(page).choose('Scenario', 'torch-and-blast');
  await expectLevelAfterCycles(page, 6, 360);
});

test('the command line sweeps one number or two on worker threads, and refuses a bad path', async () => {
  const sweep = (...sets: string[]) =>
    matchwoodJson(
      'sweep',
      'e2e/fixtures/tuning.matchwood.json',
      '--seeds',
      '2',
      ...sets.flatMap((set) => ['--set', set]),
    );
  const threshold = 'buildings.b.compromiseThreshold=0.2:0.8:0.2';
  const { rows, passing } = await sweep(threshold);
  expect(rows).toMatchObject(
    [0.2, 0.4, 0.6, 0.8].map((value, i) => ({ value, passed: [2, 2, 4, 2][i], runs: 4 })),
  );
  expect(passing).toEqual([[0.6, 0.6]]);
  expect((await sweep(threshold, 'buildings.b.totalHealth=8:16:8')).window.middle).toEqual([
    0.2, 8,
  ]);
  await expect(sweep('buildings.c.totalHealth=1:2:1')).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/tuning.*no entry in buildings called "c"/),
  });
});

test('the log keeps its newest events in view when it is made shorter', async ({ launch }) => {
  const { page } = await launch({ file: 'sample-projects/saloon.matchwood.json' });
  const designer = new Designer(page);
  await page.getByRole('combobox', { name: 'Scenario', exact: true }).selectOption({ index: 1 });
  await page.setViewportSize({ width: 1100, height: 1300 });
  await designer.press('F5');
  await designer.untilTick(100);
  await designer.press('F7');
  const log = page.getByRole('log', { name: 'Events' });
  const metrics = () =>
    log.evaluate(({ scrollHeight, scrollTop, clientHeight }) => ({
      height: clientHeight,
      below: Math.round(scrollHeight - scrollTop - clientHeight),
    }));
  await expect.poll(async () => (await metrics()).below).toBe(0);
  const tall = await metrics();
  await page.setViewportSize({ width: 1100, height: 650 });
  await expect.poll(async () => (await metrics()).height).toBeLessThan(tall.height - 48);
  await expect(log.getByRole('button').last()).toBeInViewport();
  expect((await metrics()).below).toBe(0);
});
