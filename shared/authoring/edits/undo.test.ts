import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fromEuler } from '../../geometry/quat';
import { applyChanges, Draft } from '../../project/edit';
import { writeProject } from '../../project/file/writeProject';
import { readProject } from '../../project/file/open/readProject';
import { changesToReach, EMPTY_HISTORY, recordEdit } from '../../project/history';
import { randomIds } from '../../project/ids';
import { RESOURCE_TABLES } from '../../project/presets';
import type { Project } from '../../project/project';
import { referenceErrors } from '../../project/references';
import { CONNECTION_TYPES } from '../../project/schema';
import { Random } from '../../simulation';
import { buildingOf } from '../../testing/projects';
import { KIT } from '../kit';
import { addBuilding, deleteBuilding } from './buildings';
import { duplicateParts } from './clip';
import { deleteLinks, linkRefusal, retypeLinks, setLink } from './links';
import { addPart, deleteParts, moveToBuilding, updateParts } from './parts';
import {
  assignResource,
  createResource,
  deleteRefusal,
  deleteResource,
  duplicateResource,
  renameRefusal,
  renameResource,
} from './resources';
import { moveParts, pushFaces, rotateParts } from './transform';
import { runUpkeep } from './upkeep';

const START = buildingOf(
  {
    parts: ['a', 'b', 'c', 'd'].map((id, i) => ({ id, position: [i, 1, 0], size: [1, 2, 0.2] })),
    links: [
      { a: 'a', b: 'b', type: 'STRUCTURAL' },
      { a: 'b', b: 'c', type: 'WEAK' },
    ],
  },
  {
    joints: [{ id: 'rope', type: 'distance', a: 'c', b: 'd', anchor: [2, 2, 0] }],
    scenarios: [
      {
        id: 's',
        actions: [{ type: 'damage', part: 'a', amount: 5 }],
        expect: [
          { building: 'b', collapsed: false },
          { parts: ['b', 'c'], moved: { y: [0, 0] } },
        ],
      },
    ],
  },
);

/** One of the editor's edits, on targets picked from the project as it now is. */
function randomEdit(draft: Draft, random: Random): void {
  const { project } = draft;
  const newId = randomIds(
    () => random.next(),
    (id) => project.parts.has(id),
  );
  const one = (table: { keys(): Iterable<string> }) => random.pick([...table.keys()].sort());
  const some = (table: { keys(): Iterable<string> }) =>
    [...table.keys()].sort().filter(() => random.next() < 0.4);
  const vector = () =>
    [random.between(-3, 3), random.between(-3, 3), random.between(-3, 3)] as const;
  const building = () => one(project.buildings) ?? addBuilding(draft, newId);
  const table = random.pick(RESOURCE_TABLES);
  const [a, b, resource, name] = [
    one(project.parts),
    one(project.parts),
    one(project[table]),
    random.pick(['pine', '__proto__', 'stone', 'ö']),
  ];
  random.pick<() => unknown>([
    () => addPart(draft, random.pick(KIT).part, { buildingId: building(), label: 'Part', newId }),
    () => deleteParts(draft, some(project.parts)),
    () => moveParts(draft, some(project.parts), vector()),
    () =>
      rotateParts(draft, some(project.parts), vector(), fromEuler([random.between(0, 360), 40, 0])),
    () => pushFaces(draft, some(project.parts), [0, 1, 0], random.between(-3, 3)),
    () =>
      updateParts(draft, some(project.parts), (part) => ({
        grounded: !part.grounded,
        material: one(project.materials),
      })),
    () => duplicateParts(draft, new Set(some(project.parts)), vector(), newId),
    () => moveToBuilding(draft, some(project.parts), building()),
    () => linkRefusal(project, a, b) ?? setLink(draft, a, b, random.pick(CONNECTION_TYPES)),
    () => retypeLinks(draft, some(project.links), random.pick(CONNECTION_TYPES)),
    () => deleteLinks(draft, some(project.links)),
    () => addBuilding(draft, newId),
    () => random.next() < 0.3 && deleteBuilding(draft, building()),
    () => draft.update('buildings', building(), { compromiseThreshold: random.next() }),
    () => draft.set('settings', { ...project.settings, wind: vector() }),
    () => createResource(draft, table),
    () => duplicateResource(draft, table, resource),
    () => renameRefusal(project, table, name) ?? renameResource(draft, table, resource, name),
    () => deleteRefusal(project, table, resource) ?? deleteResource(draft, table, resource),
    () => assignResource(draft, one(project.materials), 'burnable', one(project.burnables)),
  ])();
  runUpkeep(draft, project, [...draft.changes], newId);
}

function edited(seed: number, count: number) {
  const random = new Random(seed, 'edits');
  let history = EMPTY_HISTORY;
  const states: Project[] = [START];
  while (history.position < count) {
    const draft = new Draft(states.at(-1)!);
    randomEdit(draft, random);
    history = recordEdit(history, { label: 'Edit', changes: draft.changes });
    if (draft.changes.length > 0) states.push(draft.project);
  }
  return { history, states };
}

describe('any edits', () => {
  const runs = [fc.integer(), fc.integer({ min: 1, max: 30 })] as const;

  it('are taken back by as many undos, one at a time, and made again by redo', () => {
    fc.assert(
      fc.property(...runs, (seed, count) => {
        const { history, states } = edited(seed, count);
        let project = states[count];
        for (let position = count; position > 0; position--) {
          project = applyChanges(project, changesToReach({ ...history, position }, position - 1));
          expect(writeProject(project)).toBe(writeProject(states[position - 1]));
        }
        expect(project).toEqual(START);
        expect(applyChanges(project, changesToReach({ ...history, position: 0 }, count))).toEqual(
          states[count],
        );
        expect(states[1]).not.toEqual(START);
      }),
      { seed: 2, numRuns: 80 },
    );
  });

  it('leave a project without errors, which saves and reopens the same', () => {
    fc.assert(
      fc.property(...runs, (seed, count) => {
        const project = edited(seed, count).states[count];
        expect(referenceErrors(project)).toEqual([]);
        expect(writeProject(readProject(writeProject(project)).project!)).toBe(
          writeProject(project),
        );
      }),
      { seed: 3, numRuns: 150 },
    );
  });
});
