import { describe, expect, it } from 'vitest';
import type { Vec3 } from '../../../geometry/vec3';
import { distance } from '../../../geometry/vec3';
import { burnable, FireScene, STONE } from './testing/fireScene';

/** A stone room 2 m across, with a stack of wood alight in it and shutters in its east wall. */
function burningRoom() {
  const scene = new FireScene();
  scene.remove(scene.addStoneBox([1, 1, 1], 2, 0.05)[1]);
  const shutters = [0.25, 0.75, 1.25, 1.75].map((y) =>
    scene.add([1.975, y, 1], [0.05, 0.5, 2], STONE),
  );
  const stack = scene.add([0.75, 0.75, 1], [0.3, 1.4, 1.4]);
  scene.ignite([0.75, 0.5, 1], { radius: 0.8, duration: 1 });
  return { scene, shutters, stack };
}

describe('air', () => {
  it('keeps all smoke in a 2 cm stone box turned 37° for a minute, until a side goes', () => {
    const scene = new FireScene();
    const centre: Vec3 = [1, 1.5, 1];
    const box = scene.addStoneBox(centre, 1.5, 0.02, [37, 37, 0]);
    scene.add(centre, [0.4, 0.4, 0.4]);
    scene.ignite(centre);
    const outside = (point: Vec3) => distance(point, centre) > 1.3;
    for (let i = 0; i < 12; i++) {
      scene.run(5);
      expect(scene.total('smoke', outside)).toBe(0);
    }
    expect(scene.total('smoke')).toBeGreaterThan(10);
    scene.remove(box[3]);
    scene.run(3);
    expect(scene.total('smoke', outside)).toBeGreaterThan(1);
  });

  it('starves a sealed room with fuel left, and flares when air is let in', () => {
    const heatAfter = (opened: boolean) => {
      const { scene, shutters, stack } = burningRoom();
      scene.run(40);
      expect(scene.fire.fuelLeft(stack)).toBeGreaterThan(0.8);
      const starved = scene.fire.heatRelease;
      if (opened) for (const shutter of shutters) scene.setSeals(shutter, false);
      scene.run(5);
      return scene.fire.heatRelease / starved;
    };
    expect(heatAfter(true)).toBeGreaterThan(3);
    expect(heatAfter(false)).toBeLessThan(1.1);
  });

  it('burns faster with a low and a high opening than with one of the same area', () => {
    const burnt = (open: number[]) => {
      const { scene, shutters, stack } = burningRoom();
      for (const i of open) scene.setSeals(shutters[i], false);
      scene.run(20);
      return 1 - scene.fire.fuelLeft(stack);
    };
    expect(burnt([0, 3])).toBeGreaterThan(1.1 * burnt([0, 1]));
  });

  it('pools smoke under a ceiling, where in the open it would not gather', () => {
    const smokeAt = (roofed: boolean) => {
      const scene = new FireScene();
      if (roofed) scene.addStoneBox([2, 2, 2], 4, 0.1);
      scene.add([1, 0.4, 1], [0.5, 0.5, 0.5]);
      scene.ignite([1, 0.4, 1]);
      scene.run(10);
      const away = ([x]: Vec3) => x > 2.5;
      return {
        high: scene.total('smoke', (point) => away(point) && point[1] > 3 && point[1] < 4),
        low: scene.total('smoke', (point) => away(point) && point[1] < 1),
      };
    };
    const { high, low } = smokeAt(true);
    expect(high).toBeGreaterThan(3 * low);
    expect(high).toBeGreaterThan(3 * smokeAt(false).high);
  });

  it('lets smoke through a wall where it has burnt a hole, and not before', () => {
    const scene = new FireScene();
    scene.remove(scene.addStoneBox([2, 1, 2], 2, 0.05)[3]);
    // Too cool to spread, so that only the torched spot burns away and the lid stays.
    const lid = scene.add(
      [2, 2, 2],
      [2, 0.025, 2],
      burnable('wood', { heatOutput: 1, smokeProduction: 0 }),
    );
    const smoky = burnable('wood', { heatOutput: 20, smokeProduction: 20 });
    scene.add([2, 0.3, 2], [0.5, 0.5, 0.5], smoky);
    scene.ignite([2, 0.3, 2], { duration: 0 });
    scene.ignite([2, 2, 2], { duration: 0, radius: 0.4 });
    const above = ([, y]: Vec3) => y > 2;
    scene.run(9);
    expect(scene.total('smoke', above)).toBe(0);
    scene.run(8);
    expect(lid.destroyedAt).toBeNull();
    expect(scene.total('smoke', above)).toBeGreaterThan(0.2);
  });

  it('shields wood behind a thin stone sheet, which without it catches', () => {
    const catches = (shielded: boolean) => {
      const scene = new FireScene();
      scene.add([0.8, 0.5, 1], [0.1, 1, 1]);
      if (shielded) scene.add([1, 2, 1], [0.005, 4, 4], STONE);
      const beyond = scene.add([1.2, 0.5, 1], [0.05, 1, 1]);
      scene.ignite([0.7, 0.3, 1], { radius: 0.2 });
      scene.run(25, () => beyond.ignitedAt !== null);
      return beyond.ignitedAt !== null;
    };
    expect([catches(true), catches(false)]).toEqual([false, true]);
  });
});
