import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Designer } from './support/designer';
import { expect, test } from './support/launch';

test('a sign is hung with the joint tool, shot down in Play, and its joint is exported', async ({
  launch,
}) => {
  const { page, folder, chooseFile } = await launch();
  const designer = new Designer(page);
  const joints = page.getByRole('region', { name: 'Joints' });

  await test.step('hang it', async () => {
    await designer.startEmpty();
    await designer.button('Sign');
    await designer.click([0, 0, 0]);
    await designer.type('Position Y', '2');
    await designer.button('Joint tool');
    await designer.drag([0, 2.15, 0.02], [0, 3.5, 0]);
    await expect(joints).toContainText('The world');
    await designer.button('Joint tool');
  });

  await test.step('raise the far anchor by its handle', async () => {
    const height = async () => Number(await designer.field('Far anchor Y').inputValue());
    expect(await height()).toBeCloseTo(3.5, 0);
    await designer.drag([0, 3.5, 0], [0, 4.5, 0]);
    await expect.poll(height).toBeGreaterThan(4.2);
  });

  await test.step('see its strain, and shoot the rope', async () => {
    await designer.press('F5');
    await designer.untilTick(10);
    await expect(joints).toContainText(/\d+ N · \d+%/);
    await designer.press('2');
    await designer.click([0, 2.4, 0.02]);
    await expect(joints).toContainText('Broken');
    await expect(page.getByRole('log', { name: 'Events' })).toContainText('was cut by a bullet');
    await designer.press('F8');
  });

  await test.step('export it', async () => {
    await designer.button('Export mission…');
    await chooseFile('sign.mission.json');
    await expect(page.getByText(/^Exported sign/)).toBeVisible();
    const mission = JSON.parse(await readFile(join(folder, 'sign.mission.json'), 'utf8'));
    const [sign] = mission.buildings[0].parts;
    expect(mission.joints).toMatchObject([
      { type: 'distance', a: sign.id, b: null, shootable: true },
    ]);
  });
});

test('the piece editor drops a bottle, and finds a loop among its bits', async ({ launch }) => {
  const { page } = await launch();
  const designer = new Designer(page);
  const editor = page.getByRole('dialog', { name: 'Piece editor' });
  await designer.startEmpty();
  await designer.button('Piece editor');
  await designer.button('Add the kit’s pieces');
  await editor.getByRole('button', { name: 'Bottle', exact: true }).click();
  await designer.button('Drop test');
  await expect(page.getByLabel('Drop result')).toContainText('smashes into');

  await editor
    .getByRole('group', { name: 'Bit 1' })
    .getByRole('combobox')
    .selectOption({ label: 'Bottle' });
  await expect(editor).toContainText('Bottle → Bottle');
  await designer.button('Done');
  await designer.tab('Problems');
  await expect(page.getByText(/^Bottle smashes back into itself/)).toBeVisible();
});
