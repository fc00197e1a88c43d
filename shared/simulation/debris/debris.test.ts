import { beforeAll, expect, it } from 'vitest';
import { PRESETS } from '../../project/presets';
import type { Project } from '../../project/project';
import { buildingOf, projectOf } from '../../testing/projects';
import { FRAGMENT_FIELD, FRAGMENT_STRIDE } from '../run/frame';
import { loadPhysics } from '../physics/rapier/bodies/loadPhysics';
import { advance, box, destroy, link, post, reportAfter, start } from '../testing/runs';
import { DUST_STRIDE } from '../effects/dust';
import { runScatterTrial, type Scatter } from '../run/scatterTrial';
import { fragmentValues, heightsOf } from './testing/fragmentValues';

beforeAll(loadPhysics);

const crateOf = (config: object, fields: object = {}) =>
  buildingOf(
    { parts: [box('a', [0, 1, 0], [0.5, 0.5, 0.5], { grounded: true })] },
    { debrisConfigs: { wood: { fragmentCountRange: [12, 12], ...config } }, ...fields },
  );

function scatterOf(material: string, seed = 1, changes: object = {}): Scatter {
  const config = { ...PRESETS.debrisConfigs.get(material)!, ...changes };
  const { density } = PRESETS.materials.get(material)!;
  return runScatterTrial({ config, density, ownShapes: [], seed });
}

/** The fragments' mean speed over the second tick, in m/s. */
function leavingSpeed({ frames: [first, second], count }: Scatter): number {
  let sum = 0;
  for (let at = FRAGMENT_FIELD.position; at < first.length; at += FRAGMENT_STRIDE) {
    sum += 60 * Math.hypot(...[0, 1, 2].map((axis) => second[at + axis] - first[at + axis]));
  }
  return sum / count;
}

it.each([1, 2, 3])('wood lands wider than stone, and glass leaves fastest (seed %d)', (seed) => {
  const [glass, wood, stone, metal] = ['glass', 'wood', 'stone', 'metal'].map((material) =>
    scatterOf(material, seed),
  );
  expect(wood.median).toBeGreaterThan(2 * stone.median);
  for (const other of [wood, stone, metal]) {
    expect(leavingSpeed(glass)).toBeGreaterThan(leavingSpeed(other));
  }
});

it('a weaker eject force scatters less', () => {
  expect(scatterOf('wood', 1, { ejectForce: 1 }).median).toBeLessThan(scatterOf('wood').median / 3);
});

it('splinters rise no higher than a storey, and never dip under the ground', () => {
  const heights = scatterOf('wood', 1, { fragmentCountRange: [40, 40] }).frames.flatMap(heightsOf);
  expect(Math.max(...heights)).toBeGreaterThan(2);
  expect(Math.max(...heights)).toBeLessThan(4.5);
  expect(Math.min(...heights)).toBeGreaterThan(-0.02);
});

it.each(['wood', 'stone', 'glass', 'metal'])('%s debris comes to rest on the ground', (id) => {
  const { frames } = scatterOf(id, 1, { fragmentCountRange: [20, 20], ejectForce: 2 });
  expect(frames.at(-1)).toEqual(frames.at(-2));
  expect(Math.max(...heightsOf(frames.at(-1)!))).toBeLessThan(0.45);
  expect(new Set(fragmentValues(frames[0], FRAGMENT_FIELD.shape)).size).toBeGreaterThanOrEqual(4);
});

it('fragments that start inside each other are not flung, in the air or on the ground', () => {
  for (let seed = 1; seed <= 8; seed++) {
    expect(scatterOf('stone', seed, { fragmentCountRange: [20, 20] }).farthest).toBeLessThan(3.5);
  }
});

it('fragments fade through their last two seconds and then go', () => {
  const simulation = start(crateOf({ lifetime: 3 }), [destroy('a')]);
  const opacityAfter = (ticks: number) =>
    advance(simulation, ticks).takeFrame().fragments[FRAGMENT_FIELD.opacity];
  expect([60, 60, 61].map(opacityAfter)).toEqual([1, 0.5, undefined]);
  expect(simulation.takeFrame().bodies).toBe(0);
});

it("a designer's own shape is used at its proportions, and an unknown one gives a chunk", () => {
  const points = [
    [-0.5, -0.5, -0.5],
    [0.5, -0.5, -0.5],
    [0, -0.5, 0.5],
    [0, 0.5, 0],
  ];
  const firstFragment = (project: Project) => {
    const simulation = advance(start(project, [destroy('a')]), 1);
    const { fragments } = simulation.takeFrame();
    const [length, height] = fragments.subarray(FRAGMENT_FIELD.size);
    return { shape: simulation.info.debrisShapes[fragments[0]], aspect: length / height };
  };
  const debrisShapes = [{ id: 'spike', points, size: [5, 1, 1] }];
  const own = firstFragment(crateOf({ shapes: ['spike'] }, { debrisShapes }));
  expect(own.shape).toBe('spike');
  expect(own.aspect).toBeCloseTo(5);
  expect(firstFragment(crateOf({ shapes: ['spike'] })).shape).toBe('chunk');
});

function debrisOnTable(actions: object[]): number[] {
  const parts = [
    box('leg', [0, 1, 0], [0.2, 2, 0.2], { grounded: true, material: 'metal' }),
    box('top', [0, 2.1, 0], [3, 0.2, 3], { health: 1e5, material: 'metal' }),
    box('a', [0.7, 2.6, 0], [0.3, 0.3, 0.3], { grounded: true }),
  ];
  const debrisConfigs = { wood: { ejectForce: 0 }, metal: { fragmentCountRange: [0, 0] } };
  const settings = { supportModel: 'links' };
  const project = buildingOf({ parts, links: [link('leg', 'top')] }, { debrisConfigs, settings });
  return heightsOf(advance(start(project, [destroy('a'), ...actions]), 330).takeFrame().fragments);
}

it('settled debris stays up only while what it lies on does', () => {
  expect(Math.min(...debrisOnTable([]))).toBeGreaterThan(2.2);
  expect(Math.max(...debrisOnTable([destroy('top', 3)]))).toBeLessThan(0.3);
  expect(Math.max(...debrisOnTable([destroy('leg', 3)]))).toBeLessThan(0.6);
});

it('a blast throws debris that had settled', () => {
  const charge = { at: 3, type: 'dynamite', position: [0, 0, 0] };
  const simulation = advance(start(crateOf({ ejectForce: 0 }), [destroy('a'), charge]), 180);
  const spread = () =>
    Math.max(...fragmentValues(simulation.takeFrame().fragments, FRAGMENT_FIELD.position));
  expect(spread()).toBeLessThan(1);
  advance(simulation, 40);
  expect(spread()).toBeGreaterThan(2);
});

it('a hard landing raises dust, which clears; being set down raises none', () => {
  const puffs = (height: number, ticks: number) => {
    const project = buildingOf({ parts: [box('a', [0, height, 0], [0.5, 0.5, 0.5])] });
    return advance(start(project), ticks).takeFrame().dust.length / DUST_STRIDE;
  };
  expect([puffs(4, 70), puffs(4, 240), puffs(0.3, 70)]).toEqual([1, 0, 0]);
});

it('the budget holds in every tick of twenty simultaneous collapses', () => {
  const ids = Array.from({ length: 20 }, (_, i) => `b${i}`);
  const buildings = ids.map((id, i) => ({
    id,
    totalHealth: 30,
    parts: [0, 1, 2].flatMap((storey) =>
      [0, 1].map((x) => post(`${id}-${storey}-${x}`, 12 * i + x, storey)),
    ),
    links: [0, 1].flatMap((storey) =>
      [0, 1].map((x) => link(`${id}-${storey}-${x}`, `${id}-${storey + 1}-${x}`)),
    ),
  }));
  const actions = ids.flatMap((id) => [destroy(`${id}-0-0`), destroy(`${id}-0-1`)]);
  const reportWith = (bodyBudget: number) =>
    advance(start(projectOf({ buildings, settings: { bodyBudget } }), actions), 120).report();
  const tight = reportWith(150);
  expect(Object.values(tight.buildings).every(({ collapsedAt }) => collapsedAt !== null)).toBe(
    true,
  );
  expect(tight.stats.peakBodies).toBeLessThanOrEqual(150);
  expect(tight.stats.fragments).toBeGreaterThan(40);
  expect(reportWith(600).stats.peakBodies).toBeGreaterThan(250);
});

it('the hash is the same with fragments or without, and another for another seed', () => {
  const hashWith = (bodyBudget: number, seed: number) =>
    reportAfter(crateOf({}, { settings: { bodyBudget } }), [destroy('a')], 30, seed).hash;
  expect(hashWith(0, 1)).toBe(hashWith(600, 1));
  expect(hashWith(600, 2)).not.toBe(hashWith(600, 1));
});

it('a burning part crumbles where it is, and a cold one is flung', () => {
  function reach(actions: object[]): number {
    const simulation = start(crateOf({}), [...actions, destroy('a', 1)]);
    const places = fragmentValues(
      advance(simulation, 180).takeFrame().fragments,
      FRAGMENT_FIELD.position,
    );
    expect(places).toHaveLength(12);
    return Math.max(...places.map(Math.abs));
  }
  expect(reach([{ type: 'ignite', position: [0, 1, 0], radius: 0.5 }])).toBeLessThan(2.5);
  expect(reach([])).toBeGreaterThan(3.5);
});

function heightsOverRoof(material: string, roofWidth: number, seed: number): number[] {
  const parts = [
    box('roof', [0, 3, 0], [roofWidth, 0.03, roofWidth], { grounded: true, material: 'metal' }),
    box('a', [0, 9, 0], [2, 0.3, 2], { grounded: true, material }),
  ];
  const debrisConfigs = { [material]: { fragmentCountRange: [40, 40] } };
  const simulation = start(buildingOf({ parts }, { debrisConfigs }), [destroy('a')], seed);
  return heightsOf(advance(simulation, 300).takeFrame().fragments);
}

it.each(['wood', 'stone', 'glass'])(
  '%s debris stays on a thin roof that it slaps down on',
  (id) => {
    const fallen = (roofWidth: number) =>
      [1, 2, 3].flatMap((seed) => heightsOverRoof(id, roofWidth, seed)).filter((y) => y < 2.5)
        .length;
    expect(fallen(80)).toBeLessThanOrEqual(1);
    expect(fallen(0.5)).toBeGreaterThan(100);
  },
);

it('a fragment in flight is shown moving evenly in every tick', () => {
  const heights = scatterOf('stone')
    .frames.slice(1, 13)
    .map((frame) => heightsOf(frame)[0]);
  const rises = heights.slice(1).map((height, i) => height - heights[i]);
  for (const rise of rises) expect(rise).not.toBe(0);
  rises.slice(1).forEach((rise, i) => expect(Math.abs(rise - rises[i])).toBeLessThan(0.01));
});

it('fragments that start in a wall leave it without a jump', () => {
  const parts = [
    box('a', [0, 1.5, 0], [0.2, 3, 0.2], { grounded: true }),
    box('wall', [0, 1.5, 0], [4, 3, 0.1], { grounded: true, material: 'metal' }),
  ];
  const debrisConfigs = { wood: { fragmentCountRange: [40, 40], ejectForce: 2 } };
  const simulation = start(buildingOf({ parts }, { debrisConfigs }), [destroy('a')]);
  const places = Array.from({ length: 20 }, () =>
    fragmentValues(advance(simulation, 1).takeFrame().fragments, FRAGMENT_FIELD.position + 2),
  );
  const steps = places.slice(1).flatMap((now, t) => now.map((z, i) => Math.abs(z - places[t][i])));
  // The lightest leaves at 4 m/s along an axis at most.
  expect(Math.max(...steps)).toBeLessThan(5 / 60);
  expect(Math.max(...steps)).toBeGreaterThan(1 / 60);
});
