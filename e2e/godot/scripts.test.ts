import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../electron/testing/folders';
import { classScript } from '../../shared/export/tres/classScript';
import { RESOURCE_CLASSES } from '../../shared/export/tres/resourceClasses';
import { gameWithAddon, HAS_GODOT, probe, runGodot, SAMPLE_SCRIPTS } from '../support/godot';

/** `:=` and `as` are static typing, and Godot's own API returns values that nobody needs. */
const ALLOWED = ['inferred_declaration', 'unsafe_cast', 'return_value_discarded'];

/** By default, Godot keeps quiet about add-ons. The setting was renamed in 4.6. */
const IN_ADDONS_TOO = [
  'gdscript/warnings/exclude_addons=false',
  'gdscript/warnings/directory_rules={}',
];

test.skipIf(!HAS_GODOT)("every script passes Godot's check, with warnings as errors", async () => {
  const generated = Object.fromEntries(
    RESOURCE_CLASSES.map((kind) => [`${kind.name}.gd`, classScript(kind, false)]),
  );
  const game = gameWithAddon(folderWith(), {
    ...generated,
    'addons/matchwood/untyped.gd': 'extends Node\nvar count = 1\n',
  });
  cpSync(SAMPLE_SCRIPTS, join(game, 'scripts'), { recursive: true });
  const warnings: string[] = (await probe(game, 'warnings')).result;
  const settings = warnings
    .filter((name) => !ALLOWED.includes(name))
    .map((name) => `gdscript/warnings/${name}=2`);
  writeFileSync(
    join(game, 'project.godot'),
    ['config_version=5', '[debug]', ...IN_ADDONS_TOO, ...settings, ''].join('\n'),
  );
  // Importing registers each class_name.
  await runGodot(game, '--import');

  const { result, errors } = await probe(game, 'load_all');
  expect(result.loaded).toBeGreaterThan(100);
  expect(result.failed, errors.join('\n')).toEqual(['res://addons/matchwood/untyped.gd']);
  expect(errors.join()).toContain('has no static type');
});
