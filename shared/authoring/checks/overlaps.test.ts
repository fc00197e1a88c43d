import { expect, it } from 'vitest';
import { Draft } from '../../project/edit';
import type { Project } from '../../project/project';
import { buildingOf } from '../../testing/projects';
import { findProblems } from './findProblems';

const box = (id: string, position: number[], size: number[], more: object = {}) => ({
  id,
  position,
  size,
  ...more,
});
const link = (a: string, b: string, type: string) => ({ a, b, type });

/** The label of the overlap's fix, and the warnings that are left after it. */
function fixed(project: Project): [string | undefined, string[]] {
  const fix = findProblems(project).find(({ code }) => code === 'overlap')!.fix;
  const draft = new Draft(project);
  fix?.apply(draft);
  return [fix?.label, findProblems(draft.project).map(({ code }) => code)];
}

/** A wall that reaches the ceiling, through the beam that is under that. */
function room(ceilingLinks: object[]): Project {
  return buildingOf({
    totalHealth: 5,
    parts: [
      box('post', [0, 1.5, 1], [0.2, 3, 0.2], { grounded: true }),
      box('beam', [0, 3.1, 0.5], [0.2, 0.2, 2]),
      box('ceiling', [0, 3.225, 0.5], [1, 0.05, 2], { mass: 5 }),
      box('wall', [0, 1.6, 0], [2, 3.2, 0.05], { grounded: true }),
    ],
    links: [
      link('post', 'beam', 'STRUCTURAL'),
      link('wall', 'ceiling', 'SURFACE'),
      ...ceilingLinks,
    ],
  });
}

it('trims a wall, which lets go of the ceiling that it no longer reaches', () => {
  expect(fixed(room([link('beam', 'ceiling', 'SURFACE')]))).toEqual(['Trim wall', []]);
});

it('does not trim a wall that alone holds the ceiling', () => {
  const project = room([]);
  const [label, left] = fixed(project);
  expect(label).not.toBe('Trim wall');
  expect(findProblems(project).map(({ code }) => code)).toEqual(expect.arrayContaining(left));
});

it('does not move a part out of one neighbour and into another', () => {
  const drum = (id: string, x: number, height: number) =>
    box(id, [x, height / 2, 0], [1, height, 1], { shape: 'cylinder' });
  const pair = [drum('big', 0, 2), drum('small', 0.8, 1)];
  expect(fixed(buildingOf({ parts: pair }))).toEqual(['Move small clear', []]);
  const hemmedIn = buildingOf({ parts: [...pair, drum('third', 1.82, 2)] });
  expect(fixed(hemmedIn)).toEqual(['Move big clear', []]);
});

it('does not move a part to where its link cannot carry it', () => {
  const tankOf = (mass: number) =>
    buildingOf({
      totalHealth: 5,
      parts: [
        box('post', [0, 1.5, 0], [0.2, 3, 0.2], { grounded: true }),
        box('tank', [0.2, 3.1, 0], [1, 0.2, 1], { shape: 'cylinder', mass }),
        box('silo', [-1.15, 2, 0], [2, 4, 2], { shape: 'cylinder' }),
      ],
      links: [link('post', 'tank', 'STRUCTURAL')],
    });
  expect(fixed(tankOf(100))).toEqual(['Move tank clear', []]);
  expect(fixed(tankOf(800))).toEqual(['Move silo clear', []]);
});
