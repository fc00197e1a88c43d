import { describe, expect, it } from 'vitest';
import { boundsOf, solidOf, worldVertices } from '../../geometry/solid';
import { distance, type Vec3 } from '../../geometry/vec3';
import { Draft, type Operation } from '../../project/edit';
import { readProject } from '../../project/file/open/readProject';
import { writeProject } from '../../project/file/writeProject';
import { emptyProject, linkKey, type Project } from '../../project/project';
import { referenceErrors } from '../../project/references';
import { buildingOf } from '../../testing/projects';
import { KIT } from '../kit';
import { proposeLinks } from '../linking/proposeLinks';
import { addBuilding } from './buildings';
import { clipOf, duplicateParts, paste, pasteAsBuildings } from './clip';
import { deleteLinks, retypeLinks, setLink } from './links';
import { mountOn } from './mounting';
import { deleteParts } from './parts';
import { clipOfPrefab, savePrefab } from './prefabs';
import { deleteRefusal, renameResource } from './resources';
import { alignParts, mirrorParts, moveParts } from './transform';

const GATE = buildingOf(
  {
    totalHealth: 42,
    parts: [
      {
        id: 'west',
        position: [0, 1.5, 0],
        size: [0.2, 3, 0.2],
        grounded: true,
        material: 'oak',
        group: 'Legs',
      },
      { id: 'east', position: [2, 1.5, 0], size: [0.2, 3, 0.2], grounded: true, group: 'Legs' },
      { id: 'beam', position: [1, 3.1, 0], size: [2.2, 0.2, 0.2] },
    ],
    links: [
      { a: 'west', b: 'beam', type: 'STRUCTURAL' },
      { a: 'east', b: 'beam', type: 'STRUCTURAL' },
    ],
  },
  {
    materials: { oak: { density: 750, debris: 'chips' } },
    debrisConfigs: { chips: { ejectForce: 2 } },
  },
);

let count = 0;
const newId = (stem: string): string => `${stem}-${count++}`;

function after(project: Project, operation: Operation<unknown>): Project {
  const draft = new Draft(project);
  operation(draft);
  return draft.project;
}

describe('pasting', () => {
  it('into another project brings the links among the parts, and the resources that they need', () => {
    const clip = readProject(writeProject(clipOf(GATE, new Set(['west', 'beam'])))).project!;
    const other = after(emptyProject(), (draft) => {
      const buildingId = addBuilding(draft, newId);
      paste(draft, clip, { offset: [5, 0, 0], newId, buildingFor: () => buildingId });
    });
    expect([other.parts.size, other.links.size, other.parts.has('west')]).toEqual([2, 1, false]);
    expect(other.debrisConfigs.get('chips')?.ejectForce).toBe(2);
    expect(referenceErrors(other)).toEqual([]);
  });

  it('as a building keeps its values, and gives its groups new names', () => {
    const town = after(GATE, (draft) => pasteAsBuildings(draft, GATE, [9, 0, 0], newId));
    expect([...town.buildings.values()].map(({ totalHealth }) => totalHealth)).toEqual([42, 42]);
    expect(town.parts.count(({ group }) => group === 'Legs')).toBe(2);
    expect(town.parts.count(({ group }) => group === 'Legs 1')).toBe(2);
  });

  it('a prefab that was saved and reopened stands it on the given point, linked', () => {
    const saved = readProject(
      writeProject(
        after(GATE, (draft) => savePrefab(draft, new Set(['east', 'beam']), 'Gallows', newId)),
      ),
    ).project!;
    const placed = after(saved, (draft) =>
      paste(draft, clipOfPrefab(saved.prefabs.first()!), {
        offset: [10, 1, 0],
        newId,
        buildingFor: () => 'b',
      }),
    );
    expect(
      placed.parts
        .filter(({ position }) => position[0] > 5)
        .map(({ position }) => position)
        .valueSeq()
        .toArray()
        .sort(),
    ).toEqual([
      [10, 4.1, 0],
      [11, 2.5, 0],
    ]);
    expect(placed.links.size).toBe(3);
  });
});

it('a prefab follows its material to a new name, and keeps it from being deleted', () => {
  const saved = after(GATE, (draft) => {
    savePrefab(draft, new Set(['west']), 'Leg', newId);
    deleteParts(draft, ['west']);
    renameResource(draft, 'materials', 'oak', 'elm');
  });
  expect(saved.prefabs.first()?.parts).toMatchObject([{ material: 'elm' }]);
  expect(deleteRefusal(saved, 'materials', 'elm')).toMatch(/prefab Leg/);
  expect(deleteRefusal({ ...saved, prefabs: GATE.prefabs }, 'materials', 'elm')).toBeNull();
});

it('a grounded part that is put on another is linked to it, unless it still reaches the ground', () => {
  const mountedAt = (offset: Vec3) => {
    const draft = new Draft(GATE);
    const [id] = duplicateParts(draft, new Set(['east']), offset, newId);
    mountOn(draft, [id], GATE.parts.get('beam')!);
    return [draft.project.parts.get(id)!.grounded, draft.project.links.has(linkKey(id, 'beam'))];
  };
  expect(mountedAt([-1, 3.2, 0])).toEqual([false, true]);
  expect(mountedAt([-1, 0, 0])).toEqual([true, false]);
});

describe('mirroring', () => {
  const boulder = KIT.find(({ id }) => id === 'boulder')!.part;
  it.each([0, 2] as const)('on axis %i reflects every corner of any turned shape', (axis) => {
    for (const shaped of [
      { shape: 'wedge' },
      { shape: 'box' },
      { shape: 'convex', points: boulder.points },
    ]) {
      const project = buildingOf({
        parts: [
          { id: 'p', position: [1, 2, 3], size: [3, 1, 2], rotation: [20, 35, -10], ...shaped },
        ],
      });
      const mirrored = worldVertices(
        solidOf(after(project, (draft) => mirrorParts(draft, ['p'], axis, 5)).parts.get('p')!),
      );
      for (const corner of worldVertices(solidOf(project.parts.get('p')!))) {
        const expected = corner.with(axis, 10 - corner[axis]) as [number, number, number];
        expect(Math.min(...mirrored.map((vertex) => distance(vertex, expected)))).toBeLessThan(
          1e-4,
        );
      }
    }
  });
});

it('aligning moves parts along one axis only', () => {
  const ids = ['west', 'beam', 'east'];
  const aligned = after(GATE, (draft) => alignParts(draft, ids, 1, 'highest'));
  expect(ids.map((id) => boundsOf(aligned.parts.get(id)!).max[1].toFixed(5))).toEqual(
    Array(3).fill('3.20000'),
  );
  expect(ids.map((id) => aligned.parts.get(id)!.position[0])).toEqual([0, 1, 2]);
  const spaced = after(GATE, (draft) => {
    moveParts(draft, ['east'], [4, 0, 0]);
    alignParts(draft, ids, 0, 'even spacing');
  });
  expect(ids.map((id) => spaced.parts.get(id)!.position[0])).toEqual([0, 3, 6]);
});

describe('auto-link', () => {
  const [westKey, eastKey] = [linkKey('west', 'beam'), linkKey('east', 'beam')];

  it('keeps links that the designer changed or deleted, also after a save', () => {
    const edited = after(GATE, (draft) => {
      retypeLinks(draft, [westKey], 'WEAK');
      deleteLinks(draft, [eastKey]);
    });
    expect(proposeLinks(readProject(writeProject(edited)).project!)).toEqual([]);
    expect(proposeLinks(after(GATE, (draft) => draft.remove('links', eastKey)))).toHaveLength(1);
  });

  it('forgets a deleted link once it is drawn again, or its part is gone', () => {
    const deleted = after(GATE, (draft) => deleteLinks(draft, [eastKey]));
    const pairs = (project: Project) => project.buildings.get('b')!.keptApart.length;
    expect(
      [
        deleted,
        after(deleted, (draft) => setLink(draft, 'beam', 'east', 'SURFACE')),
        after(deleted, (draft) => deleteParts(draft, ['east'])),
      ].map(pairs),
    ).toEqual([1, 0, 0]);
  });
});
