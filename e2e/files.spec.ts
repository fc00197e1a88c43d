import { chmod, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Designer } from './support/designer';
import { expect, PLANNED_CRASH, test } from './support/launch';

const NAME = 'crooked.matchwood.json';
const file = `e2e/fixtures/${NAME}`;
const read = (path: string) => readFile(path, 'utf8').catch(() => '');

test('saves are exact, never lose either side, and hand the level to Godot', async ({ launch }) => {
  const { page, folder, chooseFile } = await launch({ file });
  const designer = new Designer(page);
  const path = join(folder, NAME);
  const original = await read(path);
  const withHealth = (text: string, health: number) =>
    text.replace(/"totalHealth": \d+/, `"totalHealth": ${health}`);
  await designer.expectSize('6 parts, 4 links');

  await test.step('a failed save is shown, and the project stays unsaved', async () => {
    await chmod(path, 0o444);
    await designer.type('Total health', '55');
    await designer.press('Control+s');
    await expect(page.getByRole('dialog')).toContainText('it is read-only');
    await expect(page).toHaveTitle(/^•/);
    await chmod(path, 0o644);
    await designer.button('Try again');
    await expect(page).not.toHaveTitle(/^•/);
    expect(await read(path)).toBe(withHealth(original, 55));
  });

  await test.step('a change on disk is noticed, and merges with unsaved work', async () => {
    const theirs = withHealth(original, 55).replace('A crooked shed', 'Their shed');
    await designer.type('Total health', '66');
    await writeFile(path, theirs);
    await expect(page.getByRole('alert', { name: 'File changed on disk' })).toBeVisible();
    await designer.press('Control+s');
    await expect(page.getByRole('dialog')).toContainText('has changed on disk');
    await designer.button('Cancel');
    expect(await read(path)).toBe(theirs);
    await designer.button('Merge');
    await expect(page.getByRole('alert', { name: 'File changed on disk' })).toBeHidden();
    await designer.press('Control+s');
    await expect.poll(() => read(path)).toBe(withHealth(theirs, 66));
  });

  await test.step('a backup can be restored', async () => {
    await designer.command('Restore a backup');
    await page
      .getByRole('button', { name: /^Before the save/ })
      .last()
      .click();
    await expect(designer.field('Total health')).toHaveValue('12');
  });

  await test.step("a studio's resource comes in, and goes out with each save", async () => {
    const tar =
      '[gd_resource type="Resource" format=2]\n\n[resource]\nburn_rate = 2.50\nmax_fuel = 7.0\n';
    await writeFile(join(folder, 'tar.tres'), tar);
    await designer.command('Import a Godot resource');
    await chooseFile('tar.tres');
    await expect(page.getByText('Added the burnable "tar"')).toBeVisible();
    await designer.tab('World');
    await page.getByRole('checkbox', { name: 'Export on save' }).check();
    await designer.press('Control+s');
    await expect
      .poll(() => read(join(folder, 'crooked.mission.json')))
      .toMatch(/"tar": .*"burn_rate": 2.5/);
  });

  await test.step('resources and geometry are exported', async () => {
    await designer.command('Export all Godot resources');
    await chooseFile('.');
    await page.getByRole('dialog').getByRole('button', { name: 'Export' }).click();
    await expect(page.getByText(/^Exported \d+ resources/)).toBeVisible();
    expect(await read(join(folder, 'tar.tres'))).toContain('7.0\nignition_temp = 300.0\n');
    await designer.command('Export geometry');
    await chooseFile('shed.glb');
    await expect.poll(() => read(join(folder, 'shed.glb'))).toMatch(/^glTF.*"name":"pane"/s);
  });

  await test.step('a file with an impossible number opens, and lists it', async () => {
    await writeFile(path, original.replace('"health": 400', '"health": -400'));
    await designer.button('Reload');
    await page.getByRole('tab', { name: /^Problems/ }).click();
    await expect(page.getByText(/parts\[3\]\.health: must be above 0/)).toBeVisible();
    await designer.expectSize('6 parts, 4 links');
  });
});

test('work survives a lost context, a crashed worker and a killed editor', async ({ launch }) => {
  const first = await launch({ file });
  const { page } = first;
  const designer = new Designer(page);
  await designer.expectSize('6 parts, 4 links');
  await designer.type('Total health', '55');

  await test.step('the viewport comes back with a new context', async () => {
    const canvas = page.getByTestId('viewport').locator('canvas');
    const isLost = () =>
      canvas.evaluate((element: HTMLCanvasElement) =>
        element.getContext('webgl2')!.isContextLost(),
      );
    const lostOne = (await canvas.elementHandle())!;
    await canvas.evaluate((element: HTMLCanvasElement) =>
      element.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext(),
    );
    await expect(page.getByText('The graphics driver was reset')).toBeVisible();
    await expect.poll(() => lostOne.evaluate((element) => element.isConnected)).toBe(false);
    expect(await isLost()).toBe(false);
  });

  await test.step('Play works again after its worker crashes', async () => {
    await designer.button('Play');
    await designer.untilTick(2);
    const worker = page.workers().find((candidate) => candidate.url().includes('simulation'))!;
    await worker.evaluate(
      (cause) => void setTimeout(() => reportError(new Error(cause))),
      PLANNED_CRASH,
    );
    await expect(
      page.getByText(new RegExp(`The simulation stopped: .*${PLANNED_CRASH}`)),
    ).toBeVisible();
    await expect(designer.field('Total health')).toHaveValue('55');
    await designer.button('Play');
    await designer.untilTick(2);
  });

  await expect.poll(() => first.autosaves()).toHaveLength(1);
  await first.kill();

  await test.step('the next run offers the work, and saves it where it belongs', async () => {
    const second = new Designer((await launch({ file })).page);
    await second.expectSize('6 parts, 4 links');
    await second.button('Recover');
    await expect(second.field('Total health')).toHaveValue('55');
    await second.press('Control+s');
    await expect.poll(() => read(join(first.folder, NAME))).toContain('"totalHealth": 55');
    await expect.poll(() => first.autosaves()).toEqual([]);
    await new Designer(second.page).command('Start screen');
    await expect(second.page.getByRole('region', { name: 'Recent files' })).toContainText(
      first.folder,
    );
  });
});
