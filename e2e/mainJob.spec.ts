import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { matchwoodJson } from './support/commandLine';
import { Designer } from './support/designer';
import { expect, test } from './support/launch';

test('a designer builds, links, tunes, plays, saves, reopens and exports', async ({ launch }) => {
  const { page, folder, chooseFile } = await launch();
  const designer = new Designer(page);
  const events = page.getByRole('log', { name: 'Events' });
  const read = (name: string) => readFile(join(folder, name), 'utf8');

  await test.step('the editor opens on the saloon', async () => {
    await expect(page.getByRole('treeitem', { name: /^Saloon/ })).toBeVisible();
    await designer.startEmpty();
  });

  await test.step('place parts from the kit', async () => {
    await designer.button('Post');
    await designer.click([-2, 0, 0]);
    await designer.click([2, 0, 0]);
    await designer.button('Beam');
    await designer.drag([-2, 2.8, 0.1], [2, 2.8, 0.1]);
    await expect(designer.field('Size X')).toHaveValue('4.2');
    await expect(designer.field('Position Y')).toHaveValue('3.1');
    await designer.button('Wall');
    await designer.drag([-2, 1, 0.1], [2, 1, 0.1]);
    await expect(designer.field('Size X')).toHaveValue('3.8');
    await designer.button('Floor');
    await designer.drag([-2, 0, 1], [1, 0, 3]);
    await expect(designer.field('Size Z')).toHaveValue('2');
    await designer.button('Roof');
    await designer.click([5, 0, -2]);
    await designer.expectSize('6 parts, 0 links');
  });

  await test.step('draw, retype and delete links', async () => {
    await designer.press('1');
    await designer.drag([-2, 1, 0.1], [-1, 3.08, 0.1]);
    await designer.drag([2, 1, 0.1], [1, 3.08, 0.1]);
    await designer.press('3');
    await designer.drag([0, 1, 0.025], [-2, 0.5, 0.1]);
    await designer.drag([0, 1, 0.025], [0, 0.05, 2.5]);
    await designer.press('2');
    await designer.drag([5, 0.05, -2], [1, 3.08, 0.1]);
    await designer.expectSize('6 parts, 5 links');
    await designer.click([-1.9, 1.5, 0]);
    await expect(page.getByRole('combobox', { name: 'Link type' }).locator(':checked')).toHaveText(
      'WEAK',
    );
    await designer.press('2');
    await page.getByRole('treeitem', { name: 'Floor 1' }).click();
    await designer.button('Delete the link to Wall 1');
    await designer.expectSize('6 parts, 4 links');
  });

  await test.step('move, resize, drop and unground the roof', async () => {
    await page.getByRole('treeitem', { name: 'Roof 1' }).click();
    await designer.press('w');
    await designer.dragHandle('axis:Y', [5, 1.5, -2], [5, 5.5, -2]);
    expect(Number(await designer.field('Position Y').inputValue())).toBeGreaterThan(3.5);
    await designer.type('Position X', '0');
    await designer.type('Position Z', '0,0');
    await designer.press('PageDown');
    await expect(designer.field('Position Y')).toHaveValue('3.225');
    await designer.press('r');
    await designer.dragHandle('face:X', [1.6, 3.225, 0], [2.1, 3.225, 0]);
    await expect(designer.field('Size X')).toHaveValue('3.7');
    await designer.press('g');
    await expect(page.getByRole('checkbox', { name: 'Grounded' })).not.toBeChecked();
  });

  await test.step('rotate, duplicate, delete, undo and redo', async () => {
    await page.getByRole('treeitem', { name: 'Floor 1' }).click();
    await designer.press('e');
    const ring = await page.locator('[data-handle="ring:Y"] .shaft').getAttribute('points');
    const box = (await page.getByTestId('viewport').boundingBox())!;
    const [from, to] = [6, 12].map((i) =>
      ring!
        .split(' ')
        .slice(2 * i)
        .map(Number),
    );
    await designer.hold(
      { x: box.x + from[0], y: box.y + from[1] },
      { x: box.x + to[0], y: box.y + to[1] },
    );
    await page.mouse.up();
    await expect(designer.field('Rotation Y')).toHaveValue('-45');
    await designer.press('Control+z');
    await expect(designer.field('Rotation Y')).toHaveValue('0');
    await designer.press('Control+d');
    await designer.expectSize('7 parts, 4 links');
    await designer.press('Delete');
    await designer.press('Control+z');
    await designer.expectSize('7 parts, 4 links');
    await designer.press('Control+Shift+z');
    await designer.expectSize('6 parts, 4 links');
  });

  await test.step('tune the building and its resources', async () => {
    await page.getByRole('treeitem', { name: /^Building 1/ }).click();
    await designer.type('Total health', '20');
    await designer.type('Compromise threshold', '7');
    await expect(page.getByText('It must be at most 1.')).toBeVisible();
    await expect(designer.field('Compromise threshold')).toHaveValue('0.3');
    await designer.type('Compromise threshold', '0,4');

    await designer.tab('Resources');
    await designer.button('Duplicate debris config');
    await designer.type('Resource name', 'pine');
    await designer.type('Material type', 'pine');
    await designer.type('Fragment count max', '12');
    await designer.type('Fragment mass min', '0.25');
    await designer.type('Eject force', '4');
    await designer.type('Lifetime', '8');
    await designer.button('sawdust');
    await page.getByRole('checkbox', { name: 'wood' }).click();

    await designer.button('Burnables');
    await designer.button('New burnable');
    await designer.type('Resource name', 'tinder');
    await designer.type('Ignition temperature', '250');
    await designer.type('Max fuel', '40');
    await designer.type('Burn rate', '30');
    await designer.type('Heat output', '600');
    await designer.type('Smoke production', '8');
    await page.getByRole('checkbox', { name: 'wood' }).click();
    await designer.press('Control+s');
    await chooseFile('shed.matchwood.json');
    await expect(page).toHaveTitle(/^shed/);
  });
  const saved = await read('shed.matchwood.json');

  await test.step('shoot and blow it up, pausing and stepping', async () => {
    await designer.button('Play');
    await designer.untilTick(1);
    await designer.press('F7');
    await expect(page.getByLabel('Run hash')).toBeVisible();
    const paused = await designer.tick();
    await designer.press('2');
    await designer.click([2, 1, 0.1]);
    await designer.press('F10');
    await expect(page.getByRole('meter', { name: /Integrity/ })).toHaveAttribute(
      'aria-valuenow',
      '98',
    );
    expect(await designer.tick()).toBe(paused + 1);
    await designer.press('1');
    await designer.choose('Sticks', '3 sticks');
    await designer.click([0, 1.5, 0.025]);
    await designer.press('F5');
    await expect(page.getByText('Collapsed', { exact: true })).toBeVisible();
    await expect(page.getByText(/^[1-9]\d* fragments/)).toBeVisible();
    await designer.choose('Speed', '8×');
    await expect(page.getByText(/^0 fragments/)).toBeVisible();
    await designer.press('F8');
  });

  await test.step('burn it down', async () => {
    await designer.press('F5');
    await designer.untilTick(1);
    await expect(page.getByText('Standing', { exact: true })).toBeVisible();
    await designer.press('3');
    await designer.click([-2, 0.4, 0.1]);
    await designer.click([2, 0.4, 0.1]);
    await expect(events).toContainText('burnt through');
    await expect(page.getByText('Collapsed', { exact: true })).toBeVisible();
    await designer.press('F8');
  });

  await test.step('Stop left the project as it was, and it reopens', async () => {
    await designer.press('Control+Shift+s');
    await chooseFile('again.matchwood.json');
    await expect(page).toHaveTitle(/^again/);
    expect(await read('again.matchwood.json')).toBe(saved);
    await designer.startEmpty();
    await designer.press('Control+o');
    await chooseFile('shed.matchwood.json');
    await designer.expectSize('6 parts, 4 links');
  });

  await test.step('the exported mission holds all of it', async () => {
    await designer.button('Export mission…');
    await chooseFile('shed.mission.json');
    await expect(page.getByText(/^Exported shed/)).toBeVisible();
    const mission = JSON.parse(await read('shed.mission.json'));
    const [building] = mission.buildings;
    expect(mission.format).toBe('matchwood-mission');
    expect(building).toMatchObject({ total_health: 20, compromise_threshold: 0.4 });
    expect(building.parts.map(({ kind }) => kind).sort()).toEqual([
      'beam',
      'floor',
      'post',
      'post',
      'roof',
      'wall',
    ]);
    expect(building.parts.find(({ kind }) => kind === 'beam')).toMatchObject({
      position: [0, 3.1, 0],
      grounded: false,
    });
    expect(building.links.map(({ type, factor }) => `${type} ${factor}`).sort()).toEqual([
      'STRUCTURAL 0.8',
      'STRUCTURAL 0.8',
      'SURFACE 0.4',
      'SURFACE 0.4',
    ]);
    expect(mission.materials.wood).toMatchObject({ debris: 'pine', burnable: 'tinder' });
    expect(mission.debris_configs.pine).toMatchObject({
      material_type: 'pine',
      fragment_count_range: [5, 12],
      fragment_mass_range: [0.25, 3],
      eject_force: 4,
      lifetime: 8,
    });
    expect(mission.burnables.tinder).toMatchObject({
      ignition_temp: 250,
      max_fuel: 40,
      burn_rate: 30,
      heat_output: 600,
      smoke_production: 8,
    });
    await matchwoodJson('validate', join(folder, 'shed.mission.json'));
  });
});
