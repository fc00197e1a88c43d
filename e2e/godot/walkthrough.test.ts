import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { run } from '../../electron/cli/run';
import { folderWith } from '../../electron/testing/folders';
import { box } from '../../shared/simulation/testing/runs';
import { ADDON, gameWithAddon, HAS_GODOT, probe, PROBES, runGodot } from '../support/godot';
import { SAMPLES } from '../support/samples';

const MANUAL = readFileSync(new URL('../../docs/godot.md', import.meta.url), 'utf8');
const SALOON = SAMPLES.find(({ name }) => name.startsWith('saloon'))!.file;
const ENABLED =
  '[editor_plugins]\nenabled=PackedStringArray("res://addons/matchwood/plugin.cfg")\n';

/** What dragging the mission into a scene saves, here moved, turned and with scenes of the game's. */
const SCENE = `[gd_scene format=3]
[ext_resource type="PackedScene" path="res://saloon.mission.json" id="1"]
[ext_resource type="Script" path="res://main.gd" id="2"]
[ext_resource type="PackedScene" path="res://own.tscn" id="3"]
[node name="Main" type="Node3D"]
script = ExtResource("2")
[node name="Saloon" parent="." instance=ExtResource("1")]
transform = Transform3D(0, 0, 1, 0, 1, 0, -1, 0, 0, 40, 0, -25)
part_scenes = Dictionary[String, PackedScene]({"sign-1": ExtResource("3")})
fragment_scenes = Dictionary[String, PackedScene]({"plank": ExtResource("3")})
`;

async function matchwood(...argv: string[]): Promise<string> {
  let printed = '';
  const print = (text: string) => void (printed += text);
  expect(await run(argv, { out: print, err: print }), printed).toBe(0);
  return printed;
}

describe.skipIf(!HAS_GODOT)('the manual’s steps', () => {
  test('blow up the saloon in an empty Godot project, and a changed mission is imported again', async () => {
    const game = gameWithAddon(folderWith(), {
      'project.godot': `config_version=5\n${ENABLED}`,
      'main.tscn': SCENE,
      'main.gd': /```gdscript\n([^`]*)```/.exec(MANUAL)![1],
      'own.tscn': '[gd_scene format=3]\n[node name="Own" type="Node3D" groups=["own"]]\n',
      // A game's own classes must not be mistaken for the add-on's.
      'building.gd': 'class_name Building\nextends Node\n',
    });
    const mission = join(game, 'saloon.mission.json');
    await matchwood('export', SALOON, '--out', mission);
    expect((await runGodot(game, '--import')).errors).toEqual([]);
    const blown = await probe(game, 'follow');
    expect(blown.errors).toEqual([]);
    expect(blown.lines).toContain('saloon is down');
    expect(blown.result).toMatchObject({ integrity: 0, drawn: 371, hit: 'sign-1' });
    expect(blown.result.sceneGap).toBeLessThan(0.001);
    expect(blown.result.sceneHeight).toBeLessThan(5);
    expect(blown.result.ownFragments).toBeGreaterThan(5);

    const text = readFileSync(mission, 'utf8');
    writeFileSync(mission, text.replace('"stick_damage": 300', '"stick_damage": 3'));
    await runGodot(game, '--import');
    const spared = await probe(game, 'follow');
    expect(spared.lines).not.toContain('saloon is down');
    expect(spared.result.integrity).toBeGreaterThan(0.9);
  });

  test('export a game that a player can win, lose and restart, and keep a studio’s own files', async () => {
    const wall = box('wall', [0, 1.5, 0], [4, 3, 0.2], { grounded: true });
    const level = {
      ...{ format: 'matchwood-project', version: 1, buildings: [{ id: 'b', parts: [wall] }] },
      markers: [{ id: 'start', kind: 'player', position: [0, 0, 6] }],
      mission: {
        ...{
          briefing: 'Open the [b]wall[/b].',
          timeLimit: 5,
          loadout: { sticks: 2, shots: 1, matches: 1, oil: 3, water: 10 },
        },
        objectives: [{ id: 'breach', type: 'destroy', parts: ['wall'] }],
      },
    };
    const folder = folderWith({ 'my wall (2).matchwood.json': JSON.stringify(level) });
    const [file, game] = [join(folder, 'my wall (2).matchwood.json'), join(folder, 'game')];
    await matchwood('export', file, '--godot-project', game);
    cpSync(PROBES, join(game, 'probes'), { recursive: true });
    const { result, errors } = await probe(game, 'game');
    expect(errors).toEqual([]);
    expect(result.start.screen).toMatch(
      /Open the \[b\]wall.*Sheriff in 0:05.*Dynamite 2\nShots 1/s,
    );
    expect(result.far.screen).toContain('Get closer');
    expect(result.walked.z).toBeCloseTo(0.4, 1);
    expect(result.planted.screen).toMatch(/Dynamite 0 \(2 planted\).*No dynamite left/s);
    expect(result.blown.screen).toMatch(/wall: done.*Shots 0.*Mission won/s);
    expect(result.restarted.screen).toMatch(/wall: 0%.*Dynamite 2/s);
    expect(result.late.screen).toMatch(/wall: failed.*Mission lost/s);
    expect([result.back.flames, result.lit.flames > 0]).toEqual([0, true]);
    expect(result.lit.screen).toMatch(/Matches 0\nOil 2\nWater 10/);
    expect(result.doused.flames).toBe(0);

    const mission = join(game, 'my_wall_2_.mission.json');
    writeFileSync(mission, readFileSync(mission, 'utf8').replace('[4, 3, 0.2]', '[5, 3, 0.2]'));
    expect((await runGodot(game, '--quit-after', '2')).errors[0]).toContain('"b" was reshaped');

    const studio = folderWith({
      'project.godot': 'config_version=5\n',
      'my_wall_2_.tscn': 'theirs',
    });
    expect(await matchwood('export', file, '--godot-project', studio)).toContain(
      'Enable Matchwood',
    );
    expect(readFileSync(join(studio, 'project.godot'), 'utf8')).toBe('config_version=5\n');
    expect(readFileSync(join(studio, 'my_wall_2_.tscn'), 'utf8')).toBe('theirs');
    for (const addon of [ADDON, join(studio, 'addons/matchwood')])
      expect(existsSync(join(addon, 'view/plain_look.gdshader'))).toBe(true);
  });
});
