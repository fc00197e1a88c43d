import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../electron/testing/folders';
import { importResource } from '../../shared/export/tres/projectResources';
import { writeProject } from '../../shared/project/file/writeProject';
import { emptyProject, type Project } from '../../shared/project/project';
import { projectOf } from '../../shared/testing/projects';
import { HAS_GODOT, makeGame, probe, runGodot, SAMPLE_SCRIPTS } from '../support/godot';
import { burnableValues, debrisValues, matchwood, mismatches } from '../support/godotValues';

async function exportTo(project: Project, folder: string, ...flags: string[]): Promise<void> {
  const file = join(folderWith(), 'level.matchwood.json');
  writeFileSync(file, writeProject(project));
  await matchwood(
    'export',
    file,
    '--out',
    join(folder, 'level.mission.json'),
    '--godot',
    folder,
    ...flags,
  );
}

describe.skipIf(!HAS_GODOT)('in a game of its own', () => {
  const resource = (script: string, ...lines: string[]) =>
    `[gd_resource type="Resource" format=3]\n\n[ext_resource type="Script" path="${script}" id="s"]\n\n[resource]\nscript = ExtResource("s")\n${lines.join('\n')}\n`;

  test('an empty game gets all that the resources need, and loads none without it', async () => {
    const game = makeGame(folderWith());
    await exportTo(emptyProject(), join(game, 'data'));
    const paths = ['res://data/glass_debris.tres', 'res://data/oil_burnable.tres'];
    const whole = await probe(game, 'describe', ...paths);
    expect(whole.errors).toEqual([]);
    const wanted = [debrisValues(emptyProject(), 'glass'), burnableValues(emptyProject(), 'oil')];
    expect(
      mismatches(
        paths.map((path) => whole.result[path]),
        wanted,
      ),
    ).toEqual([]);
    rmSync(join(game, 'debris/shard.tscn'));
    expect((await probe(game, 'describe', paths[0])).result).toEqual({ [paths[0]]: null });
  });

  test("our value is loaded where the game's own default differs, with the game's script", async () => {
    const script = readFileSync(join(SAMPLE_SCRIPTS, 'burnable_material.gd'), 'utf8');
    const thin = resource('res://fire/fuel.gd', 'burn_rate = 3.0');
    const game = makeGame(folderWith(), {
      'fire/fuel.gd': script.replace('300.0', '250.0'),
      'wood_burnable.tres': thin,
      'before.tres': thin,
    });
    await exportTo(projectOf({ burnables: { wood: { burnRate: 6 } } }), game);
    const { result } = await probe(
      game,
      'describe',
      'before.tres',
      'wood_burnable.tres',
      'oil_burnable.tres',
    );
    expect(result).toMatchObject({
      'before.tres': { ignition_temp: 250 },
      'wood_burnable.tres': { ignition_temp: 300, burn_rate: 6 },
      'oil_burnable.tres': { script: 'res://fire/fuel.gd' },
    });
    expect(existsSync(join(game, 'scripts/burnable_material.gd'))).toBe(false);
  });

  test("an imported config's scenes are loaded from its file and by the loader", async () => {
    const scenes = ['res://art/dry/plank.tscn', 'res://art/wet/plank.tscn'];
    const game = makeGame(folderWith(), {
      'pine.tres': resource('res://scripts/material_debris_config.gd'),
    });
    cpSync(SAMPLE_SCRIPTS, join(game, 'scripts'), { recursive: true });
    await matchwood('resource', join(game, 'pine.tres'), '--set', `debris_scenes=${scenes.join()}`);
    const text = readFileSync(join(game, 'pine.tres'), 'utf8');
    const pine = importResource(emptyProject(), 'pine.tres', text, 'pine.tres').resource;
    await exportTo(projectOf({ debrisConfigs: { pine } }), join(game, 'level'));
    await runGodot(game, '--import');
    const { result, errors } = await probe(
      game,
      'describe',
      'level/pine.tres',
      'level/level.mission.json',
    );
    expect(errors).toEqual([]);
    expect(result['level/pine.tres'].debris_scenes).toEqual(scenes);
    expect(result['level/level.mission.json'].debris_configs.pine.debris_scenes).toEqual(scenes);
  });

  test('what `resource --set` writes is what Godot reads', async () => {
    const game = makeGame(folderWith(), {
      'rope.gd':
        'extends Resource\n@export var to: NodePath\n@export var points: PackedVector3Array\n@export var tags: PackedStringArray\n',
      'rope.tres': resource(
        'res://rope.gd',
        'to = NodePath("A")',
        'points = PackedVector3Array()',
        'tags = PackedStringArray("x")',
      ),
    });
    const settings = ['to=../Post:position', 'points=1,2,3,4,5,6', 'tags=old,"frayed"'];
    await matchwood(
      'resource',
      join(game, 'rope.tres'),
      ...settings.flatMap((one) => ['--set', one]),
    );
    expect((await probe(game, 'describe', 'rope.tres')).result['rope.tres']).toMatchObject({
      to: '../Post:position',
      points: [
        [1, 2, 3],
        [4, 5, 6],
      ],
      tags: ['old', 'frayed'],
    });
  });
});
