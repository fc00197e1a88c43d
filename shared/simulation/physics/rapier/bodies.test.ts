import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { distance, ZERO, type Vec3 } from '../../../geometry/vec3';
import { buildingOf } from '../../../testing/projects';
import { loadPhysics } from './loadPhysics';
import { Scene } from '../../state/scene';
import { assembleTown } from '../../state/assemble';
import { box } from '../../testing/runs';
import { Bodies } from './bodies';
import { velocityAt, type Motion } from './body';

beforeAll(loadPhysics);

/** Parts that are not grounded are loose, and wait to be given bodies. They come in id order. */
function worldOf(...authored: object[]) {
  const { buildings, parts } = assembleTown(buildingOf({ parts: authored }));
  for (const part of parts) if (!part.authored.grounded) part.state = 'loose';
  const bodies = new Bodies(buildings, new Scene(buildings), () => undefined);
  onTestFinished(() => bodies.dispose());
  let tick = 0;
  const step = (ticks = 1) => {
    for (let i = 0; i < ticks; i++) bodies.step(tick++);
  };
  return { bodies, parts, step };
}

const moving = (velocity: Vec3, spin = ZERO, centre = ZERO): Motion => ({ centre, velocity, spin });

it('each piece of a split keeps its place and the velocity of its own centre', () => {
  const { bodies, parts, step } = worldOf(
    box('a', [0, 20, 0], [2, 0.3, 0.3], { mass: 10 }),
    box('b', [2, 20, 0], [2, 0.3, 0.3], { mass: 50 }),
    box('c', [4, 20, 0], [2, 0.3, 0.3], { mass: 200 }),
  );
  bodies.add(parts, moving([1, 0, 0], [0, 1, 3], [2, 20, 0]));
  step(20);
  const whole = bodies.motionOf(parts[0]);
  const places = parts.map((part) => part.position);
  bodies.splitOff(bodies.bodyOf(parts[0])!, [[parts[0]], [parts[1]]]);

  const expected = places.map((place) => velocityAt(whole, place));
  parts.forEach((part, i) => {
    const { centre, velocity, spin } = bodies.motionOf(part);
    expect(distance(centre, places[i])).toBeLessThan(1e-4);
    expect(distance(velocity, expected[i])).toBeLessThan(1e-3);
    expect(distance(spin, whole.spin)).toBeLessThan(1e-4);
    expect(bodies.bodyOf(part)!.rigid.mass()).toBeCloseTo(part.mass);
  });
  expect(distance(expected[0], expected[2])).toBeGreaterThan(10);
  step();
  parts.forEach((part, i) => {
    expect(distance(bodies.motionOf(part).velocity, expected[i])).toBeLessThan(0.3);
  });
});

it.each([10, 20, 30])('a board at %d m/s stops on the ground and on a thin floor', (speed) => {
  const { bodies, parts, step } = worldOf(
    box('a', [0, 5, 0], [1, 0.04, 0.3]),
    box('b', [9, 5, 0], [1, 0.04, 0.3]),
    box('floor', [9, 2, 0], [3, 0.03, 3], { grounded: true }),
  );
  for (const board of parts.slice(0, 2)) bodies.add([board], moving([0, -speed, 0]));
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
  for (const part of parts) bodies.add([part], moving([0, -3, 0]));
  step(1200);
  expect(bodies.movingSolids().map(({ index }) => index)).toEqual([]);
  for (const { position, radius } of parts) {
    expect(position[1]).toBeGreaterThan(-0.02);
    expect(position[1]).toBeLessThan(radius);
  }
});

it('a trembling heap sleeps while something elsewhere is driven, and not while it is', () => {
  const awakeAfter = (drivenIndex: number) => {
    const { bodies, parts, step } = worldOf(
      box('a', [0, 0.25, 0], [2, 0.5, 2]),
      box('b', [0, 0.75, 0], [0.5, 0.5, 0.5]),
      box('c', [9, 0.25, 0], [0.5, 0.5, 0.5]),
    );
    for (const part of parts) bodies.add([part], moving(ZERO));
    for (let tick = 0; tick < 200; tick++) {
      for (const part of parts.slice(0, 2).filter((each) => each.moving)) {
        bodies.bodyOf(part)!.rigid.setLinvel({ x: tick % 2 ? 0.5 : -0.5, y: 0, z: 0 }, true);
      }
      // One turn a second, so it is in the same pose each second.
      bodies.bodyOf(parts[drivenIndex])!.rigid.setAngvel({ x: 0, y: 2 * Math.PI, z: 0 }, true);
      step();
    }
    return parts.map((part) => part.moving);
  };
  expect(awakeAfter(2)).toEqual([false, false, true]);
  expect(awakeAfter(1)).toEqual([true, true, false]);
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
    for (const part of [parts[0], parts[2]]) bodies.add([part], moving(ZERO));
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
  bodies.add(parts, moving(ZERO));
  step(480);
  expect(parts[0].position[1]).toBeLessThan(0.3);
});

it('parts left inside each other come apart without being flung', () => {
  const { bodies, parts, step } = worldOf(
    box('a', [0, 0.5, 0], [1, 1, 1]),
    box('b', [0.3, 0.6, 0.1], [1, 1, 1], { rotation: [0, 30, 0] }),
    box('c', [0, 0.5, 0.2], [3, 0.2, 0.2]),
  );
  for (const part of parts) bodies.add([part], moving(ZERO));
  step(240);
  for (const { position, authored, moving: isMoving } of parts) {
    expect(distance(position, authored.position)).toBeLessThan(0.5);
    expect(isMoving).toBe(false);
  }
});
