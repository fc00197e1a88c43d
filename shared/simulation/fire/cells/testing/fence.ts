import { toWorld } from '../../../../geometry/pose';
import { fromEuler } from '../../../../geometry/quat';
import type { Vec3 } from '../../../../geometry/vec3';
import { FireScene, WOOD, type TestSolid } from './fireScene';

interface FenceOptions {
  /** Metres from one board's middle to the next. They are 0.5 m wide. */
  readonly pitch?: number;
  /** Degrees about the vertical. */
  readonly turn?: number;
  readonly boards?: number;
}

/** An odd number of 25 mm boards in a row, with a torch at the foot of the middle one. Gives the two at the ends. */
export function lightFence(
  scene: FireScene,
  [x, z]: readonly [number, number],
  { pitch = 0.5, turn = 0, boards = 3 }: FenceOptions = {},
): TestSolid[] {
  const rotation: Vec3 = [0, turn, 0];
  const pose = { position: [x, 0.5, z] as const, rotation: fromEuler(rotation) };
  const row = Array.from({ length: boards }, (_, i) => {
    const position = toWorld(pose, [(i - (boards - 1) / 2) * pitch, 0, 0]);
    return scene.add(position, [0.5, 1, 0.025], WOOD, { rotation });
  });
  scene.ignite([x, 0.3, z]);
  return [row[0], row[boards - 1]];
}

/** For each turn at each offset from the grid: the mean seconds, at most 20, until the end boards catch. */
export function meanSecondsToEnds(
  turns: readonly number[],
  offsets: readonly (readonly [number, number])[],
  seeds: readonly number[],
  options: FenceOptions = {},
): number[] {
  const secondsWith = (turn: number, offset: readonly [number, number], seed: number) => {
    const scene = new FireScene({ seed });
    const ends = lightFence(scene, offset, { ...options, turn });
    scene.run(20, () => ends.every(({ ignitedAt }) => ignitedAt !== null));
    return ends.map(({ ignitedAt }) => ignitedAt ?? 20);
  };
  return turns.flatMap((turn) =>
    offsets.map((offset) => {
      const times = seeds.flatMap((seed) => secondsWith(turn, offset, seed));
      return times.reduce((sum, time) => sum + time) / times.length;
    }),
  );
}
