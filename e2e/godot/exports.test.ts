import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { newFolder, removeFolder } from '../../electron/testing/folders';
import { exportGltf } from '../../shared/export/exportGltf';
import { godotResources } from '../../shared/export/tres/projectResources';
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
import { buildingOf } from '../../shared/testing/projects';
import { HAS_GODOT, makeGame, probe, runGodot, SAMPLE_SCRIPTS } from '../support/godot';
import { SAMPLES } from '../support/samples';
import { burnableValues, debrisValues, matchwood, mismatches } from '../support/godotValues';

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
