import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stringLiteral } from '../../../shared/export/tres/editTres';
import type { PendingFile } from '../../../shared/host';
import { MISSION_EXTENSION } from '../../../shared/project/schema/extensions';
import { stampOnDisk } from '../stamps';

const SAMPLE_GAME = '../../../sample-projects/godot/';
const PLUGIN = 'res://addons/matchwood/plugin.cfg';

/** The add-on's files are part of the build, so every install has them. */
const ADDON = import.meta.glob<string>(
  '../../../sample-projects/godot/addons/matchwood/**/*.{gd,gdshader,gdshaderinc,cfg}',
  { query: '?raw', import: 'default', eager: true },
);

function projectSettings(title: string, scene: string): string {
  return `config_version=5

[application]

config/name=${stringLiteral(title)}
run/main_scene=${stringLiteral(`res://${scene}`)}

[debug]

file_logging/enable_file_logging.pc=false

[display]

window/size/viewport_width=1280
window/size/viewport_height=720
window/stretch/mode="canvas_items"
window/stretch/aspect="expand"

[editor_plugins]

enabled=PackedStringArray("${PLUGIN}")

[physics]

3d/physics_engine="Jolt Physics"
`;
}

/** The level goes by its path, so that the game also runs before Godot has imported it. */
function mainScene(mission: string): string {
  return `[gd_scene load_steps=3 format=3]

[ext_resource type="Script" path="res://addons/matchwood/level.gd" id="level"]
[ext_resource type="Script" path="res://addons/matchwood/game/player.gd" id="player"]

[node name="Game" type="Node3D"]

[node name="Level" type="Node3D" parent="."]
script = ExtResource("level")
mission_path = ${stringLiteral(`res://${mission}`)}
waits_for_loads = false

[node name="Player" type="CharacterBody3D" parent="."]
script = ExtResource("player")
`;
}

export interface GameProject {
  /** What to write. A file that would not change is left out. */
  readonly files: readonly PendingFile[];
  readonly missionPath: string;
  readonly notes: readonly string[];
}

/**
 * A Godot project that plays a mission. In a folder that has one, only the mission and the add-on
 * are replaced. `name` is what the mission's files are called.
 */
export async function planGameProject(
  folder: string,
  name: string,
  mission: string,
): Promise<GameProject> {
  const stem = name.replace(/[^\p{L}\p{N}_-]+/gu, '_') || 'level';
  const [missionFile, scene] = [stem + MISSION_EXTENSION, `${stem}.tscn`];
  const ours = [
    [missionFile, mission],
    ...Object.entries(ADDON).map(([path, text]) => [path.slice(SAMPLE_GAME.length), text]),
  ];
  const starters = [
    ['project.godot', projectSettings(name, scene)],
    [scene, mainScene(missionFile)],
  ].filter(([route]) => !existsSync(join(folder, route)));
  const textOf = (route: string): Promise<string | null> =>
    readFile(join(folder, route), 'utf8').catch(() => null);
  const files: PendingFile[] = [];
  for (const [route, text] of [...starters, ...ours]) {
    const path = join(folder, route);
    if ((await textOf(route)) !== text)
      files.push({ path, text, replaces: await stampOnDisk(path) });
  }
  const settings = await textOf('project.godot');
  const notes = [
    settings?.includes(PLUGIN) === false && 'Enable Matchwood in its Project Settings > Plugins.',
    settings?.includes(`res://${scene}`) === false && `Open ${scene} and press F6 to play.`,
  ].filter((note) => note !== false);
  return { files, missionPath: join(folder, missionFile), notes };
}
