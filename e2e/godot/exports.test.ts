import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { run } from '../../electron/cli/run';
import { folderWith, newFolder, removeFolder } from '../../electron/testing/folders';
import { exportGltf } from '../../shared/export/exportGltf';
import { godotResources, importResource } from '../../shared/export/tres/projectResources';
import { RESOURCE_CLASSES } from '../../shared/export/tres/resourceClasses';
import { fromEuler, rotate } from '../../shared/geometry/quat';
import type { Vec3 } from '../../shared/geometry/vec3';
import {
  integrityCostOf,
  linksOf,
  massOf,
  otherEnd,
  resourceIdOf,
  roleOf,
} from '../../shared/project/derived';
import { writeProject } from '../../shared/project/file/writeProject';
import { withModelsMoved } from '../../shared/project/modelPaths';
import { emptyProject, type Project } from '../../shared/project/project';
import { CONNECTION_TYPES, type Part } from '../../shared/project/schema';
import { buildingOf, projectOf } from '../../shared/testing/projects';
import { HAS_GODOT, makeGame, probe, runGodot, SAMPLE_SCRIPTS } from '../support/godot';
import { SAMPLES } from '../support/samples';

const AXES: Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const HINTS = 'wheel col colonly convcol convcolonly noimp rigid vehicle navmesh occ occonly'.split(
  ' ',
);
const AWKWARD_IDS = [
  ...HINTS.map((hint) => `wagon-${hint}`),
  ...['Porch_COL_2', 'sign$noimp', 'a.b', 'a_b', 'a:b', 'b', 'debris_plank', 'бочка', 'Untitled'],
];
const awkward = buildingOf({
  parts: AWKWARD_IDS.map((id, i) => ({ id, position: [2 * i, 1, 0], size: [1, 2, 0.5] })),
});
const LEVELS = [
  ...SAMPLES.map(({ name, file, project }) => ({
    name: name.split('.')[0],
    file,
    project: project!,
  })),
  { name: 'awkward', file: null, project: awkward },
];

interface GodotNode {
  name: string;
  class: string;
  extras: { id?: string };
  size?: Vec3;
  faces_out?: boolean;
}

async function matchwood(...argv: string[]): Promise<void> {
  let errors = '';
  const code = await run(argv, { out: () => undefined, err: (text) => (errors += text) });
  expect(code, errors).toBe(0);
}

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

/** Each value that is not the same, where numbers need agree only as far as Godot's 32-bit floats go. */
function mismatches(found: unknown, wanted: unknown, place = ''): string[] {
  if (
    typeof wanted === 'object' &&
    wanted !== null &&
    typeof found === 'object' &&
    found !== null
  ) {
    const keys = Object.keys(Array.isArray(found) ? { ...found, ...wanted } : wanted);
    return keys.flatMap((key) =>
      mismatches(Reflect.get(found, key), Reflect.get(wanted, key), `${place}.${key}`),
    );
  }
  const isClose =
    typeof found === 'number' &&
    typeof wanted === 'number' &&
    Math.abs(found - wanted) <= 1e-4 * Math.max(1, Math.abs(wanted));
  return isClose || found === wanted ? [] : [`${place} is ${found}, not ${wanted}`];
}

function debrisValues(project: Project, id: string | null) {
  const config = id === null ? undefined : project.debrisConfigs.get(id);
  if (!config) return null;
  return {
    material_type: config.materialType,
    debris_scenes: config.shapes.map((shape) => `res://debris/${shape}.tscn`),
    fragment_count_range: config.fragmentCountRange,
    fragment_mass_range: config.fragmentMassRange,
    eject_force: config.ejectForce,
    lifetime: config.lifetime,
  };
}

function burnableValues(project: Project, id: string | null) {
  const burnable = id === null ? undefined : project.burnables.get(id);
  if (!burnable) return null;
  return {
    ignition_temp: burnable.ignitionTemp,
    max_fuel: burnable.maxFuel,
    burn_rate: burnable.burnRate,
    heat_output: burnable.heatOutput,
    smoke_production: burnable.smokeProduction,
  };
}

function solid({ position, rotation, size }: Part) {
  return { position, size, axes: AXES.map((axis) => rotate(fromEuler(rotation), axis)) };
}

function loadedPart(project: Project, part: Part) {
  const building = project.buildings.get(part.buildingId)!;
  const links = linksOf(project, part.id).map(({ link }) => [
    otherEnd(link, part.id),
    CONNECTION_TYPES.indexOf(link.type),
    project.settings.propagation[link.type],
  ]);
  return {
    ...solid(part),
    links: links.sort(),
    mass: massOf(project, part),
    role: roleOf(project, part.id),
    health: part.health,
    grounded: part.grounded,
    integrity_cost: integrityCostOf(project, part),
    damage_multipliers: project.materials.get(part.material)!.damageMultipliers,
    debris_config: debrisValues(project, resourceIdOf(project, part.material, 'debris')),
    burnable_material: burnableValues(project, resourceIdOf(project, part.material, 'burnable')),
    total_health: building.totalHealth,
    compromise_threshold: building.compromiseThreshold,
  };
}

describe.skipIf(!HAS_GODOT)('in a game with the sample scripts', () => {
  let game: string;
  let loaded: Awaited<ReturnType<typeof probe>>['result'];
  afterAll(() => removeFolder(game));

  beforeAll(async () => {
    game = makeGame(
      newFolder(),
      Object.fromEntries(
        RESOURCE_CLASSES.map(({ name, scriptSetting }) => [
          `${name}.tres`,
          `[gd_resource type="Resource" format=3]\n[ext_resource type="Script" path="${emptyProject().settings.godot[scriptSetting]}" id="1"]\n[resource]\nscript = ExtResource("1")\n`,
        ]),
      ),
    );
    cpSync(SAMPLE_SCRIPTS, join(game, 'scripts'), { recursive: true });
    for (const { name, file: source, project } of LEVELS) {
      const [file, folder] = [join(game, '.level.matchwood.json'), join(game, name)];
      writeFileSync(file, writeProject(withModelsMoved(project, source, file)));
      const outputs = [
        '--out',
        join(folder, 'level.mission.json'),
        '--gltf',
        join(folder, 'level.glb'),
      ];
      await matchwood('export', file, '--godot', folder, ...outputs);
    }
    const safe = (await exportGltf(awkward, 'a.gltf')) as string;
    writeFileSync(join(game, 'unsafe.gltf'), safe.replaceAll('-id"', '"'));
    expect((await runGodot(game, '--import')).errors).toEqual([]);
    const routes = readdirSync(game, { recursive: true, encoding: 'utf8' }).filter((route) =>
      /^\w.*\.(tres|tscn|glb|gltf|json)$/.test(route),
    );
    const { result, errors } = await probe(
      game,
      'describe',
      ...routes.map((route) => `res://${route.replaceAll('\\', '/')}`),
    );
    expect(errors).toEqual([]);
    loaded = result;
  });

  describe.each(LEVELS)('$name', ({ name, project }) => {
    test('each resource has the values of the project', () => {
      for (const { kind, id, fileName } of godotResources(project)) {
        const wanted = (kind.table === 'burnables' ? burnableValues : debrisValues)(project, id);
        expect(mismatches(loaded[`res://${name}/${fileName}`], wanted, fileName)).toEqual([]);
      }
    });

    test('the geometry has each part as a mesh, where it stands', () => {
      const nodes: GodotNode[] = loaded[`res://${name}/level.glb`];
      const byId = Object.fromEntries(nodes.map((node) => [node.extras.id, node]));
      const wanted = project.parts.map((part) => {
        const { size, ...pose } = solid(part);
        return part.module
          ? { ...pose, class: 'Node3D' }
          : { ...pose, size, class: 'MeshInstance3D' };
      });
      const meshes = nodes.filter((node) => node.class === 'MeshInstance3D');
      expect(meshes.length).toBeGreaterThanOrEqual(project.parts.size + project.scenery.size);
      expect(mismatches(byId, wanted.toObject())).toEqual([]);
      const renamed = [...project.parts.keys()].filter((id) => byId[id].name !== id);
      expect(renamed.filter((id) => !AWKWARD_IDS.includes(id))).toEqual([]);
    });

    test('the loader builds each part with the values of the project', () => {
      const { parts } = loaded[`res://${name}/level.mission.json`];
      for (const part of Object.values<{ links: unknown[] }>(parts)) part.links.sort();
      const wanted = project.parts.map((part) => loadedPart(project, part));
      expect(Object.keys(parts)).toHaveLength(project.parts.size);
      expect(mismatches(parts, wanted.toObject())).toEqual([]);
    });
  });

  test("one level's values do not pass for another's", () => {
    const wanted = debrisValues(awkward, 'stone');
    expect(mismatches(loaded['res://awkward/wood_debris.tres'], wanted)).toContain(
      '.eject_force is 5, not 2',
    );
  });

  test('Godot keeps every name that the export gives, and loses parts under their bare ids', async () => {
    const meshes = (path: string) =>
      (loaded[path] as GodotNode[]).filter(
        (node) => node.extras.id && node.class === 'MeshInstance3D',
      );
    const written: GodotNode[] = JSON.parse((await exportGltf(awkward, 'a.gltf')) as string).nodes;
    const names = (nodes: GodotNode[]) => nodes.map(({ name }) => name).sort();
    expect(names(meshes('res://awkward/level.glb'))).toEqual(
      names(written.filter(({ extras }) => extras?.id)),
    );
    expect(meshes('res://unsafe.gltf').length).toBeLessThan(AWKWARD_IDS.length);
  });

  test('each debris scene is a body, with a mesh that faces out and a collider of its size', () => {
    const scenes = Object.keys(loaded).filter((path) => path.endsWith('.tscn'));
    expect(scenes.length).toBeGreaterThanOrEqual(19);
    for (const path of scenes) {
      const [body, mesh, collider]: GodotNode[] = loaded[path];
      expect([body.class, mesh.faces_out], path).toEqual(['RigidBody3D', true]);
      expect(mismatches(collider.size, mesh.size, path)).toEqual([]);
      expect(Math.max(...collider.size!), path).toBeCloseTo(0.5);
    }
  });

  test.each(RESOURCE_CLASSES)(
    'the script of $name has the defaults that reading assumes',
    ({ name, fields }) => {
      const { script, ...values } = loaded[`res://${name}.tres`];
      expect(values).toEqual(
        Object.fromEntries([...fields].map(([field, { fallback }]) => [field, fallback])),
      );
    },
  );
});

describe.skipIf(!HAS_GODOT)('in a game of its own', () => {
  const resource = (script: string, ...lines: string[]) =>
    `[gd_resource type="Resource" format=3]\n\n[ext_resource type="Script" path="${script}" id="s"]\n\n[resource]\nscript = ExtResource("s")\n${lines.join('\n')}\n`;

  test('an empty game gets all that the resources need, and loads none without it', async () => {
    const game = makeGame(folderWith());
    await exportTo(emptyProject(), join(game, 'data'));
    const paths = ['res://data/glass_debris.tres', 'res://data/oil_burnable.tres'];
    const whole = await probe(game, 'describe', ...paths);
    expect(whole.errors).toEqual([]);
    const wanted = [debrisValues(awkward, 'glass'), burnableValues(awkward, 'oil')];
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
