import { describe, expect, it } from 'vitest';
import type { Vec3 } from '../../geometry/vec3';
import { FireScene, STONE } from './cells/testing/fireScene';

/** Whether fire crosses from one wall to another, 4 m to its east. */
function jumps(windSpeed: number, prepare?: (scene: FireScene) => void): boolean {
  const scene = new FireScene({ wind: [windSpeed, 0, 0] });
  scene.add([0, 1, 1], [0.1, 2, 2]);
  const neighbour = scene.add([4, 1.5, 1], [0.05, 3, 4]);
  prepare?.(scene);
  scene.ignite([0, 1, 1], { radius: 1.5, duration: 0 });
  scene.run(15, () => neighbour.ignitedAt !== null);
  return neighbour.ignitedAt !== null;
}

describe('wind', () => {
  it('carries fire 4 m to a wall downwind, but not upwind or in still air', () => {
    expect([jumps(5), jumps(-5), jumps(0)]).toEqual([true, false, false]);
  });

  it('cannot light a soaked wall with its sparks, or one behind stone', () => {
    const soak = (scene: FireScene) =>
      scene.act({ type: 'water', position: [4, 1.5, 1], radius: 2.6, litres: 30 });
    expect(jumps(5, soak)).toBe(false);
    expect(jumps(5, (scene) => scene.add([3.9, 2, 1], [0.02, 4, 5], STONE))).toBe(false);
  });

  it('bends smoke inside a zone, even under a roof, and not outside it', () => {
    const eastOverWest = (position: Vec3, wind: Vec3 = [0, 0, 0]) => {
      const zone = { id: 'z', position, size: [8, 8, 8], velocity: [3, 0, 0] } as const;
      const scene = new FireScene({ wind, windZones: [zone] });
      scene.add([0, 5, 1], [20, 0.1, 20], STONE);
      scene.add([0, 0.3, 1], [0.5, 0.5, 0.5]);
      scene.ignite([0, 0.3, 1]);
      scene.run(4);
      return scene.total('smoke', ([x]) => x > 0) / scene.total('smoke', ([x]) => x < 0);
    };
    expect(eastOverWest([0, 1, 1])).toBeGreaterThan(4);
    expect(eastOverWest([0, 1, 30])).toBeLessThan(1.5);
  });

  it('adds zones to each other and to the global wind', () => {
    const zone = { position: [0, 1, 0], size: [2, 2, 2] } as const;
    const { fire } = new FireScene({
      wind: [1, 0, 0],
      windZones: [
        { ...zone, id: 'a', velocity: [2, 0, 0] },
        { ...zone, id: 'b', velocity: [0, 0, 4] },
      ],
    });
    expect(fire.cellAt([0, 1, 0]).velocity).toEqual([3, 0, 4]);
    expect(fire.cellAt([5, 1, 0]).velocity).toEqual([1, 0, 0]);
  });
});
