import { beforeAll, describe, expect, it } from 'vitest';
import { mirrorParts } from '../authoring/edits/transform';
import { contactBetween } from '../geometry/contact';
import { fromEuler, rotate } from '../geometry/quat';
import { contains, solidOf } from '../geometry/solid';
import type { Vec3 } from '../geometry/vec3';
import { massOf } from '../project/derived';
import { Draft } from '../project/edit';
import { readProject } from '../project/file/open/readProject';
import { writeProject } from '../project/file/writeProject';
import type { Project } from '../project/project';
import { loadPhysics } from '../simulation';
import { box, reportAfter } from '../simulation/testing/runs';
import { buildingOf } from '../testing/projects';
import { boxCorners, imported, wallWithWindow, type TestNode } from './testing/gltfFiles';

beforeAll(loadPhysics);

const PIERCED = { name: 'wall', corners: wallWithWindow(), material: 'Stone' };
const BLANK = { ...PIERCED, corners: boxCorners([-1.5, 0, -0.1], [1.5, 3, 0.1]) };

async function among(nodes: TestNode[], ...parts: object[]): Promise<Project> {
  return (await imported(nodes, 'building', buildingOf({ parts }))).project;
}

/** The result with a window in the wall, and with none. */
async function bothWays<Result>(
  parts: object[],
  outcome: (project: Project) => Result,
): Promise<Result[]> {
  return [outcome(await among([PIERCED], ...parts)), outcome(await among([BLANK], ...parts))];
}

describe('a window hole', () => {
  const target = box('target', [0, 1.5, -0.6], [0.4, 0.4, 0.1], { grounded: true, health: 1000 });

  it('lets a shot through', async () => {
    const shot = { type: 'shot', origin: [0, 1.5, 5], direction: [0, 0, -1] };
    expect(
      await bothWays([target], (project) => reportAfter(project, [shot]).parts.target.health),
    ).toEqual([990, 1000]);
  });

  it('gives no cover', async () => {
    const charge = { type: 'dynamite', position: [0, 1.5, 1.45] };
    const healths = await bothWays(
      [target],
      (project) => reportAfter(project, [charge]).parts.target.health,
    );
    expect(healths).toEqual([expect.closeTo(940), expect.closeTo(985)]);
  });

  it('lets a thrown thing through', async () => {
    const thrown = box('tin', [0, 1.7, 0.5], [0.1, 0.1, 0.1], {
      material: 'metal',
      mass: 0.2,
      health: 1e6,
    });
    const charge = { type: 'dynamite', position: [0, 1.7, 1.9] };
    const sides = await bothWays([thrown], (project) =>
      Math.sign(reportAfter(project, [charge], 60).parts.tin.position[2]),
    );
    expect(sides).toEqual([-1, 1]);
  });

  it('lets fire through', async () => {
    const sheet = box('sheet', [0, 1.8, -0.35], [0.8, 0.8, 0.01], {
      material: 'paper',
      grounded: true,
    });
    const torch = {
      type: 'ignite',
      position: [0, 1.4, 0.35],
      radius: 0.3,
      temperature: 1200,
      duration: 4,
    };
    const caught = await bothWays(
      [sheet],
      (project) =>
        reportAfter(project, [torch, { type: 'wind', velocity: [0, 0, -2] }], 240).parts.sheet
          .ignitedAt !== null,
    );
    expect(caught).toEqual([true, false]);
  });

  it('weighs nothing', async () => {
    expect(await bothWays([], (project) => massOf(project, project.parts.get('wall')!))).toEqual(
      [8, 9].map((area) => expect.closeTo(area * 0.2 * 2400, -1)),
    );
  });

  it('is kept in a wall that is one flat sheet', async () => {
    const corners = wallWithWindow().slice(24, 48);
    const { project, notes } = await imported([{ name: 'wall', corners }], 'building');
    const solid = solidOf(project.parts.get('wall')!);
    expect([0, 1].map((x) => contains(solid, [x, 1.5, 0.1]))).toEqual([false, true]);
    expect(notes).toEqual(['Given a thickness, as flat: "wall".']);
  });
});

describe('a table', () => {
  const legs = [-0.6, 0.5].flatMap((x) =>
    [-0.4, 0.3].flatMap((z) => boxCorners([x, 0, z], [x + 0.1, 0.7, z + 0.1])),
  );
  // Its legs share corners with its top, so it is one surface.
  const table = {
    name: 'table',
    corners: [...boxCorners([-0.6, 0.7, -0.4], [0.6, 0.75, 0.4]), ...legs],
  };
  const cups = [
    box('under', [0, 0.3, 0], [0.1, 0.1, 0.1]),
    box('over', [0, 1.2, 0], [0.1, 0.1, 0.1], { health: 1e6 }),
  ];

  it.each([true, false])(
    'has one cup under it and one on it, when anchored is %s',
    async (grounded) => {
      const draft = new Draft(await among([table], ...cups));
      draft.update('parts', 'table', { grounded });
      const { parts } = reportAfter(draft.project, [], 180);
      expect(['under', 'over', 'table'].map((id) => parts[id].position[1])).toEqual(
        [0.05, 0.8, 0.375].map((y) => expect.closeTo(y, 1)),
      );
    },
  );

  it('bears on the floor with its feet alone', async () => {
    const project = await among([table], box('floor', [0, -0.05, 0], [4, 0.1, 4]));
    const [a, b] = ['table', 'floor'].map((id) => solidOf(project.parts.get(id)!));
    expect(contactBetween(a, b, 0.01)?.area).toBeCloseTo(4 * 0.01, 3);
  });
});

it.each<Vec3>([
  [0, 0, 30],
  [20, 45, 10],
  [0, 0, 0],
])('a plank whose mesh is turned by %d, %d, %d is a box of its true thickness', async (...turn) => {
  const corners = boxCorners([0, 0, 0], [3, 0.3, 0.04]).map((corner) =>
    rotate(fromEuler(turn), corner),
  );
  const part = (await among([{ name: 'plank', corners }])).parts.get('plank')!;
  expect([part.size.toSorted(), part.hulls]).toEqual([
    [0.04, 0.3, 3].map((extent) => expect.closeTo(extent, 4)),
    undefined,
  ]);
});

it("the artist's collision replaces the fit, and is no part", async () => {
  const blocker = { name: 'wall-convcolonly', corners: BLANK.corners };
  for (const nodes of [
    [{ ...PIERCED, children: [blocker] }],
    [PIERCED, { ...blocker, name: 'wall-colonly.001' }],
    [{ ...PIERCED, name: 'wall-convcol' }],
  ]) {
    const { parts } = await among(nodes);
    expect([[...parts.keys()], contains(solidOf(parts.get('wall')!), [0, 1.5, 0])]).toEqual([
      ['wall'],
      true,
    ]);
  }
  const { parts } = await among([{ ...PIERCED, name: 'wall-col' }]);
  expect(contains(solidOf(parts.get('wall')!), [0, 1.5, 0])).toBe(false);
});

it.each([0, 2] as const)(
  'a mirrored part has mirrored hulls, also when it is saved (axis %d)',
  async (axis) => {
    const corners = [
      ...boxCorners([1, 0, 1], [2, 2, 2]),
      ...boxCorners([2.1, 0, 2.1], [4, 0.5, 3]),
    ];
    const draft = new Draft(await among([{ name: 'steps', corners }]));
    mirrorParts(draft, ['steps'], axis, 0);
    const text = writeProject(draft.project);
    const solid = solidOf(readProject(text).project!.parts.get('steps')!);
    const image = (point: Vec3) => point.with(axis, -point[axis]) as unknown as Vec3;
    expect(
      [
        [1.5, 1.5, 1.5],
        [3.5, 1.5, 2.5],
        [3.5, 0.2, 2.5],
      ].map((point) => contains(solid, image(point as unknown as Vec3))),
    ).toEqual([true, false, true]);
    expect(text.match(/"hulls"/g)).toHaveLength(1);
  },
);
