import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boundsOfPoints, overlap } from './bounds';
import { planarCover } from './planarCover';
import { Terrain } from './terrain';
import { lineMeets, normalOf, trianglesOf, type Triangle, type TriangleMesh } from './triangleMesh';
import { TriangleTree } from './triangleTree';
import type { Vec3 } from './vec3';

function meshOf(triangles: readonly Triangle[]): TriangleMesh {
  const positions = Float32Array.from(triangles.flat(2));
  return { positions, indices: Uint32Array.from({ length: positions.length / 3 }, (_, i) => i) };
}

/** Squares of 1 m, from 0 to `size` on x and z. */
function grid(size: number, heightAt: (x: number, z: number) => number): Triangle[] {
  const at = (x: number, z: number): Vec3 => [x, heightAt(x, z), z];
  return Array.from({ length: size * size }, (_, i): Triangle[] => {
    const [x, z] = [i % size, Math.floor(i / size)];
    return [
      [at(x, z), at(x, z + 1), at(x + 1, z + 1)],
      [at(x, z), at(x + 1, z + 1), at(x + 1, z)],
    ];
  }).flat();
}

// Whole numbers, so that rays often lie in a box's side and centres often tie.
const point = fc.tuple(
  ...[0, 1, 2].map(() => fc.integer({ min: -4, max: 4 })),
) as unknown as fc.Arbitrary<Vec3>;
const soup = fc.array(fc.tuple(point, point, point), { minLength: 1, maxLength: 90, size: 'max' });
const SEEDED = { seed: 1, numRuns: 300 };

describe('a triangle tree', () => {
  it('finds the hit that trying every triangle finds', () => {
    let hits = 0;
    fc.assert(
      fc.property(soup, point, point, (triangles, origin, direction) => {
        const mesh = meshOf(triangles);
        const reaches = triangles.map((_, i) => lineMeets(mesh, i, origin, direction) ?? -1);
        const nearest = Math.min(...reaches.filter((reach) => reach >= 0));
        const hit = new TriangleTree(mesh).raycast(origin, direction, Infinity);
        expect(hit?.reach ?? Infinity).toBeCloseTo(nearest, 9);
        if (hit) hits++;
      }),
      SEEDED,
    );
    expect(hits).toBeGreaterThan(100);
  });

  it('lists every triangle that touches some bounds, once', () => {
    fc.assert(
      fc.property(soup, point, point, (triangles, a, b) => {
        const [mesh, bounds] = [meshOf(triangles), boundsOfPoints([a, b])];
        const near = new TriangleTree(mesh).near(bounds);
        const touching = trianglesOf(mesh).flatMap((one, i) =>
          overlap(boundsOfPoints(one), bounds) ? [i] : [],
        );
        expect(near).toEqual(expect.arrayContaining(touching));
        expect(new Set(near).size).toBe(near.length);
      }),
      SEEDED,
    );
  });

  it('lists few others, in whatever order the file has them', () => {
    const land = grid(64, () => 0);
    const shuffled = land.map((_, i) => land[(i * 2731) % land.length]);
    const spot: Vec3 = [20.3, 0, 41.6];
    const near = new TriangleTree(meshOf(shuffled)).near({ min: spot, max: spot });
    expect(near.length).toBeGreaterThan(0);
    expect(near.length).toBeLessThanOrEqual(32);
  });
});

it('terrain rises to a height only where it has a hill that high', () => {
  const tree = new TriangleTree(meshOf(grid(32, (x, z) => (x === 24 && z === 24 ? 3 : 0))));
  const terrain = new Terrain(false, [
    { tree, position: [0, 10, 0], rotation: [0, 0, 0, 1], scale: 2 },
  ]);
  const around = (at: number) => ({ min: [at - 1, 0, at - 1], max: [at + 1, 0, at + 1] }) as const;
  expect(terrain.mayRiseTo(15, around(48))).toBe(true);
  expect(terrain.mayRiseTo(17, around(48))).toBe(false);
  expect(terrain.mayRiseTo(11, around(10))).toBe(false);
  expect(terrain.mayRiseTo(9, around(10))).toBe(true);
});

describe('a planar cover', () => {
  const square = { min: [0.5, -9, 0.5], max: [3.5, 9, 3.5] } as const;
  const ramp = (x: number, z: number) => x / 4 - z / 8;

  it('is the same ramp in two triangles', () => {
    const cover = planarCover(grid(4, ramp), square)!;
    expect(cover).toHaveLength(2);
    for (const [x, y, z] of cover.flat()) expect(y).toBeCloseTo(ramp(x, z));
    for (const triangle of cover) expect(normalOf(triangle)[1]).toBeGreaterThan(0.9);
    expect(boundsOfPoints(cover.flat())).toMatchObject({ min: { 0: 0.5 }, max: { 2: 3.5 } });
  });

  it.each([
    ['a bump of 1 mm', grid(4, (x, z) => ramp(x, z) + (x === 2 && z === 2 ? 0.001 : 0))],
    ['a hole', grid(4, ramp).toSpliced(10, 1)],
    ['a gap as wide as an overlap', [1, 2].flatMap(() => grid(4, ramp).filter(([[x]]) => x < 2))],
    ['an edge', grid(3, ramp)],
    ['a ceiling', grid(4, ramp).map(([a, b, c]): Triangle => [a, c, b])],
  ])('does not hide %s', (_, triangles) => {
    expect(planarCover(triangles, square)).toBeNull();
  });
});
