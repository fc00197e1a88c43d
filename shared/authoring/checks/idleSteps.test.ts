import { expect, it } from 'vitest';
import { Draft } from '../../project/edit';
import { box } from '../../simulation/testing/runs';
import { buildingOf } from '../../testing/projects';
import { idleSteps } from './idleSteps';

function withSteps(actions: object[], checks: object[] = []) {
  const parts = [
    box('door', [0, 1, 0], [1, 2, 0.1], { kind: 'door' }),
    box('beam', [0, 3, 0], [1, 1, 1]),
  ];
  return buildingOf({ parts }, { scenarios: [{ id: 's', duration: 1, actions, expect: checks }] });
}

const open = (part: string, at = 0) => ({ type: 'open', part, at });

it.each([
  [[], withSteps([open('door', 0.98)], [{ at: 1, fragments: [0, 0] }])],
  [['step-after-end'], withSteps([open('door', 1)])],
  [['step-after-end'], withSteps([], [{ at: 5, fragments: [0, 0] }])],
  [['cannot-open'], withSteps([open('beam')])],
])('finds %j', (codes, project) => {
  expect(idleSteps(project).map(({ code }) => code)).toEqual(codes);
});

it('lengthens a scenario until its last step is in it', () => {
  const draft = new Draft(withSteps([open('door', 4)]));
  idleSteps(draft.project)[0].fix!.apply(draft);
  expect(idleSteps(draft.project)).toEqual([]);
});
