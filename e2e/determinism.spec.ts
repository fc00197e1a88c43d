import { join } from 'node:path';
import { matchwoodJson } from './support/commandLine';
import { Designer } from './support/designer';
import { expect, test } from './support/launch';

test('the window and Node give the same hash, with rotated parts, dynamite and fire', async ({
  launch,
}) => {
  const { page, folder } = await launch({ file: 'e2e/fixtures/crooked.matchwood.json' });
  const designer = new Designer(page);
  const file = join(folder, 'crooked.matchwood.json');
  const report = await matchwoodJson('simulate', file);
  const types = report.events.map((event: { type: string }) => event.type);
  expect(types).toEqual(
    expect.arrayContaining(['part_ignited', 'part_destroyed', 'part_collapsed']),
  );

  await designer.choose('Scenario', 'torch-and-blast');
  for (const speed of ['1×', '8×']) {
    await designer.choose('Speed', speed);
    await designer.press('F5');
    await designer.untilTick(360);
    await expect(page.getByLabel('Run hash')).toHaveText(report.hash);
    await designer.press('F8');
  }
  expect((await matchwoodJson('simulate', file, '--seed', '8')).hash).not.toBe(report.hash);
});
