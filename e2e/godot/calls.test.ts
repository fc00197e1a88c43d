import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { folderWith, newFolder, removeFolder } from '../../electron/testing/folders';
import { box } from '../../shared/simulation/testing/runs';
import { HAS_GODOT, makeGame, probe, runGodot } from '../support/godot';
import { matchwood } from '../support/godotValues';

const YARD = {
  ...{ format: 'matchwood-project', version: 1 },
  buildings: [
    {
      id: 'yard',
      parts: [
        box('post', [0, 1, 0], [0.2, 2, 0.2], { grounded: true }),
        box('roof', [0, 2.05, 0], [1, 0.1, 1]),
        box('wall', [6, 1, 0], [2, 2, 0.2], { grounded: true }),
        box('7', [12, 1, 0], [2, 2, 0.2], { grounded: true }),
        box('lamp', [-6, 2, 0], [0.2, 0.2, 0.2]),
      ],
      links: [{ a: 'post', b: 'roof', type: 'STRUCTURAL' }],
    },
  ],
  joints: [{ id: 'rope', type: 'distance', a: 'lamp', anchorB: [-6, 3, 0], shootable: true }],
};

const solidScene = (type: string) => `[gd_scene format=3]
[sub_resource type="BoxShape3D" id="box"]
[node name="Own" type="${type}"]
[node name="Shape" type="CollisionShape3D" parent="."]
shape = SubResource("box")
`;

/** An exported project of the yard, with a second mission in the file `other`. */
async function yardGame(folder: string, other: string, files: Record<string, string>) {
  for (const name of ['yard', 'other'])
    writeFileSync(join(folder, `${name}.matchwood.json`), JSON.stringify(YARD));
  const game = join(folder, 'game');
  await matchwood('export', join(folder, 'yard.matchwood.json'), '--godot-project', game);
  await matchwood('export', join(folder, 'other.matchwood.json'), '--out', join(game, other));
  const settings = readFileSync(join(game, 'project.godot'), 'utf8');
  return makeGame(game, { 'project.godot': settings, ...files });
}

describe.skipIf(!HAS_GODOT)('a game that uses a level', () => {
  const USES = [
    ...['plain', 'moved at once', 'moved late', 'moved and restarted', 'scaled', 'tilted'],
    ...['solid scenes', 'wrong settings', 'wrong calls', 'another path', 'another mission'],
    'rope cut',
  ];
  let played: Awaited<ReturnType<typeof probe>>;
  const complaints = (use: string): string[] =>
    played.lines
      .join('\n')
      .split('CASE ')
      .find((text) => text.startsWith(`${use}\n`))!
      .match(/^(SCRIPT ERROR|ERROR|WARNING).*/gm) ?? [];
  const saying = (...texts: string[]) => texts.map((text) => expect.stringContaining(text));

  beforeAll(async () => {
    const folder = newFolder();
    const game = await yardGame(folder, 'other.mission.json', {
      'StaticBody3D.tscn': solidScene('StaticBody3D'),
      'RigidBody3D.tscn': solidScene('RigidBody3D'),
      'Node.tscn': solidScene('Node'),
    });
    played = await probe(game, 'calls', ...USES);
    return () => removeFolder(folder);
  }, 170_000);

  test.each(['plain', 'moved at once', 'moved and restarted', 'solid scenes'])(
    'has its colliders where its parts are, and its roof falls: %s',
    (use) => {
      expect(complaints(use)).toEqual([]);
      expect(played.result[use]).toMatchObject({ name: 'yard', hit: 'wall', sceneGap: 0 });
      expect(played.result[use].roofHeight).toBeLessThan(0.5);
    },
  );

  test('has no collider from a scene for a part or a fragment', () => {
    const { layers } = played.result['solid scenes'];
    expect(layers.length).toBeGreaterThan(1);
    expect(new Set(layers)).toEqual(new Set([0]));
  });

  test('is told once of a place that the colliders cannot follow', () => {
    expect(complaints('moved late')).toEqual(saying('moved during its run'));
    expect(complaints('scaled')).toEqual(saying('must not be scaled'));
    expect(complaints('tilted')).toEqual(saying('must be upright'));
  });

  test('is told the cause of each wrong setting and call, and plays on', () => {
    expect(complaints('wrong settings')).toEqual(
      saying('part_scenes["roof"]', 'fragment_scenes["plank"]', 'debris_configs["wood"]'),
    );
    expect(complaints('wrong calls')).toEqual(saying('not a door', 'no part "7"'));
    for (const use of ['wrong settings', 'wrong calls'])
      expect(played.result[use].roofHeight).toBeLessThan(0.5);
  });

  test.each(['another path', 'another mission'])('restarts the latest mission: %s', (use) => {
    expect(played.result[use].name).toBe('other');
  });

  test('sees a rope until it is cut', () => {
    const { ropeHeights } = played.result.plain;
    expect(ropeHeights.at(0)).toBeCloseTo(2, 1);
    expect(ropeHeights.at(-1)).toBeCloseTo(3, 1);
    expect(played.result['rope cut'].ropeHeights).toEqual([]);
  });
});

test.skipIf(!HAS_GODOT)(
  "Godot's editor knows the nodes, and shows an exported project's mission again when it changes",
  async () => {
    const game = await yardGame(folderWith(), 'other.json', {
      'probes/plugin.cfg':
        '[plugin]\nname="Probe"\ndescription=""\nauthor=""\nversion=""\nscript="in_editor.gd"\n',
    });
    await runGodot(game, '--import');
    const settings = join(game, 'project.godot');
    const enabled = 'plugin.cfg", "res://probes/plugin.cfg"';
    writeFileSync(settings, readFileSync(settings, 'utf8').replace('plugin.cfg"', enabled));
    const { lines } = await runGodot(game, '--editor', 'res://yard.tscn');
    const result = JSON.parse(/^RESULT (.*)/m.exec(lines.join('\n'))![1]);
    expect(result).toMatchObject({ before: 'yard', after: 'other', playerShapes: 1 });
    // A class with no base is missing from the list of nodes to add.
    expect(result.bases).toMatchObject({ MatchwoodLevel: 'Node3D' });
  },
);
