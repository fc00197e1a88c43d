import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Designer } from './support/designer';
import { expect, test } from './support/launch';

const NAME = 'crooked.matchwood.json';
const file = `e2e/fixtures/${NAME}`;
const read = (path: string) => readFile(path, 'utf8').catch(() => '');
const tuned = (
  type: string,
) => `[gd_resource type="Resource" script_class="MaterialDebrisConfig" format=3]

[ext_resource type="Script" path="res://game/debris.gd" id="1"]
[ext_resource type="PackedScene" path="res://art/debris/plank.tscn" id="2"]

[resource]
script = ExtResource("1")
material_type = &"${type}"
debris_scenes = Array[PackedScene]([ExtResource("2")])
eject_force = 42.0
`;

test("the game's tuning is shown, kept, backed up and taken in", async ({ launch }) => {
  const { page, folder, chooseFile } = await launch({ file });
  const designer = new Designer(page);
  const [stone, pine] = ['stone_debris.tres', 'data/pine.tres'].map((name) =>
    join(folder, 'game', name),
  );
  await mkdir(join(folder, 'game/data'), { recursive: true });
  await writeFile(join(folder, 'game/project.godot'), '');
  await writeFile(stone, tuned('stone'));
  await writeFile(pine, tuned('wood'));
  await designer.expectSize('6 parts, 4 links');
  const banner = page.getByRole('alert', { name: 'Resource changed in the game' });

  await test.step('an emptied field goes back to its preset, and the type follows the name', async () => {
    await designer.tab('Resources');
    await designer.choose('Resource', 'stone');
    await designer.type('Eject force', '9');
    await designer.field('Eject force').fill('');
    await designer.press('Enter');
    await expect(designer.field('Eject force')).toHaveValue('2');
    await designer.button('New debris config');
    await designer.type('Resource name', 'brick');
    await expect(designer.field('Material type')).toHaveValue('brick');
  });

  await test.step('a change in an imported file is offered', async () => {
    await designer.command('Import a Godot resource');
    await chooseFile('game/data/pine.tres');
    await designer.choose('Resource', 'pine');
    await expect(page.getByRole('region', { name: 'Imported from' })).toContainText(
      'game/data/pine.tres',
    );
    await writeFile(pine, tuned('wood').replace('42.0', '12.0'));
    await designer.button('Review…');
    await designer.button('Take it in');
    await expect(designer.field('Eject force')).toHaveValue('12');
    await expect(banner).toBeHidden();
  });

  await test.step('an export shows what will change, and leaves a tuned preset alone', async () => {
    await designer.type('Eject force', '13');
    await designer.command('Export all Godot resources');
    await chooseFile('game');
    await expect(page.getByRole('region', { name: 'stone_debris.tres' })).toContainText(
      /left alone.*eject_force422/s,
    );
    await expect(page.getByRole('region', { name: 'data/pine.tres' })).toContainText(
      /will change.*eject_force1213/s,
    );
    expect(await read(pine)).toContain('12.0');
    await page.getByRole('dialog').getByRole('button', { name: 'Export' }).click();
    await expect.poll(() => read(pine)).toContain('13.0');
    expect(await read(stone)).toBe(tuned('stone'));
    await expect.poll(() => read(join(folder, 'game/debris/shard.tscn'))).toContain('RigidBody3D');
  });

  await test.step('it is overwritten only on request, and can be restored', async () => {
    await designer.command('Export all Godot resources');
    await chooseFile('game');
    await designer.check('Overwrite');
    await page.getByRole('dialog').getByRole('button', { name: 'Export' }).click();
    await expect.poll(() => read(stone)).toContain('eject_force = 2.0');
    await designer.command('Restore a Godot resource');
    await chooseFile('game/stone_debris.tres');
    await page.getByRole('button', { name: /^As it was before/ }).click();
    await expect.poll(() => read(stone)).toBe(tuned('stone'));
  });
});

test('saving while typing keeps the focus and the caret, and Play takes them', async ({
  launch,
}) => {
  const { page, folder } = await launch({ file });
  const designer = new Designer(page);
  const briefing = designer.field('Briefing');
  await designer.expectSize('6 parts, 4 links');
  await designer.press('Control+a');
  await designer.tab('Mission');
  await briefing.fill('Rob shedd');
  for (let i = 0; i < ' shedd'.length; i++) await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Control+s');
  await expect.poll(() => read(join(folder, NAME))).toContain('Rob shedd');
  await page.keyboard.type(' the');
  await page.keyboard.press('Control+Shift+s');
  await designer.button('Cancel');
  await expect(briefing).toBeFocused();
  await page.keyboard.type(' old');
  await page.keyboard.press('End');
  await page.keyboard.press('Backspace');
  await expect(briefing).toHaveValue('Rob the old shed');
  await designer.expectSize('6 parts, 4 links');
  await page.keyboard.press('F5');
  await expect(page.locator('textarea:focus')).toHaveCount(0);
});

test('a briefing that is being typed survives a crash, and merges with a changed file', async ({
  launch,
}) => {
  const first = await launch({ file });
  const designer = new Designer(first.page);
  const path = join(first.folder, NAME);
  await designer.expectSize('6 parts, 4 links');
  await designer.tab('Mission');
  await designer.field('Briefing').click();
  await expect(first.page).not.toHaveTitle(/^•/);
  await designer.field('Briefing').fill('Rob the shed');
  await expect(first.page).toHaveTitle(/^•/);
  await expect.poll(() => first.autosaves()).toHaveLength(1);
  await first.kill();
  await writeFile(path, (await read(path)).replace('A crooked shed', 'Their shed'));

  const { page } = await launch({ file });
  const second = new Designer(page);
  await second.expectSize('6 parts, 4 links');
  await second.button('Recover');
  await expect(page).toHaveTitle(/^•/);
  await second.press('Control+s');
  await page.getByRole('dialog').getByRole('button', { name: 'Merge' }).click();
  await expect(page.getByText('Merged the changes on disk')).toBeVisible();
  await second.press('Control+s');
  await expect.poll(() => read(path)).toMatch(/^(?=.*Their shed)(?=.*Rob the shed)/s);
});

test('a tab whose host has died downloads its work, or moves it to a new host', async ({
  launch,
}) => {
  const { page, folder, browserHost } = await launch({ file });
  test.skip(!browserHost, 'The desktop app has no separate host.');
  const designer = new Designer(page);
  await designer.expectSize('6 parts, 4 links');
  await designer.type('Total health', '55');
  await browserHost!.stop();
  await expect(page.getByRole('alert', { name: 'Matchwood has stopped' })).toBeVisible();

  await designer.press('Control+s');
  const download = page.waitForEvent('download');
  await page.getByRole('dialog').getByRole('button', { name: 'Download' }).click();
  expect(await read(await (await download).path())).toContain('"totalHealth": 55');

  await designer.button('Reconnect…');
  await designer.field('Address').fill('127.0.0.1');
  await designer.press('Enter');
  await expect(page.getByText('Paste the whole address')).toBeVisible();
  await designer.field('Address').fill(await browserHost!.startAnother());
  const opening = page.waitForEvent('popup');
  await designer.press('Enter');
  const moved = new Designer(await opening);
  await expect(page.getByText('Your work has moved')).toBeVisible();
  await moved.press('Control+s');
  await expect.poll(() => read(join(folder, NAME))).toContain('"totalHealth": 55');
});

test('the guide outlasts Stop, wasted dynamite and a save into a new folder', async ({
  launch,
}) => {
  const { page, folder, chooseFile, browserHost } = await launch();
  const designer = new Designer(page);
  const guide = page.getByRole('region', { name: 'Guide' });
  await expect(guide).toContainText('See what holds it up');
  await designer.button('Play');
  await expect(guide).toContainText('Place dynamite');
  await designer.press('F8');
  await designer.button('Start again');
  await designer.untilTick(1);
  await designer.press('F7');
  const { height } = (await page.getByTestId('viewport').boundingBox())!;
  for (const x of [230, 245, 260, 275])
    await page.getByTestId('viewport').click({ position: { x, y: height - 12 } });
  await expect(guide).toContainText('Out of dynamite');
  await designer.button('Start again');
  await expect(guide).toContainText('Bring it down');
  await designer.press('F8');

  await designer.press('Control+s');
  if (browserHost) {
    await designer.button('New folder');
    await designer.field('Folder name').fill('levels');
    await designer.press('Enter');
    await expect(page.getByRole('dialog')).toContainText(join(folder, 'levels'));
  }
  await chooseFile('mine.matchwood.json');
  const saved = join(folder, browserHost ? 'levels' : '', 'mine.matchwood.json');
  await expect.poll(() => read(saved)).toContain('The Saloon');
  await expect(page).toHaveTitle(/^mine/);
  await expect(guide).toBeVisible();
});
