import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arbitraryProject, plainProject } from '../testing/arbitraryProject';
import { buildingOf } from '../testing/projects';
import { applyChanges, Draft, invert } from './edit';
import { becomeProject, mergeProjects } from './merge';

const part = (id: string, fields = {}) => ({ id, position: [0, 0, 0], size: [1, 1, 1], ...fields });
const shed = (parts: object[], fields = {}) => buildingOf({ parts }, fields);

test('changes to different records and different fields are all kept', () => {
  const scenarios = (...ids: string[]) => ({ scenarios: ids.map((id) => ({ id })) });
  const { project, conflicts } = mergeProjects(
    shed([part('a'), part('gone')], scenarios('s')),
    shed([part('a', { health: 5 }), part('gone'), part('ours')], scenarios('s', 't')),
    shed([part('a', { mass: 9 }), part('theirs')], { name: 'Shed', ...scenarios('s', 'u') }),
  );
  const both = [part('a', { health: 5, mass: 9 }), part('ours'), part('theirs')];
  expect(conflicts).toEqual([]);
  expect(plainProject(project)).toEqual(
    plainProject(shed(both, { name: 'Shed', ...scenarios('s', 't', 'u') })),
  );
});

test('two changes to one value, or a change to something deleted, conflict and keep ours', () => {
  const ours = shed([part('a', { health: 5 }), part('b', { health: 5 })]);
  const { project, conflicts } = mergeProjects(
    shed([part('a'), part('b')]),
    ours,
    shed([part('a', { health: 6 })]),
  );
  expect(conflicts).toEqual([
    ['parts', 'a', 'health'],
    ['parts', 'b'],
  ]);
  expect(plainProject(project)).toEqual(plainProject(ours));
});

test('any project can become any other in one step that can be undone', () => {
  fc.assert(
    fc.property(arbitraryProject, arbitraryProject, (from, to) => {
      const draft = new Draft(from);
      becomeProject(draft, to);
      expect(plainProject(draft.project)).toEqual(plainProject(to));
      expect(plainProject(applyChanges(draft.project, invert(draft.changes)))).toEqual(
        plainProject(from),
      );
      expect(plainProject(mergeProjects(from, from, to).project)).toEqual(plainProject(to));
    }),
    { seed: 1, numRuns: 15 },
  );
});
