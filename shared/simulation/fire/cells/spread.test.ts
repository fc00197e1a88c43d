import { describe, expect, it } from 'vitest';
import { toWorld } from '../../../geometry/pose';
import type { Vec3 } from '../../../geometry/vec3';
import type { BurnableMaterial } from '../../../project/schema';
import { charMarksOf, holeMarksOf } from '../charMarks';
import { burnable, FireScene, STONE, WOOD } from './testing/fireScene';

/** A small board, lit all over. */
function burnBoard(changes: Partial<BurnableMaterial>, seconds: number) {
  const scene = new FireScene();
  const board = scene.add([1, 0.5, 1], [0.5, 0.5, 0.025], burnable('wood', changes));
  scene.ignite([1, 0.5, 1], { radius: 0.5, duration: 0 });
  scene.run(seconds);
  return { scene, board, fuel: scene.fire.fuelLeft(board) };
}

describe('spread', () => {
  it('chars a post at the end that was lit, and not at the other', () => {
    const rowsCharred = (height: number): number[] => {
      const scene = new FireScene();
      const post = scene.add([0, 3, 0], [0.2, 6, 0.2]);
      scene.ignite([0, height, 0]);
      scene.run(2);
      return [0, 5].filter((row) => (charMarksOf(scene.fire.columnsOf(post)!) >> (4 * row)) & 15);
    };
    expect([rowsCharred(0.3), rowsCharred(5.7)]).toEqual([[0], [5]]);
  });

  it('marks a hole where a board has burnt through, and none while it is only charred', () => {
    const scene = new FireScene();
    const board = scene.add([0, 0.5, 0], [1.5, 1, 0.025]);
    scene.ignite([-0.6, 0.9, 0], { radius: 0.2, duration: 0 });
    scene.run(8);
    expect([
      charMarksOf(scene.fire.columnsOf(board)!) > 0,
      holeMarksOf(scene.fire.columnsOf(board)!),
    ]).toEqual([true, 0]);
    scene.run(2.5);
    // The last square of the first row: the top of the west end.
    expect(holeMarksOf(scene.fire.columnsOf(board)!)).toBe(0b1000);
  });

  it('climbs at least twice as fast as it creeps, and creeps equally left and right', () => {
    const total = [0, 0, 0];
    for (const seed of [1, 2, 3]) {
      const scene = new FireScene({ seed });
      scene.add([0, 1.25, 0], [4, 2.5, 0.1]);
      scene.ignite([0, 0.5, 0]);
      // prettier-ignore
      const points: Vec3[] = [[0, 2.1, 0.01], [-1.6, 0.5, 0.01], [1.6, 0.5, 0.01]];
      scene.secondsToCatch(points, 70).forEach((seconds, i) => (total[i] += seconds));
    }
    const [up, left, right] = total;
    expect(Math.min(left, right) / up).toBeGreaterThan(2);
    expect(Math.abs(left - right) / left).toBeLessThan(0.2);
  });

  it('runs downwind at least twice as fast as upwind, and evenly in still air', () => {
    const upwindOverDownwind = (speed: number) => {
      const scene = new FireScene();
      scene.add([0, 0.04, 1], [3, 0.08, 1]);
      scene.act({ type: 'wind', velocity: [speed, 0, 0] });
      scene.ignite([0, 0.05, 1]);
      // prettier-ignore
      const [west, east] = scene.secondsToCatch([[-1.3, 0.04, 1], [1.3, 0.04, 1]], 40);
      return west / east;
    };
    expect(upwindOverDownwind(3)).toBeGreaterThan(2);
    expect(upwindOverDownwind(0)).toBeLessThan(1.4);
  });

  it.each([
    { name: 'turned 45°', turn: 45, cellSize: 0.25, burnRate: 10 },
    { name: 'in large cells', turn: 0, cellSize: 0.5, burnRate: 10 },
    { name: 'that burns slowly', turn: 0, cellSize: 0.25, burnRate: 2 },
  ])('creeps along a wall $name, unless it gives little heat', ({ turn, cellSize, burnRate }) => {
    const creeps = (heatOutput: number) => {
      const scene = new FireScene({ cellSize });
      const material = burnable('wood', { burnRate, heatOutput });
      const wall = scene.add([0, 0.5, 0], [3, 1, 0.1], material, { rotation: [0, turn, 0] });
      scene.ignite([0, 0.5, 0]);
      return scene.secondsToCatch([toWorld(wall, [1.3, 0, 0.01])], 45)[0] < Infinity;
    };
    expect([creeps(500), creeps(150)]).toEqual([true, false]);
  });

  it('creeps at much the same speed in cells twice as large', () => {
    const seconds = (cellSize: number) => {
      const scene = new FireScene({ cellSize });
      scene.add([0, 0.5, 0], [5, 1, 0.2]);
      scene.ignite([0, 0.5, 0]);
      return scene.secondsToCatch([[1.6, 0.3, 0]], 70)[0];
    };
    const ratio = seconds(0.5) / seconds(0.25);
    expect(ratio).toBeGreaterThan(0.7);
    expect(ratio).toBeLessThan(1.4);
  });

  it('lights paper at 240 °C but not fabric or wood, and never stone', () => {
    const catches = (material: BurnableMaterial | null, temperature: number) => {
      const scene = new FireScene();
      const sheet = scene.add([1, 0.5, 1], [1, 1, 0.025], material);
      scene.ignite([1, 0.5, 1], { temperature });
      scene.run(3);
      return sheet.ignitedAt !== null;
    };
    const materials = [burnable('paper'), burnable('fabric'), WOOD, STONE];
    expect(materials.map((material) => catches(material, 240))).toEqual([
      true,
      false,
      false,
      false,
    ]);
    expect(materials.map((material) => catches(material, 800))).toEqual([true, true, true, false]);
  });

  it('burns for maxFuel ÷ burnRate seconds in each 25 mm', () => {
    expect(burnBoard({}, 4).fuel).toBeCloseTo(0.6, 1);
    expect(burnBoard({ maxFuel: 200 }, 4).fuel).toBeCloseTo(0.8, 1);
    expect(burnBoard({ burnRate: 20 }, 4).fuel).toBeCloseTo(0.2, 1);
  });

  it('gives heat by heatOutput and smoke by smokeProduction', () => {
    const usual = burnBoard({}, 4).scene;
    expect(burnBoard({ heatOutput: 1000 }, 4).scene.fire.heatRelease).toBeGreaterThan(
      1.7 * usual.fire.heatRelease,
    );
    expect(usual.total('smoke')).toBeGreaterThan(1);
    expect(burnBoard({ smokeProduction: 0 }, 4).scene.total('smoke')).toBe(0);
  });

  it('shows flame and smoke above what burns, and none far below', () => {
    const scene = new FireScene();
    scene.add([1, 2, 1], [0.5, 0.5, 0.1]);
    scene.ignite([1, 2, 1]);
    scene.run(6);
    expect(scene.total('flame', ([, y]) => y > 2.5)).toBeGreaterThan(0.5);
    expect(scene.total('flame', ([, y]) => y < 1.5)).toBe(0);
    expect(scene.total('smoke', ([, y]) => y > 2.5)).toBeGreaterThan(
      10 * scene.total('smoke', ([, y]) => y < 1.5),
    );
  });

  it('takes health by the worst cross-section, not by the fuel of the whole part', () => {
    const scene = new FireScene();
    const beam = scene.add([0, 1, 1], [6, 0.05, 0.05]);
    const spare = scene.add([0, 1, 4], [6, 0.05, 0.05]);
    scene.ignite([0, 1, 1]);
    scene.run(10);
    expect(beam.health).toBeCloseTo(0.5, 1);
    expect(scene.fire.fuelLeft(beam)).toBeGreaterThan(0.8);
    scene.run(11);
    expect(beam.destroyedAt).toBeCloseTo(20, 0);
    expect(scene.fire.fuelLeft(beam)).toBeLessThan(0.9);
    expect(spare.health).toBe(1);
  });

  it('traces each part that catches back to its own torch', () => {
    const scene = new FireScene();
    const stacks = [1, 7].map((x) => ({
      lower: scene.add([x, 0.5, 1], [0.2, 1, 0.2]),
      upper: scene.add([x, 1.5, 1], [0.2, 1, 0.2]),
      torch: scene.ignite([x, 0.2, 1], { duration: 0.5 }),
    }));
    scene.run(20);
    for (const { lower, upper, torch } of stacks) {
      expect(lower.cause).toBe(torch);
      expect(upper.cause).toBe(lower.event);
    }
  });

  it('lights paper with a blast but not timber, and then frees the air', () => {
    const scene = new FireScene();
    const paper = scene.add([0.4, 1, 0], [0.01, 0.5, 0.5], burnable('paper'));
    const timber = scene.add([0, 1, -0.9], [0.5, 0.5, 0.025]);
    scene.fire.blast([0, 1, 0], 2.5, null);
    scene.run(0.2);
    expect(scene.total('flame')).toBeGreaterThan(10);
    scene.run(12);
    expect([paper.ignitedAt !== null, timber.ignitedAt !== null]).toEqual([true, false]);
    expect(scene.fire.activeCells).toBe(0);
  });

  it('hands its fire to its fragments, which an unlit part does not', () => {
    const fragmentCatches = (lit: boolean) => {
      const scene = new FireScene();
      const block = scene.add([1, 0.2, 1], [0.2, 0.4, 0.2]);
      if (lit) scene.ignite([1, 0.2, 1], { duration: 0 });
      scene.run(2);
      const fragment = scene.add([1, 0.2, 1], [0.3, 0.05, 0.1]);
      fragment.seals = false;
      scene.remove(block, [fragment]);
      fragment.position = [9, 0.03, 1];
      scene.run(1);
      return scene.fire.burningShare(fragment) > 0;
    };
    expect([fragmentCatches(true), fragmentCatches(false)]).toEqual([true, false]);
  });
});
