import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { atan2Degrees, cbrt, cosDegrees, exp, sinDegrees } from './exactMath';
import { hullOfPoints } from './hull';
import { fromEuler, rotate, toEuler } from './quat';
import { unitHull, volumeOf } from './shapes';
import { boundsOf, contains, nearestPoint, raycast, solidOf, type Placed } from './solid';
import { SpatialIndex } from './spatialIndex';
import { AXES, distance, type Vec3 } from './vec3';

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const box = (fields: Partial<Placed> = {}): Placed => ({
  shape: 'box',
  position: [0, 0, 0],
  size: [2, 2, 2],
  rotation: [0, 0, 0],
  ...fields,
});

describe('exact maths', () => {
  it('agrees with the built-in functions to twelve places', () => {
    fc.assert(
      fc.property(between(-720, 720), between(0.001, 20), (a, b) => {
        expect(sinDegrees(a)).toBeCloseTo(Math.sin((a * Math.PI) / 180), 12);
        expect(cosDegrees(a)).toBeCloseTo(Math.cos((a * Math.PI) / 180), 12);
        expect(atan2Degrees(b, a)).toBeCloseTo((Math.atan2(b, a) * 180) / Math.PI, 11);
        expect(cbrt(a)).toBeCloseTo(Math.cbrt(a), 12);
        expect(exp(-b) / Math.exp(-b)).toBeCloseTo(1, 12);
      }),
      { seed: 1 },
    );
  });

  it('is exact at right angles and perfect cubes', () => {
    expect([0, 90, 180, 270, -90].map(sinDegrees)).toEqual([0, 1, 0, -1, -1]);
    expect([1, 8, 27].map(cbrt)).toEqual([1, 2, 3]);
  });
});

describe('rotations', () => {
  it('turn about Z, then X, then Y, as Godot does', () => {
    expect(distance(rotate(fromEuler([90, 90, 0]), [0, 1, 0]), [1, 0, 0])).toBeLessThan(1e-12);
    expect(distance(rotate(fromEuler([90, 0, 90]), [1, 0, 0]), [0, 0, 1])).toBeLessThan(1e-12);
  });

  it('survive the trip through Euler angles, also when pitched straight up', () => {
    const angle = fc.oneof(between(-180, 180), fc.constantFrom(90, -90, 0, 180));
    fc.assert(
      fc.property(fc.tuple(angle, angle, angle), (euler) => {
        const [original, again] = [fromEuler(euler), fromEuler(toEuler(fromEuler(euler)))];
        for (const axis of AXES)
          expect(distance(rotate(original, axis), rotate(again, axis))).toBeLessThan(1e-6);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('shapes', () => {
  it('have their true volumes', () => {
    expect(volumeOf({ shape: 'wedge', size: [1, 2, 3] })).toBeCloseTo(3);
    expect(volumeOf({ shape: 'cylinder', size: [2, 1, 2] })).toBeCloseTo(Math.PI);
  });

  it('ignore points inside the hull or on its faces, and refuse flat ones', () => {
    const extra: Vec3[] = [
      [0, 0, 0],
      [0.5, 0.1, 0.2],
      [0.5, 0.5, 0],
    ];
    const hull = hullOfPoints([...extra, ...unitHull({ shape: 'box' }).vertices]);
    expect([hull?.vertices.length, hull?.faces.length]).toEqual([8, 6]);
    expect(
      hullOfPoints([
        [0, 0, 0],
        [0.5, 0, 0],
        [0, 0.5, 0],
        [0.5, 0.5, 0],
      ]),
    ).toBeNull();
  });
});

describe('solids', () => {
  const turned = solidOf(box({ rotation: [0, 45, 0] }));

  it('are hit on their turned faces, and missed from behind', () => {
    expect(raycast(turned, [5, 0, 0], [-1, 0, 0])?.entry).toBeCloseTo(5 - Math.SQRT2);
    expect(raycast(turned, [5, 0, 0], [1, 0, 0])).toBeNull();
  });

  it('give the nearest point on a face, on a corner, and inside', () => {
    expect(nearestPoint(solidOf(box()), [3, 0.5, 0])).toEqual([1, 0.5, 0]);
    expect(nearestPoint(solidOf(box()), [3, 3, -3])).toEqual([1, 1, -1]);
    expect(nearestPoint(turned, [1.3, 0, 0])).toEqual([1.3, 0, 0]);
    expect(contains(turned, [0.9, 0, 0.9])).toBe(false);
  });

  it('are found by the spatial index only where they now are', () => {
    const index = new SpatialIndex<string>();
    index.set('crate', boundsOf(box()));
    index.set('ground', boundsOf(box({ size: [900, 1, 900] })));
    expect(index.query(boundsOf(box())).sort()).toEqual(['crate', 'ground']);
    index.set('crate', boundsOf(box({ position: [9, 0, 0] })));
    expect(index.query(boundsOf(box()))).toEqual(['ground']);
  });
});
