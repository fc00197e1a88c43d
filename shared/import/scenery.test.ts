import { beforeAll, describe, expect, it } from 'vitest';
import { findProblems } from '../authoring/checks/findProblems';
import { generateBridge } from '../authoring/generators/generateBridge';
import { generateHouse } from '../authoring/generators/generateHouse';
import { generateTower } from '../authoring/generators/generateTower';
import { exportMission } from '../export/exportMission';
import { boundsOf } from '../geometry/solid';
import { Draft } from '../project/edit';
import { readProject } from '../project/file/open/readProject';
import { writeProject } from '../project/file/writeProject';
import type { Project } from '../project/project';
import { terrainOf } from '../project/terrain';
import { loadPhysics } from '../simulation';
import { fragile, roofTravel, sticksAlong } from '../simulation/testing/houses';
import { box, reportAfter } from '../simulation/testing/runs';
import { buildingOf, projectOf } from '../testing/projects';
import { boxCorners, cabin, imported, land } from './testing/gltfFiles';

beforeAll(loadPhysics);

const NO_GROUND = { settings: { ground: false } };
const GULCH = [
  { name: 'gulch', corners: land(60, 30, (x) => Math.min(0, Math.max(-8, 2 * (Math.abs(x) - 8)))) },
];
const SLOPE = [{ name: 'slope', corners: land(60, 30, (x) => -20 + x / 6) }];
const ROCK = [{ name: 'rock', corners: boxCorners([-3, 0, -0.05], [3, 4, 0.05]) }];

async function on(nodes: typeof GULCH, project: Project): Promise<Project> {
  return (await imported(nodes, 'scenery', project, { path: 'land.glb' })).project;
}

describe('a crate dropped over a gulch', () => {
  const crates = {
    parts: [0, 20].map((x) => box(`at${x}`, [x, 1, 0], [0.5, 0.5, 0.5], { health: 1e6 })),
  };
  const heights = (project: Project) =>
    Object.values(reportAfter(project, [], 240).parts).map(({ position }) => position[1]);

  it('lands on its floor, on the flat ground if that is on, and falls on with neither', async () => {
    expect(heights(await on(GULCH, buildingOf(crates, NO_GROUND)))).toEqual(
      [-7.75, 0.25].map((y) => expect.closeTo(y, 1)),
    );
    expect(heights(await on(GULCH, buildingOf(crates)))).toEqual(
      [0.25, 0.25].map((y) => expect.closeTo(y, 1)),
    );
    expect(Math.max(...heights(buildingOf(crates, NO_GROUND)))).toBeLessThan(-70);
  });

  it('does the same in the mission, which carries the triangles that the project leaves out', async () => {
    const project = await on(GULCH, buildingOf(crates, NO_GROUND));
    const { text } = exportMission(project) as { text: string };
    const mission = readProject(text);
    expect(mission.problems).toEqual([]);
    expect(reportAfter(mission.project!, [], 120).hash).toBe(reportAfter(project, [], 120).hash);
    expect(writeProject(project).length).toBeLessThan(1000);
  });
});

describe('a rock', () => {
  const bothWays = async <Result>(part: object, outcome: (project: Project) => Result) => {
    const project = buildingOf({ parts: [part] });
    return [outcome(await on(ROCK, project)), outcome(project)];
  };
  const target = box('target', [0, 1, -0.55], [0.4, 0.4, 0.1], { grounded: true, health: 1000 });

  it.each([
    ['stops a shot', { type: 'shot', origin: [0, 1, 5], direction: [0, 0, -1] }, [1000, 990]],
    ['gives cover', { type: 'dynamite', position: [0, 1, 1] }, [970, 880]],
  ])('%s', async (_, action, healths) => {
    expect(
      await bothWays(target, (project) => reportAfter(project, [action]).parts.target.health),
    ).toEqual(healths.map((health) => expect.closeTo(health)));
  });

  it('stops fire', async () => {
    const sheet = box('sheet', [0, 1.3, -0.2], [0.8, 1.6, 0.01], {
      material: 'paper',
      grounded: true,
    });
    const actions = [
      { type: 'ignite', position: [0, 0.6, 0.4], temperature: 1200, duration: 4 },
      { type: 'wind', velocity: [0, 0, -2] },
    ];
    expect(
      await bothWays(
        sheet,
        (project) => reportAfter(project, actions, 240).parts.sheet.ignitedAt !== null,
      ),
    ).toEqual([false, true]);
  });
});

it('oil lies and burns on the floor of a gulch, below where the ground would be', async () => {
  const sheet = box('sheet', [0, -7.6, 2], [0.6, 0.8, 0.01], { material: 'paper', grounded: true });
  const project = await on(GULCH, buildingOf({ parts: [sheet] }, NO_GROUND));
  const match = { at: 0.2, type: 'ignite', position: [0, -7.9, 0] };
  const oil = {
    type: 'oil',
    path: [
      [0, -7, 0],
      [0, -7, 1.9],
    ],
  };
  expect(
    [[oil, match], [match]].map(
      (actions) => reportAfter(project, actions, 600).parts.sheet.ignitedAt !== null,
    ),
  ).toEqual([true, false]);
});

it('an imported building is anchored where it stands on scenery, and not over the void', async () => {
  const ledge = [{ name: 'ledge', corners: boxCorners([-5, -1, -5], [-1, 0, 5]) }];
  const { project } = await imported(cabin(), 'building', await on(ledge, projectOf(NO_GROUND)));
  expect(['Post_-2_2', 'Post_2_2'].map((id) => project.parts.get(id)!.grounded)).toEqual([
    true,
    false,
  ]);
});

describe('when the terrain changes', () => {
  const level = (height: number) => [{ name: 'land', corners: land(20, 2, () => height) }];
  const parts = [
    box('post', [0, 1, 0], [0.2, 2, 0.2], { kind: 'post', grounded: true }),
    box('hook', [5, 9, 0], [0.5, 0.5, 0.5], { grounded: true }),
  ];
  const problemsOf = (project: Project) =>
    findProblems(project).filter(({ code }) => /anchor|buried/.test(code));

  it.each([
    [0.1, [], []],
    [-1, ['The ground no longer reaches "post".'], ['anchor-in-air']],
    [1, ['The ground has risen by up to 1 m round "post".'], []],
    [3, ['The ground has risen by up to 3 m round "post".'], ['buried-part']],
  ])('by %d m, what no longer fits is listed', async (height, listed, codes) => {
    const before = await on(level(0), buildingOf({ parts }, NO_GROUND));
    const { project, notes } = await imported(level(height), 'scenery', before, {
      path: 'land.glb',
    });
    expect([notes, problemsOf(project).map(({ code }) => code)]).toEqual([listed, codes]);
  });

  it('a post in the air is lengthened, and one above flat ground is left alone', async () => {
    const draft = new Draft(await on(level(-1), buildingOf({ parts }, NO_GROUND)));
    problemsOf(draft.project)[0].fix!.apply(draft);
    const { min, max } = boundsOf(draft.project.parts.get('post')!);
    expect([min[1], max[1], problemsOf(draft.project)]).toEqual([-1, 2, []]);
    const aloft = buildingOf({ parts: [{ ...parts[0], position: [0, 5, 0] }] });
    expect([aloft, await on(level(-1), aloft)].flatMap(problemsOf)).toEqual([]);
  });
});

describe.each([
  ['house', generateHouse, SLOPE, {}],
  ['tower', generateTower, SLOPE, {}],
  ['bridge', generateBridge, GULCH, { width: 21 }],
] as const)('a generated %s', (noun, generate, nodes, options) => {
  async function built(): Promise<Project> {
    const draft = new Draft(await on(nodes, projectOf(NO_GROUND)));
    let count = 0;
    generate(draft, options, (stem) => `${stem}-${count++}`);
    return draft.project;
  }

  it('has posts of several lengths that each meet the slope, and stands', async () => {
    const project = await built();
    const posts = [
      ...project.parts.filter(({ kind, grounded }) => kind === 'post' && grounded).values(),
    ];
    expect(new Set(posts.map(({ size }) => size[1])).size).toBeGreaterThan(1);
    for (const post of posts) {
      const depth =
        terrainOf(project).heightAt(post.position[0], post.position[2])! - boundsOf(post).min[1];
      expect([depth > 0, depth < 0.35]).toEqual([true, true]);
    }
    expect(findProblems(project).map(({ message }) => message)).toEqual([]);
    expect(reportAfter(project, [], 30).events).toEqual([]);
  });

  if (noun !== 'house') return;
  it('comes down on the slope', async () => {
    const project = fragile(await built());
    const charges = sticksAlong(project, [-1, 0, 0]).map((charge) => ({
      ...charge,
      position: (charge as { position: number[] }).position.with(1, -20),
    }));
    const report = reportAfter(project, charges, 480);
    const [x, y] = roofTravel(project, report);
    expect([x < -1, y < -4]).toEqual([true, true]);
    const ends = Object.values(report.parts)
      .filter(({ state }) => state === 'loose')
      .map(({ position }) => position);
    expect(ends.filter(([east, up]) => up < -20 + east / 6 - 0.1)).toEqual([]);
  });
});

describe('a level site of many triangles', () => {
  const level = land(40, 80, () => 0);
  const slab = (x: number) => box('slab', [x, 1, 4], [1.2, 0.3, 1.2], { health: 1e6 });
  const restingHeight = async (corners: typeof level, x: number) => {
    const project = await on(
      [{ name: 'site', corners }],
      buildingOf({ parts: [slab(x)] }, NO_GROUND),
    );
    return reportAfter(project, [], 120).parts.slab.position[1];
  };

  it('holds a slab, and lets it through a well that is cut in it', async () => {
    const isInWell = ([x, , z]: readonly number[]) =>
      Math.abs(x - 3) < 1.1 && Math.abs(z - 4) < 1.1;
    const withWell = level.filter(
      (_, i) => !level.slice(i - (i % 3), i - (i % 3) + 3).some(isInWell),
    );
    expect(await restingHeight(level, 3)).toBeCloseTo(0.15, 1);
    expect(await restingHeight(withWell, 3)).toBeLessThan(-5);
    expect(await restingHeight(withWell, 7)).toBeCloseTo(0.15, 1);
  });
});

describe('a box on a smooth slope', () => {
  async function travel(divisions: number, gradient: number): Promise<readonly number[]> {
    const degrees = (Math.atan(gradient) * 180) / Math.PI;
    const lift = 0.16 * Math.hypot(1, gradient);
    const sled = box('sled', [0, lift, 0], [1, 0.3, 1], { rotation: [0, 0, -degrees] });
    const slope = [{ name: 'slope', corners: land(40, divisions, (x) => -gradient * x) }];
    return reportAfter(await on(slope, buildingOf({ parts: [sled] }, NO_GROUND)), [], 300).parts
      .sled.position;
  }

  it.each([1, 13, 80])('slides as friction allows, over a grid of %d a side', async (divisions) => {
    // ½at² for 5 s, at a gradient of 0.8 and a friction of 0.6, is 14.9 m on the level, less drag.
    const [x, , z] = await travel(divisions, 0.8);
    expect(Math.abs(x - 14.5)).toBeLessThan(0.6);
    expect(Math.abs(z)).toBeLessThan(0.2);
    expect((await travel(divisions, 0.4))[0]).toBeLessThan(0.05);
  });
});

it('boards that slap down on scenery stay on it, whichever way up it is', async () => {
  const boards = Array.from({ length: 25 }, (_, i) =>
    box(`b${i}`, [3 * (i % 5) - 6, 4 + i / 3, 3 * Math.floor(i / 5) - 6], [2, 0.03, 0.25], {
      rotation: [37 * i, 53 * i, 20 + 11 * i],
      health: 1e6,
    }),
  );
  const sheet = land(60, 60, () => 0);
  const fallen = async (corners: typeof sheet) => {
    const project = await on(
      [{ name: 'sheet', corners }],
      buildingOf({ parts: boards }, NO_GROUND),
    );
    return Object.values(reportAfter(project, [], 180).parts).filter((one) => one.position[1] < -1);
  };
  expect(await fallen(sheet)).toEqual([]);
  expect(await fallen(sheet.toReversed())).toEqual([]);
  expect((await fallen(land(1, 1, () => 0))).length).toBeGreaterThan(20);
});
