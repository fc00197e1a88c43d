import type { Page } from '@playwright/test';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { framing, HOME_CAMERA, projectorOf } from '../renderer/editor/state/camera';
import type { Vec3 } from '../shared/geometry/vec3';
import { cabin, glbOf, land, wallWithWindow } from '../shared/import/testing/models';
import { matchwoodJson } from './support/commandLine';
import { Designer } from './support/designer';
import { expect, test } from './support/launch';

/** An import frames what it brings in. */
class CabinDesigner extends Designer {
  override async spotOf(point: Vec3) {
    const { x, y, width, height } = (await this.page.getByTestId('viewport').boundingBox())!;
    const camera = framing(
      { ...HOME_CAMERA, width, height },
      { min: [-2.2, 0, -2.2], max: [2.2, 3.06, 2.2] },
    );
    const at = projectorOf(camera)(point)!;
    return { x: x + at[0], y: y + at[1] };
  }
}

async function drop(designer: Designer, name: string, bytes: Uint8Array): Promise<void> {
  designer.actions++;
  const dataTransfer = await designer.page.evaluateHandle(
    (file) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return data;
    },
    { name, bytes: [...bytes] },
  );
  await designer.page.getByTestId('viewport').dispatchEvent('drop', { dataTransfer });
}

async function accept(designer: Designer): Promise<void> {
  designer.actions++;
  await designer.page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
}

/** The share of the viewport that has the test texture's pure red. */
async function redShare(page: Page): Promise<number> {
  const png = await page.getByTestId('viewport').screenshot();
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, image.width, image.height);
      return (
        (4 *
          data.filter((red, i) => i % 4 === 0 && red > 120 && data[i + 1] < 40 && data[i + 2] < 40)
            .length) /
        data.length
      );
    },
    [...png],
  );
}

test('a dropped house is blown up in four actions, follows its file, and is located when that moves', async ({
  launch,
}, { project }) => {
  test.skip(
    project.name === 'electron',
    'A file that a script makes up has no path for the shell to grant.',
  );
  const { page, folder, chooseFile } = await launch();
  const designer = new CabinDesigner(page);
  const model = join(folder, 'art', 'cabin.glb');
  await designer.startEmpty();
  designer.actions = 0;

  await test.step('from the file to a collapse', async () => {
    await drop(designer, 'cabin.glb', await glbOf(...cabin()));
    await expect(page.getByRole('dialog')).toContainText(/Adds 12 parts and \d+ links/);
    await accept(designer);
    await expect.poll(() => redShare(page)).toBeGreaterThan(0.1);
    await designer.press('F5');
    await designer.untilTick(20);
    await expect(page.getByText('Standing', { exact: true })).toBeVisible();
    await designer.click([2, 0.5, 2.1]);
    await expect(page.getByText('Collapsed', { exact: true })).toBeVisible();
    expect(designer.actions).toBeLessThan(5);
    await designer.press('F8');
  });

  await test.step('Save As keeps its path right', async () => {
    await mkdir(join(folder, 'levels'));
    await designer.press('Control+s');
    await chooseFile('levels/cabin.matchwood.json');
    await expect(page.getByLabel('Unsaved changes')).toBeHidden();
    const saved = join(folder, 'levels', 'cabin.matchwood.json');
    expect(JSON.parse(await readFile(saved, 'utf8')).models).toMatchObject([
      { path: '../art/cabin.glb' },
    ]);
    await designer.press('Control+z');
    await designer.press('Control+Shift+z');
    await designer.tab('World');
    await expect(page.getByRole('list', { name: 'Models in the project' })).toContainText(
      '../art/cabin.glb',
    );
    expect((await matchwoodJson('validate', saved)).files[0].problems).toEqual([]);
  });

  await test.step('a change to the file is taken in, and what no longer fits is listed', async () => {
    await writeFile(
      model,
      await glbOf(
        ...cabin().map((node) =>
          node.name === 'Roof' ? { ...node, translation: [0, 3.3, 0] as const } : node,
        ),
      ),
    );
    await expect(page.getByRole('dialog', { name: 'cabin.glb has changed' })).toContainText(
      '"Roof" are linked, and no longer touch',
    );
    await designer.press('Escape');
    await designer.press('Control+z');
  });

  await test.step('a missing model is a placeholder and a problem', async () => {
    await writeFile(join(folder, 'moved.glb'), await glbOf(...cabin()));
    await rename(model, join(folder, 'old.glb'));
    await designer.tab('Problems');
    await expect(page.getByRole('list', { name: 'Problems' })).toContainText(
      'cabin.glb cannot be used',
    );
    await expect.poll(() => redShare(page)).toBeLessThan(0.01);
    await designer.button('Locate…');
    await chooseFile('../moved.glb');
    await expect(page.getByText('No problems', { exact: true })).toBeVisible();
    await expect.poll(() => redShare(page)).toBeGreaterThan(0.1);
  });
});

test('modules of a kit are placed on scenery, snap together, link, and drop onto it', async ({
  launch,
}) => {
  const { page, folder, chooseFile } = await launch();
  const designer = new Designer(page);
  await writeFile(
    join(folder, 'kit.glb'),
    await glbOf({ name: 'wall_window', corners: wallWithWindow() }),
  );
  await writeFile(
    join(folder, 'mesa.glb'),
    await glbOf({ name: 'mesa', corners: land(24, 4, () => -2) }),
  );
  await designer.startEmpty();
  for (const file of ['kit.glb', 'mesa.glb']) {
    await designer.command('Import a model…');
    await chooseFile(file);
    if (file === 'mesa.glb')
      await page.getByRole('dialog').getByRole('checkbox', { name: 'Flat ground' }).click();
    await accept(designer);
  }
  await designer.press('Control+s');
  await chooseFile('site.matchwood.json');
  await expect(page.getByLabel('Unsaved changes')).toBeHidden();

  await page.getByRole('button', { name: 'Wall window', exact: true }).hover();
  await designer.button('Edit Wall window');
  await designer.choose('Link role', 'frame: block');
  await designer.button('Apply');
  await designer.button('Wall window');
  const { x, y, width, height } = (await page.getByTestId('viewport').boundingBox())!;
  const spotOf = projectorOf(
    framing({ ...HOME_CAMERA, width, height }, { min: [-12, -2, -12], max: [12, -2, 12] }),
  );
  for (const east of [0, 3.08]) {
    const at = spotOf([east, -2, 0])!;
    await page.mouse.click(x + at[0], y + at[1]);
  }
  await designer.type('Position Y', '4');
  await designer.press('PageDown');
  await expect(designer.field('Position Y')).toHaveValue('-0.5');
  await expect(designer.field('Position X')).toHaveValue('3');
  await designer.button('Auto-link…');
  await page.getByRole('dialog').getByRole('button').last().click();
  await designer.expectSize('2 parts, 1 link');
  await designer.press('Control+s');
  await expect(page.getByLabel('Unsaved changes')).toBeHidden();
  const { buildings } = JSON.parse(await readFile(join(folder, 'site.matchwood.json'), 'utf8'));
  expect(buildings).toMatchObject([
    { parts: [{ grounded: true }, { grounded: true }], links: [{ type: 'STRUCTURAL' }] },
  ]);
});
