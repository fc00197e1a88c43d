import { beforeAll, describe, expect, it } from 'vitest';
import { generateHouse } from '../../../authoring/generators/generateHouse';
import { Draft } from '../../../project/edit';
import { projectOf } from '../../../testing/projects';
import { loadPhysics } from '../../physics/rapier/bodies/loadPhysics';
import { TICKS_PER_SECOND } from '../../state/clock';
import { advance, start } from '../../testing/runs';
import { lightFence, meanSecondsToEnds } from './testing/fence';
import { FireScene } from './testing/fireScene';

beforeAll(loadPhysics);

it.each([3, 7])(
  'fire crosses %i boards in much the same time at any angle and offset',
  (boards) => {
    // prettier-ignore
    const offsets = [[0, 0], [0.1, 0], [0, 0.1], [0.125, 0.125], [0.06, 0.19], [0.2, 0.05]] as const;
    const means = meanSecondsToEnds([0, 10, 22, 30, 45, 60, 80, 135], offsets, [1, 2, 3, 4], {
      boards,
    });
    expect(Math.max(...means) / Math.min(...means)).toBeLessThan(1.5);
    const [longer] = meanSecondsToEnds([0], [[0, 0]], [1], { boards: 2 * boards + 1 });
    expect(longer / Math.min(...means)).toBeGreaterThan(1.5);
  },
);

it.each([
  { fires: 100, reduced: true },
  { fires: 4, reduced: false },
])('$fires small fires all spread, and detail is reduced: $reduced', ({ fires, reduced }) => {
  const scene = new FireScene();
  const ends = Array.from({ length: fires }, (_, i) =>
    lightFence(scene, [8 * (i % 10), 8 * Math.floor(i / 10)], { boards: 5 }),
  ).flat();
  scene.run(12);
  expect(ends.filter(({ ignitedAt }) => ignitedAt === null)).toEqual([]);
  expect(scene.fire.reducedTick !== null).toBe(reduced);
});

describe.each(['cells', 'surfaces'])(
  'under %s, a burning house with another 5 m off on each side, beyond its fall',
  (fireModel) => {
    const LONGEST = 120;

    /** The seconds at which the west and the east house catch, as far as the first to do so. */
    function firstCatch(wind: number, seed: number): (number | null)[] {
      const draft = new Draft(
        projectOf({ settings: { wind: [wind, 0, 0], bodyBudget: 0, fireModel } }),
      );
      let count = 0;
      const [west, , east] = [-9, 0, 9].map((x) =>
        generateHouse(
          draft,
          { centre: [x, 0], width: 4, depth: 4, storeys: 1 },
          (stem) => `${stem}-${count++}`,
        ),
      );
      const torches = [-2, 2].map((x) => ({ type: 'ignite', position: [x, 0.5, 0], radius: 0.5 }));
      const simulation = start(draft.project, torches, seed);
      let times: (number | null)[] = [null, null];
      for (let second = 0; second < LONGEST && times.every((time) => time === null); second++) {
        const { buildings } = advance(simulation, TICKS_PER_SECOND).report();
        times = [west, east].map((id) => buildings[id].ignitedAt);
      }
      simulation.dispose();
      return times;
    }

    it.each([1, 2, 3, 4, 5])('lights the one downwind first, with seed %i', (seed) => {
      const [a, b] = [firstCatch(5, seed), firstCatch(-5, seed)];
      expect(a).toEqual([null, expect.any(Number)]);
      expect(b).toEqual([expect.any(Number), null]);
    });

    it('lights neither in still air', () => {
      expect(firstCatch(0, 1)).toEqual([null, null]);
    });
  },
);
