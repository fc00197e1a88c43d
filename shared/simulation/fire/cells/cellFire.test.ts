import { describe, expect, it } from 'vitest';
import type { Vec3 } from '../../../geometry/vec3';
import { CHUNK_CELLS, MOST_CHUNKS } from '../fireFrame';
import { CELL_TYPES, SLICE_FIELD, SLICE_STRIDE, type CellType } from '../fireSlice';
import { AMBIENT, MOST_HEAT } from './gasGrid';
import { burnable, FireScene, STONE } from './testing/fireScene';

describe('Fire', () => {
  it('repeats a run for a seed whether or not it is watched, and varies with the seed', () => {
    const run = (seed: number, watched: boolean) => {
      const scene = new FireScene({ seed });
      scene.add([1, 1, 1], [1.5, 1.5, 0.05], undefined, { rotation: [10, 37, 0] });
      scene.ignite([1, 0.5, 1]);
      scene.run(
        4,
        () =>
          watched && [
            scene.fire.frame(),
            scene.fire.cellAt([1, 1, 1]),
            scene.fire.takeChanged(),
            scene.fire.senses.visibility([0, 1, 0], [3, 1, 3]),
          ],
      );
      return scene.fire.frame().cells.join();
    };
    expect(run(1, true) === run(1, false)).toBe(true);
    expect(run(2, false) === run(1, false)).toBe(false);
  });

  it.each([
    {
      name: 'huge rates',
      changes: { burnRate: 1e9, maxFuel: 1e9, heatOutput: 1e9, smokeProduction: 1e9 },
    },
    { name: 'zero rates', changes: { burnRate: 0, heatOutput: 0, ignitionTemp: 0 } },
    { name: 'no fuel', changes: { maxFuel: 0 } },
    { name: 'a gale', wind: [1000, -1000, 1000] as Vec3 },
    { name: "the world's edge and the smallest cells", x: -5000, cellSize: 0.05 },
    { name: 'the largest cells', cellSize: 4 },
  ])(
    'stays finite and bounded with $name',
    ({ changes, wind = [0, 0, 0] as Vec3, x = 0, cellSize = 0.25 }) => {
      const scene = new FireScene({ wind, cellSize });
      const block = scene.add([x, 0.2, 0], [0.2, 0.4, 0.2], burnable('wood', changes));
      scene.ignite([x, 0.2, 0], { temperature: 1e9 });
      scene.run(1.5);
      const { temperature, smoke, oxygen, velocity } = scene.fire.cellAt([x + 0.15, 0.3, 0]);
      expect(
        [smoke, oxygen, ...velocity, block.health, scene.fire.heatRelease].every(Number.isFinite),
      ).toBe(true);
      expect(temperature).toBeLessThanOrEqual(AMBIENT + MOST_HEAT);
    },
  );

  it('takes no more cells than its cap and says so, while parts beyond it still burn', () => {
    const scene = new FireScene();
    const late = scene.add([-50, 0.5, 0], [0.2, 1, 0.2]);
    scene.ignite([1, 1, 1]);
    scene.run(0.1);
    expect(scene.fire.frame().capped).toBe(false);
    for (let i = 0; i < MOST_CHUNKS; i++) scene.ignite([5 + 4 * i, 1, 1]);
    scene.ignite([-50, 0.3, 0]);
    scene.run(0.5);
    expect(scene.fire.activeCells).toBe(MOST_CHUNKS * CHUNK_CELLS);
    expect(scene.fire.frame().capped).toBe(true);
    expect(late.health).toBeLessThan(1);
  });

  it("describes cells in the game's terms", () => {
    const scene = new FireScene();
    scene.add([1, 0.5, 1], [1, 1, 0.05]);
    scene.add([5, 0.5, 1], [1, 1, 1], STONE);
    expect(scene.fire.cellAt([1, 0.5, 1])).toMatchObject({
      type: 'WOOD',
      temperature: 20,
      fuel: 200,
    });
    expect(scene.fire.cellAt([5, 0.5, 1]).type).toBe('STONE');
    expect(scene.fire.cellAt([1, 3.9, 1]).type).toBe('AIR');
    scene.ignite([1, 0.5, 1], { radius: 1, duration: 0 });
    scene.run(5);
    expect(scene.fire.cellAt([1, 0.5, 1]).type).toBe('FIRE');
    expect(scene.fire.cellAt([1, 0.5, 1]).lifetime).toBeCloseTo(15, 0);
    const plume = [1.1, 2, 2.5, 3, 3.5, 4].map((y) => scene.fire.cellAt([1, y, 1]));
    expect(plume[0].type).toBe('FIRE');
    expect(plume.find(({ type }) => type === 'SMOKE')?.velocity[1]).toBeGreaterThan(0.5);
  });

  it('slices the grid, showing a wall thinner than a cell as one line of cells', () => {
    const scene = new FireScene();
    scene.add([1, 0.5, 1.05], [1, 1, 0.02]);
    scene.add([3.5, 0.5, 1], [1, 1, 1], STONE);
    const count = (type: CellType) => {
      const { values } = scene.fire.slice({ axis: 1, centre: [0, 0.6, 0] }, 0);
      const wanted = CELL_TYPES.indexOf(type);
      return values.filter((value, i) => i % SLICE_STRIDE === SLICE_FIELD.type && value === wanted)
        .length;
    };
    expect([count('WOOD'), count('STONE'), count('FIRE')]).toEqual([4, 16, 0]);
    scene.ignite([1, 0.5, 1], { radius: 1, duration: 0 });
    scene.run(1);
    expect(count('WOOD')).toBe(0);
    expect(count('FIRE')).toBeGreaterThanOrEqual(4);
  });
});
