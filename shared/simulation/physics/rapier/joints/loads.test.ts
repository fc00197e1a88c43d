import { beforeAll, describe, expect, it } from 'vitest';
import { GRAVITY } from '../../../state/clock';
import { loadPhysics } from '../bodies/loadPhysics';
import { chain, LINK_MASS, PITCH } from '../../../testing/chains';
import { advance, box, destroy, start } from '../../../testing/runs';
import { loadsIn, rig, rope, UNBREAKABLE, weight } from '../../../testing/rigs';

beforeAll(loadPhysics);

function expectNear(measured: number, textbook: number, share = 0.03): void {
  expect(Math.abs(measured / textbook - 1), `${measured} for ${textbook}`).toBeLessThan(share);
}

describe('a joint’s measured load', () => {
  it.each([0.1, 12, 900])('is the weight of %d kg on a rope, from the first tick on', (mass) => {
    const run = start(rig([weight('w', [0, 3, 0], mass)], [rope('r', 'w', [0, 4, 0])]));
    for (const ticks of [1, 5, 300]) {
      expectNear(loadsIn(advance(run, ticks))[0].force, mass * GRAVITY);
    }
  });

  it.each(['distance', 'revolute'])('is all that hangs below each link of a %s chain', (type) => {
    const masses = [1, 2, 1, 3, 1, 20];
    const parts = masses.map((mass, i) => weight(`w${i}`, [0, 6 - i / 2, 0], mass));
    const joints = masses.map((_, i) => ({
      ...rope(`j${i}`, `w${i}`, [0, 6.4 - i / 2, 0], { type, axis: [0, 0, 1] }),
      anchor: [0, 6.1 - i / 2, 0],
      b: i > 0 ? `w${i - 1}` : undefined,
    }));
    loadsIn(advance(start(rig(parts, joints)), 50)).forEach(({ force }, i) => {
      expectNear(force, masses.slice(i).reduce((a, b) => a + b) * GRAVITY);
    });
  });

  it.each(['distance', 'revolute'])(
    'neither snaps nor stretches a light %s chain that can hold it',
    (type) => {
      const hang = (load: number) => {
        const masses = [0.05, 0.05, 0.05, 0.05, 0.05, 0.05, load];
        const parts = masses.map((mass, i) => weight(`w${i}`, [0, 6 - i / 2, 0], mass));
        const joints = masses.map((_, i) => ({
          ...rope(`j${i}`, `w${i}`, [0, 6.4 - i / 2, 0], {
            type,
            axis: [0, 0, 1],
            forceThreshold: 200,
          }),
          anchor: [0, 6.1 - i / 2, 0],
          b: i > 0 ? `w${i - 1}` : undefined,
        }));
        return advance(start(rig(parts, joints)), 50);
      };
      const held = hang(15);
      expect(held.report().events).toEqual([]);
      expect(held.report().parts.w6.position[1]).toBeCloseTo(3, 2);
      expectNear(loadsIn(held)[0].force, 15.3 * GRAVITY, 0.05);
      expect(hang(25).report().joints.j0.brokenAt).not.toBeNull();
    },
  );

  it.each(['distance', 'revolute'])('is three weights at the bottom of a %s swing', (type) => {
    const pivot = [0, 5, 0];
    const joint = type === 'revolute' ? { type, anchor: pivot, axis: [0, 0, 1] } : {};
    const run = start(rig([weight('w', [2, 5, 0], 10)], [rope('r', 'w', pivot, joint)]));
    const early = loadsIn(advance(run, 3))[0].force;
    while (run.report().parts.w.position[0] > 0) run.step();
    expectNear(loadsIn(run)[0].force, 3 * 10 * GRAVITY, 0.05);
    expect(early).toBeLessThan(5);
  });

  it.each(['distance', 'revolute'] as const)(
    'is a lamp’s weight in every joint of a %s chain of 60 links, which falls once it is cut',
    (type) => {
      const { parts, joints } = chain({ links: 60, from: [0, 20, 0], lamp: 20, type });
      const run = advance(start(rig(parts, joints), [destroy('link-030', 1)]), 55);
      const lampHeight = (): number => run.report().parts.lamp.position[1];
      expect(lampHeight()).toBeCloseTo(20 - 61.2 * PITCH, 1);
      loadsIn(run).forEach(({ force }, i) =>
        expectNear(force, (20 + (60 - i) * LINK_MASS) * GRAVITY),
      );
      advance(run, 65);
      expect(lampHeight()).toBeLessThan(10);
    },
  );

  it.each(['distance', 'revolute'] as const)(
    'is the taut line’s tension in a %s chain slung with a load in its middle',
    (type) => {
      const [halfSpan, sag, mass] = [2, 0.2, 20];
      const tension = (mass * GRAVITY * Math.hypot(halfSpan, sag)) / (2 * sag);
      const at = (i: number) => [(i * halfSpan) / 10, 5 + (sag * Math.abs(i)) / 10, 0];
      const steps = Array.from({ length: 21 }, (_, i) => i - 10);
      const ids = steps.map((i) => (Math.abs(i) < 10 ? `w${i}` : undefined));
      const parts = steps
        .slice(1, -1)
        .map((i) => box(`w${i}`, at(i), [0.1, 0.03, 0.03], { mass: i ? LINK_MASS : mass }));
      const sling = (forceThreshold: number) => {
        const joints = steps.slice(1).map((i, k) => {
          const middle = Math.abs(i - 0.5) > 9 ? 10 * Math.sign(i) : i - 0.5;
          const [a, b] = i < 10 ? [ids[k + 1], ids[k]] : [ids[k], undefined];
          const slack = type === 'distance' ? (i < 10 ? 0.1 : -0.1) : 0;
          const ends = { anchor: at(middle + slack), anchorB: at(middle - slack) };
          return { id: `j${i}`, type, a, b, ...ends, axis: [0, 0, 1], forceThreshold };
        });
        return advance(start(rig(parts, joints)), 90);
      };
      const held = sling(2 * tension);
      expect(held.report().events).toEqual([]);
      for (const { force } of loadsIn(held)) expectNear(force, tension, 0.1);
      expect(sling(0.7 * tension).report().parts.w0.position[1]).toBeLessThan(4.5);
    },
  );

  it('is the weight and its moment for a bracket on a wall, with a load lying on it', () => {
    const parts = [
      box('wall', [-0.1, 1.5, 0], [0.2, 3, 1], { grounded: true }),
      box('arm', [0.5, 2, 0], [1, 0.1, 0.3], { mass: 4 }),
    ];
    const weld = { id: 'j', type: 'weld', a: 'arm', b: 'wall', anchor: [0, 2, 0], ...UNBREAKABLE };
    const [bare] = loadsIn(advance(start(rig(parts, [weld])), 50));
    expectNear(bare.force, 4 * GRAVITY);
    expectNear(bare.torque, 4 * GRAVITY * 0.5);

    const laden = rig([...parts, weight('load', [0.8, 2.15, 0], 10)], [weld]);
    const [loaded] = loadsIn(advance(start(laden), 50));
    expectNear(loaded.force, 14 * GRAVITY);
    expectNear(loaded.torque, (4 * 0.5 + 10 * 0.8) * GRAVITY);
  });

  it('does not mistake the settling of a load for a blow', () => {
    const peakFrom = (y: number): number => {
      const parts = [
        box('shelf', [0, 2, 0], [1, 0.1, 1], { mass: 4 }),
        weight('load', [0, y, 0], 10),
      ];
      const run = start(rig(parts, [{ id: 'j', type: 'weld', a: 'shelf', ...UNBREAKABLE }]));
      return Math.max(...Array.from({ length: 30 }, () => loadsIn(advance(run, 1))[0].force));
    };
    expect(peakFrom(2.15)).toBeLessThan(200);
    expect(peakFrom(2.5)).toBeGreaterThan(700);
  });

  it('is shared between two ropes by the lever rule', () => {
    const end = (id: string, x: number): object => rope(id, 'w', [x, 4, 0], { anchor: [x, 3, 0] });
    const parts = [box('w', [0, 2.9, 0], [2, 0.2, 0.2], { mass: 30 })];
    const [left, right] = loadsIn(advance(start(rig(parts, [end('a', -1), end('b', 0.5)])), 50));
    expectNear(left.force, 10 * GRAVITY);
    expectNear(right.force, 20 * GRAVITY);
  });

  it('is nothing in the slack rope of a body on the ground', () => {
    const slack = rope('r', 'w', [0, 2, 0], { limits: [0, 3] });
    const run = start(rig([weight('w', [0, 0.1, 0], 500)], [slack]));
    for (let tick = 0; tick < 60; tick++) expect(loadsIn(advance(run, 1))[0].force).toBe(0);
  });

  it('leaves friction out: a block that slides toward its rope’s peg does not load it', () => {
    const tether = { id: 'j', type: 'distance', a: 'w', anchorB: [0, 0.1, 3], ...UNBREAKABLE };
    const parts = [box('w', [0, 0.046, 0], [0.6, 0.1, 0.6], { mass: 4, health: 1e6 })];
    const shot = { at: 0.2, type: 'shot', origin: [0, 0.05, -3], direction: [0, 0, 1] };
    const run = advance(start(rig(parts, [tether]), [shot]), 12);
    for (let tick = 0; tick < 30; tick++) expect(loadsIn(advance(run, 1))[0].force).toBeLessThan(2);
  });

  it('is half the weight in a rope that holds up one end of a plank', () => {
    const parts = [box('w', [0, 0.52, 0], [2, 0.05, 0.3], { mass: 20, rotation: [0, 0, 30] })];
    const lifted = rope('r', 'w', [0.866, 3, 0], { anchor: [0.866, 1.02, 0] });
    expectNear(loadsIn(advance(start(rig(parts, [lifted])), 50))[0].force, 10 * GRAVITY, 0.1);
  });
});
