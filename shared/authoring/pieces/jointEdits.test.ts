import { beforeAll, expect, it } from 'vitest';
import type { Vec3 } from '../../geometry/vec3';
import { describeEvent } from '../../playtest/wording';
import { Draft } from '../../project/edit';
import { loadPhysics } from '../../simulation';
import { box, post, reportAfter } from '../../simulation/testing/runs';
import { buildingOf } from '../../testing/projects';
import { addJoint, likelyAxis } from './jointEdits';

beforeAll(loadPhysics);

const FACE: Vec3 = [0, 0, 1];
const project = buildingOf({
  parts: [
    post('post', -0.65, 0, { name: 'Post' }),
    box('board', [0, 1.5, 0], [1, 2, 0.05], { name: 'Board' }),
  ],
});
const board = project.parts.get('board')!;

it.each<[string, Vec3, Vec3]>([
  ['at its side lies along that side', [-0.45, 1.5, 0.025], [0, 1, 0]],
  ['at its top lies along the top', [0, 2.45, 0.025], [1, 0, 0]],
  ['in its middle is an axle', [0, 1.5, 0.025], FACE],
])('a hinge on a board %s', (_, point, axis) => {
  expect(likelyAxis('revolute', board, point, FACE).map(Math.abs)).toEqual(axis);
});

it.each<[string, Vec3, Vec3, Vec3]>([
  ['a post beside it', [-0.65, 1.5, 0], [0.2, 3, 0.2], [0, 1, 0]],
  ['a post behind its side', [-0.45, 1.5, -0.125], [0.2, 3, 0.2], [0, 1, 0]],
  ['a lintel above it', [0, 2.6, 0], [2, 0.2, 0.2], [1, 0, 0]],
])('a hinge near a corner follows %s', (_, position, size, axis) => {
  const holder = { ...board, position, size };
  const corners: Vec3[] = [
    [-0.4, 2.45, 0.025],
    [-0.48, 2.3, 0.025],
  ];
  for (const point of corners)
    expect(likelyAxis('revolute', board, point, FACE, holder).map(Math.abs)).toEqual(axis);
});

it('a new hinge outlasts a bullet at the far corner, which breaks one of the plain strengths', () => {
  const draft = new Draft(project);
  const anchor: Vec3 = [-0.5, 1.5, 0];
  const plan = {
    type: 'revolute',
    a: 'board',
    b: 'post',
    anchor,
    anchorB: anchor,
    axis: [0, 1, 0],
  } as const;
  const id = addJoint(draft, plan, () => 'x7k2');
  const shot = { at: 0.2, type: 'shot', origin: [0.45, 2.45, 5], direction: [0, 0, -1] };
  const breaks = () =>
    reportAfter(draft.project, [shot], 60).events.filter(({ type }) => type === 'joint_broken');
  expect(breaks()).toEqual([]);
  draft.update('joints', id, { torqueThreshold: 50 });
  const line = describeEvent(draft.project, breaks()[0]);
  expect(line).toMatch(/hinge.*Board/i);
  expect(line).not.toContain(id);
});
