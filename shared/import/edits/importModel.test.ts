import { validateBytes } from 'gltf-validator';
import { beforeAll, describe, expect, it } from 'vitest';
import { findProblems } from '../../authoring/checks/findProblems';
import { unknownDebrisShapes } from '../../authoring/checks/unknownDebrisShapes';
import { deleteParts } from '../../authoring/edits/parts';
import { moveParts, rotateParts } from '../../authoring/edits/transform';
import { exportGltf } from '../../export/exportGltf';
import { exportMission } from '../../export/exportMission';
import { fromEuler } from '../../geometry/quat';
import { boundsOf } from '../../geometry/solid';
import { roleOf } from '../../project/derived';
import { Draft } from '../../project/edit';
import { readProject } from '../../project/file/open/readProject';
import { writeProject } from '../../project/file/writeProject';
import { emptyProject, type Project } from '../../project/project';
import { referenceErrors } from '../../project/references';
import { loadPhysics } from '../../simulation';
import { box, reportAfter } from '../../simulation/testing/runs';
import { buildingOf } from '../../testing/projects';
import { loadModels } from './loadModels';
import { modulesIn, readModel } from '../modelContents';
import {
  boxCorners,
  cabin,
  contentsOf,
  imported,
  reading,
  wallWithWindow,
} from '../testing/gltfFiles';
import { deleteDebrisShape } from './debrisShapeEdits';
import { removeModel } from './importModel';
import { changeModule, partOfModule } from './modules';

beforeAll(loadPhysics);

const WALL = { name: 'wall', corners: wallWithWindow() };
const EAST_CHARGES = [-2, 2].map((z) => ({ type: 'dynamite', position: [2.2, 0.4, z] }));

function edited(project: Project, edit: (draft: Draft) => void): Project {
  const draft = new Draft(project);
  edit(draft);
  return draft.project;
}

describe('as a building', () => {
  it('a cabin is linked and anchored, stands, and comes down when it is blasted', async () => {
    const { project, notes } = await imported(cabin(), 'building');
    expect([notes, findProblems(project), reportAfter(project, [], 120).events]).toEqual([
      [],
      [],
      [],
    ]);
    expect(
      ['Post_2_2', 'Beam_x2', 'Roof'].map((id) => [
        roleOf(project, id),
        project.parts.get(id)!.grounded,
      ]),
    ).toEqual([
      ['frame', true],
      ['frame', false],
      ['panel', false],
    ]);
    expect(reportAfter(project, EAST_CHARGES, 360).buildings.model.collapsedAt).not.toBeNull();
  });

  it('so does one of walls alone, with unnamed meshes and a gap under its roof', async () => {
    const nodes = cabin()
      .filter(({ name }) => /Wall|Roof/.test(name))
      .map((node, i) => ({ ...node, name: `Cube.00${i}` }));
    const { project, notes } = await imported(nodes, 'building');
    expect([notes, reportAfter(project, [], 120).events]).toEqual([
      ['3 links had to bridge a gap or an edge.'],
      [],
    ]);
    expect(
      reportAfter(project, [{ type: 'dynamite', position: [1, 0.4, 1.8] }], 480).parts['Cube.003']
        .position[1],
    ).toBeLessThan(2);
  });

  it('says what nothing holds, and numbers an id that is taken', async () => {
    const cloud = { name: 'Cloud', corners: boxCorners([0, 9, 0], [1, 10, 1]) };
    const { project, notes } = await imported(
      [...cabin(), cloud],
      'building',
      buildingOf({ parts: [box('Roof', [9, 1, 9], [1, 1, 1])] }),
    );
    expect([notes, project.parts.get('Roof-2')?.buildingId]).toEqual([
      ['Nothing holds "Cloud".'],
      'model',
    ]);
  });

  it('one that is modelled in mid-air stays there with a note, unless it is to be lowered', async () => {
    const nodes = [{ name: 'Cabin', translation: [0, 0.3, 0] as const, children: cabin() }];
    const aloft = await imported(nodes, 'building');
    expect([aloft.notes, aloft.project.parts.get('Roof')!.position[1]]).toEqual([
      [expect.stringMatching(/^It is 30 cm above the ground.*--lower/)],
      3.33,
    ]);
    for (const into of [emptyProject(), aloft.project]) {
      const { project, notes } = await imported(nodes, 'building', into, { lower: true });
      expect([notes, findProblems(project)]).toEqual([[], []]);
      const again = (await imported(nodes, 'building', project)).project;
      expect(again.parts.get('Roof')!.position[1]).toBeCloseTo(3.03);
    }
  });

  it('a frame just above its floor is linked to it at every post, and not at a beam', async () => {
    const floor = { name: 'Floor', corners: boxCorners([-3, 0, -3], [3, 0.1, 3]) };
    const frame = { name: 'Cabin', translation: [0, 0.13, 0] as const, children: cabin() };
    const { project } = await imported([floor, frame], 'building');
    const seated = (kind: string) =>
      project.links.count(({ a, b }) => [a, b].includes('Floor') && (a + b).includes(kind));
    expect([seated('Post'), seated('Beam')]).toEqual([4, 0]);
  });

  it.each([
    [{ id: 'b' }, 'already has a building called "b"'],
    [{ material: 'stnoe' }, 'Did you mean "stone"'],
    [{ scale: 9000 }, 'out of range'],
  ])('refuses %j', async (options, message) => {
    await expect(imported(cabin(), 'building', buildingOf({}), options)).rejects.toThrow(message);
  });

  it('opens and plays the same from its file and from its mission', async () => {
    const { project } = await imported(
      [...cabin(), { ...WALL, translation: [0, 0, 5] }],
      'building',
    );
    const reads = [writeProject(project), (exportMission(project) as { text: string }).text].map(
      (text) => readProject(text),
    );
    expect(reads.map(({ problems }) => problems)).toEqual([[], []]);
    const { hash } = reportAfter(project, EAST_CHARGES, 40);
    expect(reads.map((read) => reportAfter(read.project!, EAST_CHARGES, 40).hash)).toEqual([
      hash,
      hash,
    ]);
  });
});

describe('as a kit', () => {
  it('each mesh is a module, with a kind and a material from its names or its shape', async () => {
    const slab = (name: string, max: [number, number, number], material?: string) => ({
      name,
      corners: boxCorners([0, 0, 0], max),
      material,
    });
    const nodes = [
      {
        ...WALL,
        name: 'Wall_Window',
        material: 'Red brick',
        children: [slab('Wall_Window_pane', [1, 1, 0.02], 'Glass')],
      },
      slab('IronPost', [1, 1, 1]),
      slab('Cube', [4, 0.2, 0.2]),
    ];
    const { project } = await imported(nodes, 'kit');
    expect(project.parts.size).toBe(0);
    expect(
      nodes
        .flatMap((node) => [node, ...('children' in node ? node.children : [])])
        .map(({ name }) => project.modules.get(`model/${name}`)),
    ).toMatchObject([
      { kind: 'wall', material: 'stone' },
      { kind: 'window', material: 'glass' },
      { kind: 'post', material: 'metal' },
      { kind: 'beam', material: 'wood' },
    ]);
  });

  it("a module's parts follow its values, except their own", async () => {
    const { project } = await imported([WALL, { ...WALL, translation: [3, 0, 0] }], 'building');
    const { parts } = edited(project, (draft) => {
      draft.update('parts', 'wall', { health: 7 });
      changeModule(draft, 'model/wall', { health: 500 });
    });
    expect(['wall', 'wall-2'].map((id) => parts.get(id)!.health)).toEqual([7, 500]);
  });
});

describe('when the art changes', () => {
  it('a building keeps its links, health and place, follows its nodes, and lists what no longer fits', async () => {
    const first = (await imported(cabin(), 'building')).project;
    const before = edited(first, (draft) => {
      draft.update('parts', 'Roof', { health: 33 });
      deleteParts(draft, ['Wall_west']);
      rotateParts(draft, draft.project.parts.keys(), [0, 0, 0], fromEuler([0, 90, 0]));
      moveParts(draft, draft.project.parts.keys(), [10, 0, 0]);
    });
    expect((await imported(cabin(), 'building', before)).project.parts).toEqual(before.parts);

    const nodes = cabin()
      .filter(({ name }) => name !== 'Wall_2')
      .map((node) =>
        node.name === 'Roof' ? { ...node, translation: [1, 3.5, 0] as const } : node,
      );
    const sign = { name: 'Sign', corners: boxCorners([2.1, 2, 1.9], [2.15, 2.5, 2.1]) };
    const { project, notes, reloaded } = await imported([...nodes, sign], 'building', before);
    expect([
      reloaded,
      project.buildings.size,
      project.parts.has('Wall_west'),
      referenceErrors(project),
    ]).toEqual([true, 1, false, []]);
    expect(project.parts.get('Roof')).toMatchObject({ health: 33, position: [10, 3.5, -1] });
    expect(before.links.every((_, key) => project.links.has(key))).toBe(true);
    expect(project.links.count(({ a, b }) => [a, b].includes('Sign'))).toBe(1);
    expect(notes).toEqual(
      expect.arrayContaining([
        'New parts: "Sign".',
        'The part "Wall_2" is no longer in the model.',
        '"Beam_x2" and "Roof" are linked, and no longer touch.',
      ]),
    );
  });

  it('a placed module grows from its pivot', async () => {
    const post = (height: number) => [
      { name: 'post', corners: boxCorners([0, 0, 0], [0.2, height, 0.2]) },
    ];
    const placed = edited((await imported(post(3), 'kit', buildingOf({}))).project, (draft) =>
      draft.put('parts', 'p', {
        ...partOfModule(draft.project.modules.get('model/post')!),
        id: 'p',
        position: [5, 1.5, 0],
        buildingId: 'b',
      }),
    );
    const { min, max } = boundsOf((await imported(post(4), 'kit', placed)).project.parts.get('p')!);
    expect([min[1], max[1]]).toEqual([0, 4]);
  });

  it('a missing model is a warning, and nothing is lost; a removed one leaves plain shapes', async () => {
    const { project } = await imported([WALL], 'building');
    const loaded = await loadModels(project, '/a.matchwood.json', reading({}), false);
    expect(loaded.problems).toMatchObject([{ severity: 'warning', code: 'missing-model' }]);
    expect(writeProject(loaded.project)).toBe(writeProject(project));
    const plain = readProject(
      writeProject(edited(project, (draft) => removeModel(draft, 'model'))),
    );
    expect([plain.problems, plain.project!.parts.get('wall')!.hulls]).toEqual([
      [],
      project.parts.get('wall')!.hulls,
    ]);
  });
});

it('debris shapes keep their look, keep clear of built-in names, and leave their configs when deleted', async () => {
  const nodes = ['plank', 'Rock'].map((name) => ({
    name,
    corners: boxCorners([0, 0, 0], [2, 1, 1]),
  }));
  const once = (await imported(nodes, 'debris', emptyProject(), { id: 'stone' })).project;
  const { project } = await imported(nodes, 'debris', once, { id: 'stone' });
  expect(project.debrisConfigs.get('stone')?.shapes.slice(-3)).toEqual(['chip', 'Rock', 'plank-2']);
  expect(project.debrisShapes.get('Rock')).toMatchObject({ module: 'model/Rock', size: [2, 1, 1] });
  expect(
    unknownDebrisShapes({ ...project, debrisShapes: project.debrisShapes.clear() }),
  ).toHaveLength(1);
  expect(unknownDebrisShapes(edited(project, (draft) => deleteDebrisShape(draft, 'Rock')))).toEqual(
    [],
  );
});

it.each(['level.glb', 'level.gltf'])(
  '%s has the textured meshes where the parts are, and plain hulls without the model',
  async (name) => {
    const nodes = [{ ...WALL, translation: [4, 0, 0] as const, rotation: fromEuler([0, 30, 0]) }];
    const project = edited((await imported(nodes, 'building')).project, (draft) =>
      moveParts(draft, ['wall'], [0, 0, 7]),
    );
    async function wallIn(models?: Parameters<typeof exportGltf>[2]) {
      const file = await exportGltf(project, name, models);
      const bytes = typeof file === 'string' ? new TextEncoder().encode(file) : file;
      expect((await validateBytes(bytes)).issues.numErrors).toBe(0);
      const contents = await readModel(`/${name}`, reading({ [`/${name}`]: bytes }));
      return {
        ...modulesIn(contents).placements[0],
        pivot: contents.shown[0].transform.origin,
        textures: contents.document.getRoot().listTextures().length,
      };
    }
    const placed = {
      position: [4, 1.5, 7].map((at) => expect.closeTo(at, 4)),
      size: [3, 3, 0.2].map((at) => expect.closeTo(at, 4)),
    };
    expect(await wallIn(new Map([['model', await contentsOf(...nodes)]]))).toMatchObject({
      ...placed,
      pivot: [4, 0, 7].map((at) => expect.closeTo(at, 4)),
      textures: 1,
    });
    expect(await wallIn()).toMatchObject({ ...placed, textures: 0 });
  },
);
