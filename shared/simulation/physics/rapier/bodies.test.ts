import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { gapBetween } from '../../../geometry/contact';
import { distance, ZERO, type Vec3 } from '../../../geometry/vec3';
import { buildingOf } from '../../../testing/projects';
import { Falling } from '../../rules/falling/falling';
import { velocityAt, type Motion } from '../../state/motion';
import { RunState } from '../../state/runState';
import { box } from '../../testing/runs';
import { loadPhysics } from './bodies/loadPhysics';
import { RapierPhysics } from './rapierPhysics';

beforeAll(loadPhysics);

/** Parts that are not grounded are loose, and wait to be given bodies. They come in id order. */
function worldOf(...authored: object[]) {
  const state = new RunState(buildingOf({ parts: authored }), 1);
  const { parts, changes, log } = state;
  for (const part of parts) if (!part.authored.grounded) part.state = 'loose';
  const physics = new RapierPhysics(state);
  onTestFinished(() => physics.dispose());
  /** Gives the indices of the parts that moved in the last tick. */
  const step = (ticks = 1) => {
    let moved: number[] = [];
    for (let i = 0; i < ticks; i++, log.tick++) {
      const { moves } = physics.step(changes.splice(0));
      for (const move of moves) {
        parts[move.part].moveTo(move);
        parts[move.part].motion = move.motion;
      }
      moved = moves.map(({ part }) => part);
    }
    return moved;
  };
  return { bodies: new Falling(state), changes, parts, step };
}

const moving = (velocity: Vec3, spin = ZERO, centre = ZERO): Motion => ({ centre, velocity, spin });

it('each piece of a split keeps its place and the velocity of its own centre', () => {
  const { bodies, parts, step } = worldOf(
    box('a', [0, 20, 0], [2, 0.3, 0.3], { mass: 10 }),
    box('b', [2, 20, 0], [2, 0.3, 0.3], { mass: 50 }),
    box('c', [4, 20, 0], [2, 0.3, 0.3], { mass: 200 }),
  );
  bodies.makeBody(parts, moving([1, 0, 0], [0, 1, 3], [2, 20, 0]));
  step(20);
  const whole = parts[0].motion;
  const expected = parts.map(({ position }) => velocityAt(whole, position));
  for (const part of parts.slice(0, 2)) bodies.makeBody([part]);
  step();
  expect(distance(expected[0], expected[2])).toBeGreaterThan(10);
  parts.forEach(({ motion, position }, i) => {
    expect(distance(motion.centre, position)).toBeLessThan(1e-4);
    expect(distance(motion.velocity, expected[i])).toBeLessThan(0.3);
    expect(distance(motion.spin, whole.spin)).toBeLessThan(0.3);
  });
});

it.each([10, 20, 30])('a board at %d m/s stops on the ground and on a thin floor', (speed) => {
  const { bodies, parts, step } = worldOf(
    box('a', [0, 5, 0], [1, 0.04, 0.3]),
    box('b', [9, 5, 0], [1, 0.04, 0.3]),
    box('floor', [9, 2, 0], [3, 0.03, 3], { grounded: true }),
  );
  for (const board of parts.slice(0, 2)) bodies.makeBody([board], moving([0, -speed, 0]));
  for (let tick = 0; tick < 60; tick++) {
    step();
    expect(parts[0].position[1]).toBeGreaterThan(0.005);
    expect(parts[1].position[1]).toBeGreaterThan(2.015);
  }
  expect(parts[1].position[1]).toBeLessThan(2.05);
});

const ROCK = [
  [-0.5, -0.5, -0.2],
  [0.1, -0.5, -0.5],
  [0.5, -0.5, 0.1],
  [0.1, -0.5, 0.5],
  [-0.3, -0.5, 0.4],
  [-0.1, 0.5, 0],
  [0.2, 0.3, 0.1],
];

it.each([
  ['box', {}],
  ['wedge', {}],
  ['cylinder', {}],
  ['convex', { points: ROCK }],
])('thrown %s parts all come to lie still on the ground', (shape, fields) => {
  const { bodies, parts, step } = worldOf(
    ...Array.from({ length: 24 }, (_, i) => {
      const size = [0.3 + 0.2 * (i % 3), 0.1 + 0.3 * (i % 4), 0.3 + 0.4 * (i % 2)];
      const rotation = [37 * i, 11 * i, 71 * i];
      return box(`p${i}`, [200 * i, 2, 0], size, { shape, rotation, ...fields });
    }),
  );
  for (const part of parts) bodies.makeBody([part], moving([0, -3, 0]));
  expect(step(1200)).toEqual([]);
  for (const { position, radius } of parts) {
    expect(position[1]).toBeGreaterThan(-0.02);
    expect(position[1]).toBeLessThan(radius);
  }
});

it('a heap sleeps while something elsewhere is driven, and stays awake whole while part of it is', () => {
  const awakeAfter = (drivenIndex: number) => {
    const { bodies, changes, parts, step } = worldOf(
      box('a', [0, 0.25, 0], [2, 0.5, 2]),
      box('b', [0, 0.75, 0], [0.5, 0.5, 0.5]),
      box('c', [9, 0.25, 0], [0.5, 0.5, 0.5]),
    );
    for (const part of parts) bodies.makeBody([part], moving(ZERO));
    let moved: number[] = [];
    for (let tick = 0; tick < 200; tick++) {
      const pull = Math.floor(tick / 20) % 2 ? -9 : 9;
      changes.push({ type: 'pull', parts: [parts[drivenIndex]], acceleration: [pull, 0, 0] });
      moved = step();
    }
    return moved;
  };
  expect(awakeAfter(2)).toEqual([2]);
  expect(awakeAfter(1)).toEqual([0, 1]);
});

it('a standing bottle stays up, and one lying on a gentle slope stays put', () => {
  const bottle = (id: string, position: number[], rotation: number[]) =>
    box(id, position, [0.1, 0.3, 0.1], { shape: 'cylinder', rotation });
  const rolledOn = (slope: number) => {
    const { bodies, parts, step } = worldOf(
      bottle('lying', [0, 1.11, 0], [90, 0, 0]),
      box('slope', [0, 1, 0], [3, 0.1, 3], { grounded: true, rotation: [0, 0, slope] }),
      bottle('standing', [9, 0.16, 0], [0, 0, 0]),
    );
    for (const part of [parts[0], parts[2]]) bodies.makeBody([part], moving(ZERO));
    step(150);
    expect(parts[2].position[1]).toBeCloseTo(0.15, 1);
    return -parts[0].position[0];
  };
  expect(rolledOn(3)).toBeLessThan(0.1);
  expect(rolledOn(20)).toBeGreaterThan(1);
});

it('a slab one degree off balance is left to topple', () => {
  const { bodies, parts, step } = worldOf(
    box('a', [0, 4.02, 0], [0.4, 8, 3], { rotation: [0, 0, 3.9] }),
  );
  bodies.makeBody(parts, moving(ZERO));
  step(480);
  expect(parts[0].position[1]).toBeLessThan(0.3);
});

it('parts built inside each other end apart, without being flung', () => {
  const { bodies, parts, step } = worldOf(
    box('a', [0, 0.5, 0], [1, 1, 1]),
    box('b', [0.3, 0.6, 0.1], [1, 1, 1], { rotation: [0, 30, 0] }),
    box('c', [0, 0.5, 0.2], [3, 0.2, 0.2]),
    box('d', [0, 0.5, 0], [1, 1, 1]),
  );
  for (const part of parts) bodies.makeBody([part], moving(ZERO));
  expect(step(400)).toEqual([]);
  for (const part of parts) {
    expect(distance(part.position, part.authored.position)).toBeLessThan(2);
    for (const other of parts.slice(part.index + 1)) {
      expect(gapBetween(part, other)).toBeGreaterThan(-0.02);
    }
  }
});

it('what is left of a heavy body is not fired off by the load that it bore, as it is by a push', () => {
  const { bodies, changes, parts, step } = worldOf(
    box('a', [0, 1.1, 0], [1, 2, 1], { mass: 5000 }),
    box('b', [0, 0.05, 0], [0.8, 0.1, 0.8], { mass: 1 }),
  );
  const [wall, chock] = parts;
  const speed = () => distance(chock.motion.velocity, ZERO);
  bodies.makeBody(parts);
  step(15);
  changes.push({ type: 'destroyed', part: wall, bits: [] });
  step();
  expect(speed()).toBeLessThan(0.5);
  changes.push({ type: 'push', part: chock, impulse: [0, 3, 0], point: chock.position });
  step();
  expect(speed()).toBeGreaterThan(2);
});
