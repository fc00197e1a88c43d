import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { routeFault } from '../shared/playtest/onFoot/routeFault';
import { projectOf } from '../shared/testing/projects';
import { Designer } from './support/designer';
import { expect, test } from './support/launch';

const FILE = 'yard.matchwood.json';

test('a run is played on foot without pointer lock, saved with its route, and pictured', async ({
  launch,
}) => {
  const { page, folder, chooseFile } = await launch({ file: `e2e/fixtures/${FILE}` });
  const designer = new Designer(page);
  const sticks = page.getByLabel('Sticks left');
  const saved = async (name: string): Promise<Buffer> => {
    await chooseFile(name);
    await expect(page.getByText(`Saved ${name}`)).toBeVisible();
    return readFile(join(folder, name));
  };
  await page.evaluate(() => {
    Element.prototype.requestPointerLock = () => Promise.reject(new Error('Refused.'));
  });
  await designer.expectSize('1 part, 0 links');
  await designer.button('On foot');
  await designer.untilTick(1);
  await designer.press('F7');
  await page.getByTestId('viewport').click();
  await expect(page.getByText('Drag to look, and click to act.')).toBeVisible();
  await designer.press('e');
  await expect(page.getByLabel('Player', { exact: true })).toHaveText(/Out of reach/);
  await expect(sticks).toHaveText('2');

  // The wall stops the player, however long the key is held.
  await page.keyboard.down('w');
  await designer.press('F7');
  await designer.untilTick((await designer.tick()) + 20);
  await designer.press('F7');
  await page.keyboard.up('w');
  await designer.choose('Fuse', 'No fuse');
  await page.getByTestId('viewport').click();
  await expect(sticks).toHaveText('1');
  await designer.press('F10');
  await expect(page.getByText('1 stick of dynamite went off')).toBeVisible();
  await designer.press('Shift+F6');
  await designer.button('Save scenario');
  await designer.press('F8');
  await designer.press('Control+S');
  await expect(page.getByRole('img', { name: 'Unsaved changes' })).toBeHidden();
  const project = projectOf(JSON.parse(await readFile(join(folder, FILE), 'utf8')));
  const [scenario] = project.scenarios;
  expect(scenario.route!.at(-1)!.position[2]).toBeLessThan(3);
  expect(routeFault(scenario, project)).toBeNull();

  await designer.tab('Pictures');
  await designer.type('Picture width', '160');
  await designer.type('Picture height', '90');
  await designer.button('Save a still…');
  const marked = await saved('marked.png');
  expect([marked.readUInt32BE(16), marked.readUInt32BE(20)]).toEqual([160, 90]);

  await designer.choose('Frame rate', '15 a second');
  await designer.button('Save a video of the run…');
  const video = new Input({
    formats: ALL_FORMATS,
    source: new BufferSource(await saved('a.webm')),
  });
  const track = (await video.getPrimaryVideoTrack())!;
  const { packetCount } = await track.computePacketStats();
  expect([await track.getCodedWidth(), await track.getCodedHeight()]).toEqual([160, 90]);
  expect(packetCount).toBe(Math.ceil(Math.round(scenario.duration * 60) / 4));

  // The route, the pins and a selection are not in a still, and a change of view is.
  await designer.choose('Scenario', 'Free play');
  await designer.press('Control+A');
  await designer.button('Save a still…');
  expect((await saved('plain.png')).equals(marked)).toBe(true);
  await designer.press('Alt+7');
  await designer.button('Save a still…');
  expect((await saved('above.png')).equals(marked)).toBe(false);
});
