import { describe, expect, it } from 'vitest';
import { keepFileNames, moveOrigins } from '../../authoring/edits/godotFiles';
import { createResource, duplicateResource, renameResource } from '../../authoring/edits/resources';
import { Draft, type Operation } from '../../project/edit';
import { readProject } from '../../project/file/open/readProject';
import { writeProject } from '../../project/file/writeProject';
import { emptyProject, type Project, type Records } from '../../project/project';
import { projectOf } from '../../testing/projects';
import { exportMission } from '../exportMission';
import { targetsIn } from '../godotExport';
import { acknowledge, gameChanges, originFile, takeChanges, valuesInFile } from './gameChanges';
import { parseTres } from './parseTres';
import { godotResources, importResource, updateResource } from './projectResources';
import { valuesOf } from './resourceValues';

const TUNED = `[gd_resource type="Resource" script_class="MaterialDebrisConfig" format=3]

[ext_resource type="Script" path="res://game/debris.gd" id="1"]
[ext_resource type="PackedScene" path="res://art/debris/plank.tscn" id="2"]
[ext_resource type="PackedScene" path="res://art/wet/plank.tscn" id="3"]

[resource]
script = ExtResource("1")
material_type = &"wood"
debris_scenes = Array[PackedScene]([ExtResource("2"), ExtResource("3")])
fragment_count_range = Vector2i(1, 2)
fragment_mass_range = Vector2(1, 2)
eject_force = 42.0
lifetime = 9.0
`;
const SCENES = ['res://art/debris/plank.tscn', 'res://art/wet/plank.tscn'];

function edited(project: Project, operation: Operation<unknown>): Project {
  const draft = new Draft(project);
  operation(draft);
  return draft.project;
}
function imported(project: Project, path: string, text = TUNED): Project {
  const { table, id, resource } = importResource(project, path.split('/').at(-1)!, text, path);
  return edited(project, (draft) => draft.put(table, id, resource as Records[typeof table]));
}
const config = (project: Project, id: string) =>
  godotResources(project).find((one) => one.id === id && one.kind.table === 'debrisConfigs')!;
const update = (project: Project, id: string, text: string | null, overwrite = false) =>
  updateResource(project, config(project, id), text, { overwrite });
const valuesIn = ({ text }: { text: string }) => valuesOf(parseTres(text));
const withForce = (project: Project, id: string, ejectForce: number) =>
  edited(project, (draft) => draft.update('debrisConfigs', id, { ejectForce }));

describe("exporting over the game's file", () => {
  it('an unedited preset changes nothing and says where they differ, unless told to overwrite', () => {
    const sparse = TUNED.replace('lifetime = 9.0\n', '');
    const { text, changed, kept } = update(emptyProject(), 'stone', sparse);
    expect([text, changed]).toEqual([sparse, []]);
    expect(kept).toContainEqual({ field: 'eject_force', inFile: 42, inProject: 2 });
    expect(kept).toContainEqual({ field: 'lifetime', inFile: null, inProject: 30 });
    expect(valuesIn(update(emptyProject(), 'stone', sparse, true)).eject_force).toBe(2);
  });

  it("an edited one writes its values, but keeps the game's scenes until its shapes are edited too", () => {
    const tuned = update(withForce(emptyProject(), 'stone', 7), 'stone', TUNED);
    expect(valuesIn(tuned)).toMatchObject({ eject_force: 7, debris_scenes: SCENES });
    const reshaped = projectOf({ debrisConfigs: { stone: { shapes: ['plank', 'chip'] } } });
    expect(valuesIn(update(reshaped, 'stone', TUNED)).debris_scenes).toEqual([
      SCENES[0],
      'res://debris/chip.tscn',
    ]);
  });

  it('only the edited fields are written, unless told to overwrite', () => {
    const project = projectOf({
      debrisConfigs: { wood: { ejectForce: 7 }, pine: { ejectForce: 7 } },
    });
    for (const id of ['wood', 'pine']) {
      expect(update(project, id, TUNED).text).toBe(TUNED.replace('42.0', '7.0'));
      expect(valuesIn(update(project, id, TUNED, true)).lifetime).toBe(30);
    }
    const sparse = TUNED.replace('lifetime = 9.0\n', '');
    const fields = (id: string) => update(project, id, sparse).changed.map(({ field }) => field);
    expect([fields('wood'), fields('pine')]).toEqual([
      ['eject_force', 'lifetime'],
      ['eject_force', 'lifetime'],
    ]);
    expect(fields('stone')).toEqual([]);
  });

  it('a value that comes before the script, where Godot loses it, is moved after it', () => {
    const early = TUNED.replace('lifetime = 9.0\n', '').replace(
      'script =',
      'lifetime = 9.0\nscript =',
    );
    expect(update(imported(emptyProject(), 'pine.tres'), 'pine', early, true).text).toBe(TUNED);
  });
});

describe('an imported resource', () => {
  const pine = imported(emptyProject(), '../game/data/pine.tres');
  const retuned = TUNED.replace('42.0', '50.0');

  it('keeps its file, script and scenes through a save, a rename and a mission', () => {
    const renamed = edited(pine, (draft) => renameResource(draft, 'debrisConfigs', 'pine', 'fir'));
    const mission = exportMission(renamed);
    for (const text of [writeProject(renamed), 'text' in mission ? mission.text : '']) {
      const { project, problems } = readProject(text);
      const written = update(project!, 'fir', null);
      expect([problems, config(project!, 'fir').fileName]).toEqual([[], 'pine.tres']);
      expect(written.text).toContain('path="res://game/debris.gd"');
      expect(valuesIn(written)).toEqual(valuesIn({ text: TUNED }));
    }
    expect(JSON.stringify(exportMission(emptyProject()))).not.toMatch(/game_scenes|file_name/);
  });

  it('takes the place of no other, and of itself when it is imported again', () => {
    const paths = ['../game/data/cedar.tres', 'old/pine.tres', '../game/data/pine.tres'];
    const project = paths.reduce((before, path) => imported(before, path, retuned), pine);
    const added = godotResources(project).filter(({ id }) => /pine|cedar/.test(id));
    expect(added.map(({ id, fileName }) => [id, fileName])).toEqual([
      ['cedar', 'cedar.tres'],
      ['pine', 'pine.tres'],
      ['pine-2', 'pine-2.tres'],
    ]);
    expect(project.debrisConfigs.get('pine')!.ejectForce).toBe(50);
    expect(project.debrisConfigs.get('wood')).toEqual(emptyProject().debrisConfigs.get('wood'));
  });

  it('goes back to its own file from a folder above it, and a copy of it does not', () => {
    const project = edited(pine, (draft) => duplicateResource(draft, 'debrisConfigs', 'pine'));
    const targets = (folder: string) =>
      targetsIn(project, '/w/levels/a.matchwood.json', folder)
        .filter(({ resource }) => resource.id.startsWith('pine'))
        .map(({ path }) => path);
    expect(targets('/w/game')).toEqual(['/w/game/data/pine.tres', '/w/game/pine-copy_debris.tres']);
    expect(targets('/w/game2')[0]).toBe('/w/game2/pine.tres');
  });

  it.each([
    [
      '/w/levels/a.matchwood.json',
      '/w/b.matchwood.json',
      'game/data/pine.tres',
      '/w/game/data/pine.tres',
    ],
    [
      'C:\\w\\levels\\a.matchwood.json',
      'D:\\b.matchwood.json',
      'C:/w/game/data/pine.tres',
      'C:/w/game/data/pine.tres',
    ],
  ])('still finds its file after %s is saved as %s', (from, to, route, file) => {
    const moved = edited(pine, (draft) => moveOrigins(draft, from, to));
    expect(moved.debrisConfigs.get('pine')!.origin!.path).toBe(route);
    expect(originFile(moved, config(moved, 'pine'), to)).toBe(file);
  });

  it("notices the game's changes, and not the project's", () => {
    const resource = config(pine, 'pine');
    expect(gameChanges(pine, resource, retuned)).toEqual([
      { field: 'eject_force', inFile: 50, inProject: 42 },
    ]);
    expect(gameChanges(withForce(pine, 'pine', 7), resource, TUNED)).toEqual([]);
  });

  it("leaves the game's change alone until it is taken in or turned down", () => {
    const ours = edited(pine, (draft) => draft.update('debrisConfigs', 'pine', { lifetime: 3 }));
    const resource = config(ours, 'pine');
    const changes = gameChanges(ours, resource, retuned);
    expect(valuesIn(update(ours, 'pine', retuned))).toMatchObject({ eject_force: 50, lifetime: 3 });
    const taken = edited(ours, (draft) => takeChanges(draft, resource, changes));
    expect(taken.debrisConfigs.get('pine')).toMatchObject({ ejectForce: 50, lifetime: 3 });
    const refused = edited(ours, (draft) => acknowledge(draft, resource, valuesInFile(changes)));
    expect(gameChanges(refused, resource, retuned)).toEqual([]);
    expect(valuesIn(update(refused, 'pine', retuned)).eject_force).toBe(42);
  });
});

describe('file names', () => {
  it.each([
    ['old_oak', 'old oak'],
    ['old oak', 'old_oak'],
    ['oak', 'Oak'],
  ])('%s keeps its file when %s is added', (first, second) => {
    const before = projectOf({ debrisConfigs: { [first]: {} } });
    const after = edited(before, (draft) => {
      renameResource(draft, 'debrisConfigs', createResource(draft, 'debrisConfigs'), second);
      keepFileNames(draft, before);
    });
    expect(config(after, first).fileName).toBe(config(before, first).fileName);
    expect(config(after, second).fileName).toMatch(/-2_debris\.tres$/);
  });

  it('in a file written by hand, go first to the id that needs no change', () => {
    const project = projectOf({ debrisConfigs: { 'old oak': {}, old_oak: {}, Wood: {} } });
    expect(['old_oak', 'wood'].map((id) => config(project, id).fileName)).toEqual([
      'old_oak_debris.tres',
      'wood_debris.tres',
    ]);
  });
});
