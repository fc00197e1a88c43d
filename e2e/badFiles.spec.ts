import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Designer } from './support/designer';
import { expect, test } from './support/launch';

test('a bad file is named with its place and cause, and the open project stays', async ({
  launch,
}) => {
  const { page, folder, chooseFile } = await launch({
    file: 'e2e/fixtures/crooked.matchwood.json',
  });
  const designer = new Designer(page);
  await designer.expectSize('6 parts, 4 links');
  await designer.type('Total health', '55');
  await writeFile(
    join(folder, 'bad.matchwood.json'),
    '{\n  "format": "matchwood-project",\n  "version": 1\n  "name": "x"\n}',
  );

  await designer.press('Control+o');
  await chooseFile('bad.matchwood.json');
  await expect(page.getByRole('dialog')).toContainText(/bad\.matchwood\.json:4:3: .*comma/);
  await designer.button('Close');
  await expect(designer.field('Total health')).toHaveValue('55');

  await designer.press('Control+Alt+n');
  await designer.button('Cancel');
  await designer.expectSize('6 parts, 4 links');
  await designer.press('Control+Alt+n');
  await designer.button("Don't save");
  await designer.expectSize('0 parts, 0 links');
});
