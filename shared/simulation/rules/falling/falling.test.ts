import { beforeAll, expect, it } from 'vitest';
import { buildingOf } from '../../../testing/projects';
import { loadPhysics } from '../../physics/rapier/bodies/loadPhysics';
import { advance, box, destroy, link, post, reportAfter, start } from '../../testing/runs';

beforeAll(loadPhysics);

const slab = (fields: object = {}) =>
  box('slab', [0, 0.5, 0], [4, 1, 4], { grounded: true, ...fields });
const crate = (y: number, fields: object = {}) => box('crate', [0, y, 0], [0.5, 0.5, 0.5], fields);

it('a hard landing hurts both sides, unless impact damage is off', () => {
  const parts = [slab(), crate(6)];
  const landed = reportAfter(buildingOf({ parts }), [], 120).parts;
  expect(landed.crate.health).toBeLessThan(95);
  expect(landed.slab.health).toBeCloseTo(landed.crate.health);
  const harmless = buildingOf({ parts }, { settings: { impactDamageScale: 0 } });
  expect(reportAfter(harmless, [], 120).parts.crate.health).toBe(100);
});

it('resting weight does no harm, and wakes when what it lies on goes', () => {
  const project = buildingOf(
    { parts: [slab(), crate(1.25, { mass: 5000 })] },
    { materials: { wood: { debris: null } } },
  );
  const simulation = advance(start(project, [destroy('slab', 5)]), 300);
  expect(simulation.report().parts.slab.health).toBe(100);
  expect(simulation.report().parts.crate.position[1]).toBeCloseTo(1.25, 1);
  expect(advance(simulation, 40).report().parts.crate.position[1]).toBeLessThan(0.5);
});

it('linked parts fall as one body until they land', () => {
  const project = buildingOf({
    parts: [post('a', 0, 2), post('b', 0.2, 2)],
    links: [link('a', 'b')],
  });
  const simulation = start(project);
  expect(advance(simulation, 30).takeFrame().bodies).toBe(1);
  expect(advance(simulation, 60).takeFrame().bodies).toBe(2);
});

it.each([1.8, 2])(
  'a released wall %d m wide between posts 1.8 m apart topples and is not flung',
  (width) => {
    const parts = [
      post('l', -1),
      post('r', 1),
      post('far', 9),
      box('wall', [0, 1.4, 0], [width, 2.8, 0.05]),
    ];
    const project = buildingOf(
      { parts, links: [link('far', 'wall', 'SURFACE')] },
      { materials: { wood: { debris: null } } },
    );
    const [x, y, z] = reportAfter(project, [destroy('far')], 300).parts.wall.position;
    expect(y).toBeLessThan(0.1);
    expect(Math.hypot(x, z)).toBeLessThan(2.5);
  },
);

it('debris caught under a heavy slab comes to rest', () => {
  const lid = box('lid', [0, 1.2, 0], [6, 0.2, 6], { health: 1e6 });
  const project = buildingOf(
    { parts: [crate(0.25), lid] },
    { debrisConfigs: { wood: { fragmentCountRange: [20, 20], ejectForce: 1 } } },
  );
  const simulation = advance(start(project, [destroy('crate')]), 600);
  const { fragments } = simulation.takeFrame();
  expect(advance(simulation, 1).takeFrame().fragments).toEqual(fragments);
});

it.each(['box', 'cylinder', 'wedge'])(
  'a %s left half buried rises gently and lies still',
  (shape) => {
    const simulation = advance(start(buildingOf({ parts: [crate(0, { shape })] })), 1);
    for (let tick = 0; tick < 240; tick++) {
      expect(advance(simulation, 1).report().parts.crate.position[1]).toBeLessThan(0.3);
    }
    expect(simulation.report().parts.crate.position[1]).toBeCloseTo(0.25, 1);
    simulation.takeFrame();
    expect(advance(simulation, 1).takeFrame().parts).toHaveLength(0);
  },
);

it.each([
  ['rests on', 0.03, 0.8],
  ['tips off', 0.3, 0.6],
])('a block of 8 tonnes %s a stack of light chocks, and flings none', (_, offset, height) => {
  const chocks = [0, 1, 2].map((i) =>
    box(`chock${i}`, [0, 0.05 + 0.1 * i, 0], [0.2, 0.1, 0.2], { health: 1e6 }),
  );
  const block = box('block', [offset, 0.8, 0], [1, 1, 1], { mass: 8000, health: 1e6 });
  const { parts } = reportAfter(buildingOf({ parts: [...chocks, block] }), [], 600);
  expect(Math.abs(parts.block.position[1] - height)).toBeLessThan(0.12);
  for (const { id } of chocks) expect(Math.hypot(...parts[id].position)).toBeLessThan(5);
});

it('a crate built partly inside a wall comes out of it, and one beside it stays put', () => {
  const wall = box('wall', [0, 1.5, 0], [0.3, 3, 4], { grounded: true });
  const placeOf = (x: number) =>
    reportAfter(buildingOf({ parts: [wall, box('crate', [x, 0.5, 0], [1, 1, 1])] }), [], 240).parts
      .crate.position[0];
  expect([placeOf(0.4), placeOf(0.8)]).toEqual([expect.closeTo(0.65, 1), expect.closeTo(0.8, 2)]);
});

it('a heavy weight smashes through a floor at speed, and stops on one that holds', () => {
  const heightAfter = (health: number) => {
    const floor = box('floor', [0, 6, 0], [3, 0.1, 3], { grounded: true, health });
    const parts = [floor, crate(11.2, { mass: 2000, health: 1e5 })];
    const project = buildingOf({ parts }, { settings: { bodyBudget: 0 } });
    return reportAfter(project, [], 80).parts.crate.position[1];
  };
  expect(heightAfter(100)).toBeLessThan(4);
  expect(heightAfter(1e5)).toBeCloseTo(6.3, 1);
});

it('a heavy thing that its first impact breaks still goes through the floors below', () => {
  const floorsLostTo = (mass: number) => {
    const floors = [6, 4, 2].map((y) =>
      box(`floor-${y}`, [0, y, 0], [3, 0.1, 3], { grounded: true }),
    );
    const { parts } = reportAfter(
      buildingOf({ parts: [...floors, crate(11, { mass, health: 20 })] }),
      [],
      180,
    );
    expect(parts.crate.state).toBe('destroyed');
    return floors.filter(({ id }) => parts[id].state === 'destroyed').length;
  };
  expect([floorsLostTo(2000), floorsLostTo(100)]).toEqual([3, 0]);
});

it('an impact reaches a floor through a board that lies on it', () => {
  const floorAfter = (mass: number) => {
    const parts = [
      box('floor', [0, 3, 0], [3, 0.1, 3], { grounded: true }),
      box('board', [0, 3.1, 0], [1, 0.1, 1], { health: 1e6 }),
      crate(6, { mass, health: 1e6 }),
    ];
    return reportAfter(buildingOf({ parts }), [], 90).parts.floor.state;
  };
  expect([floorAfter(2000), floorAfter(150)]).toEqual(['destroyed', 'standing']);
});

it.each([20, 2400, 30_000])(
  '%d kg rests on four small chocks without sinking over them',
  (mass) => {
    const chocks = [-0.4, 0.4].flatMap((x) =>
      [-0.4, 0.4].map((z) => box(`chock${x}${z}`, [x, 0.05, z], [0.1, 0.1, 0.1])),
    );
    const parts = [...chocks, box('block', [0, 0.6, 0], [1, 1, 1], { mass })];
    expect(reportAfter(buildingOf({ parts }), [], 600).parts.block.position[1]).toBeGreaterThan(
      0.58,
    );
  },
);

it.each(['cylinder', 'wedge'])(
  'a %s deals a blow of the same order as a box of its mass',
  (shape) => {
    const damageBy = (fields: object) => {
      const parts = [slab({ health: 1000 }), crate(6, { mass: 100, ...fields })];
      return 1000 - reportAfter(buildingOf({ parts }), [], 90).parts.slab.health;
    };
    expect(Math.abs(damageBy({ shape }) / damageBy({}) - 1)).toBeLessThan(0.5);
  },
);

it('a tipping section leans as one, and breaks up when it lands', () => {
  const parts = [0, 1, 2, 3].map((i) =>
    box(`p${i}`, [0.26 * (i + 0.5), 0.15 + 0.966 * (i + 0.5), 0], [0.6, 1, 0.6], {
      rotation: [0, 0, -15],
    }),
  );
  const links = [link('p0', 'p1'), link('p1', 'p2'), link('p2', 'p3')];
  const simulation = start(buildingOf({ parts, links }));
  while (simulation.report().parts.p3.position[1] > 1 && simulation.tick < 300) {
    expect(advance(simulation, 1).takeFrame().bodies).toBe(1);
  }
  expect(advance(simulation, 30).takeFrame().bodies).toBeGreaterThan(2);
});
