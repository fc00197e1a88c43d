import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { boxCorners, glbOf } from '../shared/import/testing/models';
import { Designer } from './support/designer';
import { expect, test } from './support/launch';

test('the debris preview follows its values, and its shapes come in from a model', async ({
  launch,
}) => {
  const { page, folder, chooseFile } = await launch({
    file: 'e2e/fixtures/crooked.matchwood.json',
  });
  const designer = new Designer(page);
  const scatter = page.getByLabel('Scatter', { exact: true });
  async function farthest(): Promise<number> {
    await expect(scatter).toHaveAttribute('aria-busy', 'false');
    return Number(/farthest ([\d.]+) m/.exec(await scatter.innerText())?.[1]);
  }
  async function importFile(name: string, bytes: Uint8Array): Promise<void> {
    await writeFile(join(folder, name), bytes);
    await designer.button('Import shapes');
    await chooseFile(name);
  }

  await designer.tab('Resources');
  const before = await farthest();
  const shownWhileBusy = await scatter.evaluateHandle((element) => {
    const texts = new Set<string | null>();
    new MutationObserver(
      () => element.ariaBusy === 'true' && texts.add(element.textContent),
    ).observe(element, { attributes: true });
    return texts;
  });
  await designer.type('Eject force', '1');
  await expect.poll(farthest).toBeLessThan(before / 2);
  expect(await shownWhileBusy.evaluate((texts) => [...texts])).toEqual(['Firing…']);

  const glb = await glbOf({ name: 'Horseshoe', corners: boxCorners([0, 0, 0], [0.2, 0.02, 0.1]) });
  await importFile('bits.glb', glb);
  const shape = page.getByRole('button', { name: 'Horseshoe', exact: true });
  await expect(shape).toHaveAttribute('aria-pressed', 'true');
  await designer.button('Delete the shape Horseshoe');
  await expect(shape).toHaveCount(0);

  await importFile('torn.glb', glb.subarray(0, 60));
  await expect(page.getByText('torn.glb: The GLB file is cut short')).toBeVisible();
});
