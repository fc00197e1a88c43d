import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { contactBetween, gapBetween, nearestPoints } from './contact';
import { SHAPE_NAMES, type ShapeName } from './shapes';
import { solidOf, type Solid } from './solid';
import { addScaled, distance, ZERO, type Vec3 } from './vec3';

function solid(position: Vec3, size: Vec3, rotation = ZERO, shape: ShapeName = 'box'): Solid {
  return solidOf({ position, size, rotation, shape });
}

const CUBE = solid(ZERO, [1, 1, 1]);

describe('contactBetween', () => {
  it('gives the shared face of two stacked boxes, and nothing once they part', () => {
    const contact = contactBetween(CUBE, solid([0.5, 1, 0], [1, 1, 1]), 0.01);
    expect(contact).toMatchObject({ normal: [0, 1, 0], gap: 0, area: 0.5, centre: [0.25, 0.5, 0] });
    expect(contactBetween(CUBE, solid([0.5, 1.02, 0], [1, 1, 1]), 0.01)).toBeNull();
  });

  it('gives an octagon for a cube turned 45° on another', () => {
    const contact = contactBetween(CUBE, solid([0, 1, 0], [1, 1, 1], [0, 45, 0]), 0.01)!;
    expect(contact.patch).toHaveLength(8);
    expect(contact.area).toBeCloseTo(2 * (Math.SQRT2 - 1), 6);
  });

  it('gives no area where only edges meet', () => {
    expect(contactBetween(CUBE, solid([1, 1, 0], [1, 1, 1]), 0.01)!.area).toBe(0);
  });

  it('gives the move that just parts any two overlapping solids', () => {
    const triple = (min: number, max: number, unit: number) => {
      const value = fc.integer({ min, max }).map((n) => n * unit);
      return fc.tuple(value, value, value);
    };
    const anySolid = fc
      .tuple(
        triple(-2, 2, 0.05),
        triple(8, 20, 0.1),
        triple(0, 23, 15),
        fc.constantFrom(...SHAPE_NAMES),
      )
      .map((fields) => solid(...fields));
    const property = fc.property(anySolid, anySolid, (a, b) => {
      const contact = contactBetween(a, b, 0);
      fc.pre(contact !== null);
      const moved = (extra: number): Solid => ({
        ...b,
        position: addScaled(b.position, contact.normal, extra - contact.gap),
      });
      expect(gapBetween(b, a)).toBeCloseTo(contact.gap, 4);
      expect(gapBetween(a, moved(0))).toBeCloseTo(0, 4);
      expect(gapBetween(a, moved(0.1))).toBeCloseTo(0.1, 4);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

it('measures the straight line between solids that lie corner to corner', () => {
  const far = solid([4, 5, 0], [1, 1, 1]);
  expect(gapBetween(CUBE, far)).toBeCloseTo(5);
  expect(distance(...nearestPoints(CUBE, far))).toBeCloseTo(5);
});
