import { expect } from 'vitest';
import { JOINT_TYPES } from '../../project/schema';
import { buildingOf } from '../../testing/projects';
import { Random } from '../state/random';
import { advance, box, destroy, link, post, start } from './runs';

const PARTS = 8;

/** Runs random joints among parts that fall, split, smash and blow up, in two file orders. */
export function expectTangleSound(seed: number): void {
  const random = new Random(seed, 'tangle');
  const somewhere = (): number[] => [
    random.between(-2, 2),
    random.between(1, 4),
    random.between(-2, 2),
  ];
  const somePart = (): number => random.integer(0, PARTS - 1);
  const parts = Array.from({ length: PARTS }, (_, i) =>
    box(`p${i}`, somewhere(), [0.5, 0.3, random.between(0.05, 1)], {
      health: 400,
      smash: random.pick([undefined, { sheds: true }, { bits: ['bit', 'bit'] }]),
    }),
  );
  const joints = Array.from({ length: 10 }, (_, i) => {
    const a = somePart();
    return {
      id: `j${i}`,
      type: random.pick(JOINT_TYPES),
      a: `p${a}`,
      b: random.pick([undefined, 'post', `p${(a + random.integer(1, PARTS - 1)) % PARTS}`]),
      anchor: random.pick([undefined, somewhere()]),
      axis: somewhere(),
      limits: random.pick([undefined, undefined, [0, 0], [-1, 5]]),
      motor: random.pick([undefined, { speed: 2, reverses: true }]),
      forceThreshold: random.pick([0, 500, 20_000]),
      torqueThreshold: random.pick([50, 20_000]),
      makeTendon: random.next() < 0.5,
      spurt: true,
      tendon: { lifetime: 0.5 },
    };
  });
  const links = [link('post', 'p0'), link('p0', 'p1'), link('p2', 'p3', 'WEAK')];
  const pieces = [{ id: 'bit', fixtures: [{ size: [0.1, 0.1, 0.1] }], smash: { bits: ['bit'] } }];
  const actions = [
    destroy('post', 0.3),
    destroy(`p${somePart()}`, 0.5),
    { at: 0.7, type: 'dynamite', position: somewhere() },
  ];
  const [hash, reversedHash] = [false, true].map((reverse) => {
    const order = <Item>(items: Item[]): Item[] => (reverse ? items.toReversed() : items);
    const building = { parts: order([...parts, post('post', 3)]), links: order(links) };
    const run = advance(
      start(buildingOf(building, { joints: order(joints), pieces }), actions),
      90,
    );
    const report = run.report();
    const { bits, joints: loads } = run.takeFrame().pieces;
    run.dispose();
    const positions = Object.values(report.parts).flatMap(({ position }) => position);
    expect([...positions, ...bits].every((value) => Math.abs(value) < 500)).toBe(true);
    expect(loads.some(Number.isNaN)).toBe(false);
    return report.hash;
  });
  expect(reversedHash).toBe(hash);
}
