import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Designer } from './support/designer';
import { HAS_GODOT } from './support/godot';
import { expect, test } from './support/launch';

test("Godot's verdict is shown beside the editor's, and a Godot project is exported", async ({
  launch,
}) => {
  test.skip(!HAS_GODOT, 'There is no Godot.');
  const { page, folder, chooseFile } = await launch({ file: 'e2e/fixtures/margin.matchwood.json' });
  const designer = new Designer(page);
  await designer.expectSize('3 parts, 0 links');
  await designer.command('Run all scenarios in Godot');
  const results = page.getByRole('list', { name: 'Scenario results' });
  await expect(results.getByText('Godot: pass').first()).toBeVisible();
  await results.getByRole('button').first().click();
  await expect(page.getByRole('columnheader', { name: 'In Godot' })).toBeVisible();

  await designer.command('Export a Godot project');
  await chooseFile('.');
  await expect(page.getByText(/Exported a Godot project.*tuned on the "cells"/)).toBeVisible();
  expect(existsSync(join(folder, 'addons/matchwood/level.gd'))).toBe(true);

  await designer.tab('World');
  await designer.choose('Fire model', 'surfaces');
  await designer.command('Export a Godot project');
  await chooseFile('.');
  await expect(page.getByText(/Exported a Godot project(?!.*tuned on)/)).toBeVisible();
});
