import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../electron/testing/folders';
import { classScript } from '../../shared/export/tres/classScript';
import { RESOURCE_CLASSES } from '../../shared/export/tres/resourceClasses';
import { HAS_GODOT, makeGame, probe, PROBES, runGodot, SAMPLE_SCRIPTS } from '../support/godot';

/** `:=` and `as` are static typing, and Godot's own API returns values that nobody needs. */
const ALLOWED = ['inferred_declaration', 'unsafe_cast', 'return_value_discarded'];

test.skipIf(!HAS_GODOT)("every script passes Godot's check, with warnings as errors", async () => {
  const generated = Object.fromEntries(
    RESOURCE_CLASSES.map((kind) => [`${kind.name}.gd`, classScript(kind, false)]),
  );
  const game = makeGame(folderWith(), {
    ...generated,
    'untyped.gd': 'extends Node\nvar count = 1\n',
  });
  cpSync(SAMPLE_SCRIPTS, join(game, 'scripts'), { recursive: true });
  const warnings: string[] = (await probe(game, 'warnings')).result;
  const settings = warnings
    .filter((name) => !ALLOWED.includes(name))
    .map((name) => `gdscript/warnings/${name}=2`);
  writeFileSync(
    join(game, 'project.godot'),
    ['config_version=5', '[debug]', ...settings, ''].join('\n'),
  );
  // Importing registers each class_name.
  await runGodot(game, '--import');

  const errorsIn = async (script: string) =>
    (await runGodot(game, '--check-only', '--script', script)).errors;
  const scripts = [
    ...Object.keys(generated),
    ...readdirSync(SAMPLE_SCRIPTS).map((name) => `scripts/${name}`),
    ...readdirSync(PROBES).map((name) => `probes/${name}`),
  ];
  for (const script of scripts) expect.soft(await errorsIn(script), script).toEqual([]);
  expect((await errorsIn('untyped.gd')).join()).toContain('has no static type');
});
