import { describe, expect, it } from 'vitest';
import { FireScene, STONE } from './testing/fireScene';

describe('water and oil', () => {
  it('saves a burning post with water, which is lost without', () => {
    const healthLeft = (litres: number) => {
      const scene = new FireScene();
      const post = scene.add([1, 0.5, 1], [0.05, 1, 0.05]);
      scene.ignite([1, 0.2, 1]);
      scene.run(4);
      scene.act({ type: 'water', position: [1, 0.5, 1], litres, radius: 0.6 });
      scene.run(18);
      return post.health;
    };
    expect(healthLeft(10)).toBeGreaterThan(0.7);
    expect(healthLeft(0)).toBeLessThanOrEqual(0);
  });

  it('puts out a plank with water that falls on it, unless a roof is in the way', () => {
    const healthLeft = (roofed: boolean) => {
      const scene = new FireScene();
      const plank = scene.add([1, 0.5, 1], [0.5, 0.05, 0.5]);
      if (roofed) scene.add([1, 1.6, 1], [12, 0.05, 12], STONE);
      scene.ignite([1, 0.5, 1]);
      scene.run(4);
      scene.act({ type: 'water', position: [1, 3, 1] });
      scene.run(20);
      return plank.health;
    };
    expect(healthLeft(false)).toBeGreaterThan(0.7);
    expect(healthLeft(true)).toBeLessThanOrEqual(0);
  });

  it('stops at a soaked gap a fire that crosses a dry one, or one that has dried', () => {
    const crosses = (litres: number, wait: number) => {
      const scene = new FireScene();
      const [, , far] = [0.5, 1.5, 2.5].map((x) => scene.add([x, 0.025, 1], [1, 0.05, 0.5]));
      scene.act({ type: 'water', position: [1.5, 0.1, 1], litres, radius: 0.6 });
      scene.run(wait);
      scene.ignite([0.2, 0.05, 1]);
      scene.run(45, () => far.ignitedAt !== null);
      return far.ignitedAt !== null;
    };
    expect([crosses(1, 0), crosses(0, 0), crosses(1, 200)]).toEqual([false, true, true]);
  });

  it('lets water fall and spread, but not through a wall', () => {
    const scene = new FireScene();
    scene.add([1.5, 0.5, 1], [0.02, 1, 12], STONE);
    scene.act({ type: 'water', position: [1, 3, 1], radius: 0.2 });
    scene.run(5);
    expect(scene.fire.cellAt([0.3, 0.05, 1]).type).toBe('WATER');
    expect(scene.fire.cellAt([1.7, 0.05, 1]).type).toBe('AIR');
  });

  it('carries flame along a trail of oil, and not over bare ground', () => {
    const fenceCatches = (litres: number) => {
      const scene = new FireScene();
      const fence = scene.add([4, 0.5, 1], [0.025, 1, 1]);
      // prettier-ignore
      scene.act({ type: 'oil', path: [[0, 0, 1], [4, 0, 1]], litres });
      const torch = scene.ignite([0, 0.1, 1]);
      scene.run(10, () => fence.ignitedAt !== null);
      // The event after the torch is the oil catching.
      return fence.cause === torch + 1 && scene.emitted[0].type === 'oil_ignited';
    };
    expect([fenceCatches(5), fenceCatches(0)]).toEqual([true, false]);
  });

  it('runs oil down a slope and not up it', () => {
    const scene = new FireScene();
    scene.add([0, 0.5, 1], [4, 1, 2], STONE, { shape: 'wedge' });
    scene.act({ type: 'oil', path: [[0, 0.6, 1.1]] });
    scene.run(4);
    expect(scene.fire.cellAt([2.1, 0.05, 1.1]).fuel).toBeGreaterThan(0);
    expect(scene.fire.cellAt([-0.9, 0.8, 1.1]).fuel).toBe(0);
  });

  it('lights oil with a plank that falls burning, and not with a cold one', () => {
    const oilBurns = (lit: boolean) => {
      const scene = new FireScene();
      const plank = scene.add([1, 5, 1], [1, 0.05, 0.2]);
      scene.act({ type: 'oil', path: [[1, 0, 1]], litres: 10 });
      if (lit) scene.ignite([1, 5, 1]);
      scene.run(3);
      const oil = () => scene.fire.cellAt([1.1, 0.1, 1.4]).fuel;
      const before = oil();
      scene.setSeals(plank, false);
      scene.run(12, () => {
        plank.position = [1, Math.max(0.025, plank.position[1] - 0.1), 1];
      });
      return oil() < before / 4;
    };
    expect([oilBurns(true), oilBurns(false)]).toEqual([true, false]);
  });
});

it('water does not put out a fire behind a wall, but does through a gap in it', () => {
  const healthLeft = (wallZ: number) => {
    const scene = new FireScene();
    const post = scene.add([1, 0.5, 1], [0.05, 1, 0.05]);
    scene.add([1.25, 1.5, wallZ], [0.03, 3, 6], STONE);
    scene.ignite([0.9, 0.2, 1]);
    scene.run(4);
    scene.act({ type: 'water', position: [1.27, 0.5, 1], litres: 40, radius: 1 });
    scene.run(18);
    return post.health;
  };
  expect(healthLeft(1)).toBeLessThanOrEqual(0);
  expect(healthLeft(4.5)).toBeGreaterThan(0.7);
});
