import { Designer } from './support/designer';
import { expect, test } from './support/launch';

test('a designer places a guard and a wind zone, lights a fire and inspects it', async ({
  launch,
}) => {
  const { page } = await launch({ file: 'e2e/fixtures/woodpile.matchwood.json' });
  const designer = new Designer(page);
  const viewport = (await page.getByTestId('viewport').boundingBox())!;
  const spot = (across: number, down: number) => ({
    x: viewport.x + across * viewport.width,
    y: viewport.y + down * viewport.height,
  });
  const drag = async (from: [number, number], to: [number, number]) => {
    await designer.hold(spot(...from), spot(...to));
    await page.mouse.up();
  };

  await designer.tab('World');
  await designer.button('Add wind zone');
  await drag([0.3, 0.8], [0.7, 0.8]);
  const zone = page.getByRole('button', { name: 'Wind zone 1', exact: true });
  await expect(zone).toHaveAttribute('aria-expanded', 'true');
  const placedAt = await designer.field('Position X').inputValue();
  await drag([0.5, 0.7], [0.7, 0.7]);
  await expect(designer.field('Position X')).not.toHaveValue(placedAt);
  await designer.press('Control+Z');
  await expect(designer.field('Position X')).toHaveValue(placedAt);
  await designer.press('Delete');
  await expect(zone).toBeHidden();

  await designer.button('Add guard');
  await drag([0.2, 0.8], [0.5, 0.65]);
  await expect(designer.field('Facing')).not.toHaveValue('0');

  await designer.choose('Scenario', 'torch');
  await designer.press('F5');
  await expect(page.getByRole('group', { name: 'Guard 1' })).toContainText('Saw fire');
  await designer.press('F7');
  const dial = page.getByRole('slider', { name: 'Wind' });
  await dial.press('ArrowUp');
  await expect(dial).toHaveAttribute('aria-valuetext', '0.5 m/s to E');

  await designer.button('Cell slice');
  const { x, y } = spot(0.5, 0.5);
  await page.mouse.move(x, y);
  await expect(page.getByLabel('Cell under the pointer')).toContainText(/FIRE · \d+ °C/);
  await designer.press('F8');

  await designer.tab('Resources');
  await designer.button('Burnables');
  await designer.choose('Resource', 'wood');
  await expect(page.getByLabel('A post lasts')).toHaveText('80 s');
  await designer.type('Ignition temperature', '900');
  await expect(page.getByText('The torch burns none of the board.')).toBeVisible();
});

test('fire cells are counted only under the model that has them', async ({ launch }) => {
  const { page } = await launch({ file: 'e2e/fixtures/woodpile.matchwood.json' });
  const designer = new Designer(page);
  const figures = page.getByText(/^\d+ fragments?/);
  await designer.tab('World');
  await designer.choose('Scenario', 'torch');
  for (const [model, text] of [
    ['cells', /fire cells$/],
    ['surfaces', /fragments$/],
  ] as const) {
    await designer.choose('Fire model', model);
    await designer.press('F5');
    await expect.poll(() => designer.tick()).toBeGreaterThan(30);
    await expect(figures).toHaveText(text);
    await designer.press('F8');
  }
});
