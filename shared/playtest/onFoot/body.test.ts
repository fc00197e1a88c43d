import { describe, expect, it } from 'vitest';
import { FLAT_GROUND, Terrain } from '../../geometry/terrain';
import { IDENTITY } from '../../geometry/quat';
import { boundsOf, solidOf, type Placed } from '../../geometry/solid';
import { TriangleTree } from '../../geometry/triangleTree';
import { ZERO, type Vec3 } from '../../geometry/vec3';
import { BYTES_PER_CELL, CELL_BYTE, CHUNK_CELLS, NO_FIRE } from '../../simulation';
import { chokesAt } from './air';
import { clearPlaceNear, stepBody, type Body, type Obstacles } from './body';
import { PLAYER } from './player';

function box(position: Vec3, size: Vec3): Placed {
  return { position, size, rotation: ZERO, shape: 'box' };
}

function among(boxes: Placed[], terrain = FLAT_GROUND): Obstacles {
  return { terrain, solids: boxes.map((one) => ({ solid: solidOf(one), bounds: boundsOf(one) })) };
}

function after(ticks: number, velocity: Vec3, obstacles: Obstacles, position = ZERO): Vec3 {
  let body: Body = { position, fallSpeed: 0 };
  for (let tick = 0; tick < ticks; tick++) body = stepBody(body, velocity, obstacles);
  return body.position;
}

const EAST: Vec3 = [PLAYER.runSpeed, 0, 0];
const WALL = box([2, 1.5, 0], [0.02, 3, 40]);

describe('the body', () => {
  it('is stopped by a thin wall and slides along it, and runs on where there is none', () => {
    expect(after(60, EAST, among([]))[0]).toBeCloseTo(7);
    const [x, , z] = after(60, [4, 0, 4], among([WALL]));
    expect(x).toBeCloseTo(1.99 - PLAYER.radius);
    expect(z).toBeCloseTo(4);
    expect(after(60, EAST, among([WALL]))[0]).toBeLessThan(2);
  });

  it('steps up a ledge, but not one that is higher than a step or has no headroom', () => {
    const ledge = (height: number): Placed => box([6, height / 2, 0], [8, height, 8]);
    expect(after(60, EAST, among([ledge(0.3)]))[1]).toBeCloseTo(0.3);
    expect(after(60, EAST, among([ledge(0.35)]))[0]).toBeLessThan(2);
    expect(after(60, EAST, among([ledge(0.3), box([6, 1.9, 0], [12, 0.1, 8])]))[0]).toBeLessThan(2);
  });

  it.each([
    [0.25, PLAYER.walkSpeed],
    [0.25, PLAYER.runSpeed],
    [0.107, PLAYER.walkSpeed],
    [0.107, PLAYER.runSpeed],
  ])('climbs and comes down open treads %f m deep at %f m/s', (going, speed) => {
    const treads = Array.from({ length: 14 }, (_, i) =>
      box([1 + (i + 0.5) * going, 0.18 + 0.2 * i, 0], [going, 0.04, 1]),
    );
    const stair = among([...treads, box([11 + 14 * going, 2.9, 0], [20, 0.2, 4])]);
    const top = after(120, [speed, 0, 0], stair);
    expect(top[1]).toBeCloseTo(3);
    expect(after(200, [-speed, 0, 0], stair, top)[1]).toBe(0);
  });

  it('falls when its floor is gone, and is pushed aside by what falls into it', () => {
    const floor = box([0, 2.9, 0], [2, 0.2, 2]);
    expect(after(60, ZERO, among([floor]), [0, 3, 0])[1]).toBeCloseTo(3);
    expect(after(60, ZERO, among([]), [0, 3, 0])[1]).toBe(0);
    expect(after(10, ZERO, among([box([0.15, 1, 0], [0.2, 2, 2])]))[0]).toBeCloseTo(-0.25);
  });

  it('walks up gentle scenery and not up steep', () => {
    function slope(rise: number): Obstacles {
      const positions = Float32Array.of(1, 0, -20, 1, 0, 20, 11, rise, 0);
      const tree = new TriangleTree({ positions, indices: Uint32Array.of(0, 1, 2) });
      return among([], new Terrain(true, [{ tree, position: ZERO, rotation: IDENTITY, scale: 1 }]));
    }
    expect(after(60, EAST, slope(5))[1]).toBeGreaterThan(2.5);
    const [x, y] = after(60, EAST, slope(30));
    expect(x).toBeLessThan(1.2);
    expect(y).toBeLessThan(0.1);
  });

  it('starts where it is put, beside a wall that it is put in, and nowhere over the void', () => {
    expect(clearPlaceNear(ZERO, among([WALL]))).toEqual(ZERO);
    expect(Math.abs(clearPlaceNear([2, 0, 0], among([WALL]))![0] - 2)).toBeGreaterThan(0.29);
    expect(clearPlaceNear(ZERO, among([], new Terrain(false)))).toBeNull();
  });

  it('chokes in a smoky cell and not in the next', () => {
    const cells = new Uint8Array(CHUNK_CELLS * BYTES_PER_CELL);
    cells[(1 + 8 * 6) * BYTES_PER_CELL + CELL_BYTE.smoke] = 200;
    const fire = { ...NO_FIRE, cells, chunkOrigins: Float32Array.of(2, 0, 0) };
    expect(chokesAt(fire, [2.3, 1.6, 0.1])).toBe(true);
    expect(chokesAt(fire, [2.3, 1.6, 0.3])).toBe(false);
  });
});
