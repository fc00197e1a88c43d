import { expand, type Bounds } from '../../geometry/bounds';
import { toLocal } from '../../geometry/pose';
import { rotate } from '../../geometry/quat';
import { boundsOfSolid, contains } from '../../geometry/solid';
import { addScaled, dot, type Vec3 } from '../../geometry/vec3';
import { cellAddress, NO_CELL } from './cellAddress';
import type { FireSolid, FireWorld } from './fireWorld';

/** Metres by which every barrier is thickened, so that a hairline seam does not open a whole face. */
const SEAM = 0.01;
/** Metres off a surface at which a point is clear of its barrier. */
export const CLEARANCE = SEAM + 0.002;

/** Where fire has burnt right through a solid. */
export interface Holes {
  /** Takes a point in the solid's own frame. */
  isOpenAt: (point: Vec3) => boolean;
}

/** A standing solid in the world's frame, ready for many line tests. */
export class Barrier {
  readonly bounds: Bounds;
  /** Where the last line given to `meets` entered and left, in lengths of its direction. */
  entry = 0;
  exit = 0;
  /** x, y, z of the normal and the offset, for each face. */
  private readonly planes: Float64Array;

  constructor(
    readonly solid: FireSolid,
    private readonly holes?: Holes,
  ) {
    this.bounds = expand(boundsOfSolid(solid), SEAM);
    this.planes = Float64Array.from(
      solid.hull.faces.flatMap((face) => {
        const normal = rotate(solid.rotation, face.normal);
        return [...normal, face.offset + dot(normal, solid.position) + SEAM];
      }),
    );
  }

  /** Whether the endless line through a point passes through this. */
  meets(x: number, y: number, z: number, dx: number, dy: number, dz: number): boolean {
    const { planes } = this;
    let entry = -Infinity;
    let exit = Infinity;
    for (let i = 0; i < planes.length; i += 4) {
      const height = planes[i] * x + planes[i + 1] * y + planes[i + 2] * z - planes[i + 3];
      const approach = -(planes[i] * dx + planes[i + 1] * dy + planes[i + 2] * dz);
      if (approach > 1e-12) entry = Math.max(entry, height / approach);
      else if (approach < -1e-12) exit = Math.min(exit, height / approach);
      else if (height > 0) return false;
    }
    this.entry = entry;
    this.exit = exit;
    if (entry > exit) return false;
    const { holes } = this;
    if (!holes) return true;
    return ![entry, exit].every((along) =>
      holes.isOpenAt(toLocal(this.solid, [x + dx * along, y + dy * along, z + dz * along])),
    );
  }

  /** The outward normal of the face that a point lies on. */
  normalAt([x, y, z]: Vec3): Vec3 {
    const { planes } = this;
    const heightOver = (i: number): number =>
      planes[i] * x + planes[i + 1] * y + planes[i + 2] * z - planes[i + 3];
    let face = 0;
    for (let i = 4; i < planes.length; i += 4) if (heightOver(i) > heightOver(face)) face = i;
    return [planes[face], planes[face + 1], planes[face + 2]];
  }

  /** Whether the segment from a point to that point plus an offset touches this. */
  blocks(x: number, y: number, z: number, dx: number, dy: number, dz: number): boolean {
    const { min, max } = this.bounds;
    if (Math.max(x, x + dx) < min[0] || Math.min(x, x + dx) > max[0]) return false;
    if (Math.max(y, y + dy) < min[1] || Math.min(y, y + dy) > max[1]) return false;
    if (Math.max(z, z + dz) < min[2] || Math.min(z, z + dz) > max[2]) return false;
    return this.meets(x, y, z, dx, dy, dz) && this.entry <= 1 && this.exit >= 0;
  }
}

/** A sphere of thrown liquid, and the walls that it cannot pass. */
export interface Splash {
  readonly centre: Vec3;
  readonly radius: number;
  readonly walls: readonly Barrier[];
}

/** The solids that stop gas and liquid. */
export class Barriers {
  private readonly known = new Map<FireSolid, Barrier>();
  private readonly holes = new WeakMap<FireSolid, Holes>();

  constructor(private readonly world: FireWorld) {}

  within(bounds: Bounds): Barrier[] {
    const found = this.peek(bounds);
    for (const barrier of found) this.known.set(barrier.solid, barrier);
    return found;
  }

  /** Like `within`, but leaves no trace, so that looking cannot alter a run. */
  peek(bounds: Bounds): Barrier[] {
    const solids = this.world.standingIn(expand(bounds, SEAM)).filter(({ seals }) => seals);
    return solids.map((solid) => this.barrierOf(solid));
  }

  around(point: Vec3, reach: number): Barrier[] {
    return this.within(expand({ min: point, max: point }, reach));
  }

  /** One aimed at a surface starts just off it. One deep inside a solid reaches both its sides. */
  splashAt(aim: Vec3, radius: number): Splash {
    const near = this.around(aim, radius + 2 * CLEARANCE);
    const holds = (point: Vec3) => (wall: Barrier) => contains(wall.solid, point, SEAM);
    const centre = near
      .filter(holds(aim))
      .reduce((point, wall) => addScaled(point, wall.normalAt(aim), 2 * CLEARANCE), aim);
    return { centre, radius, walls: near.filter((wall) => !holds(centre)(wall)) };
  }

  /** Gives the barrier that the solid was, if anything has relied on it. */
  forget(solid: FireSolid): Barrier | undefined {
    const barrier = this.known.get(solid);
    this.known.delete(solid);
    return barrier;
  }

  /** They take effect once the solid's barrier has been forgotten. */
  pierce(solid: FireSolid, holes: Holes): void {
    this.holes.set(solid, holes);
  }

  private barrierOf(solid: FireSolid): Barrier {
    return this.known.get(solid) ?? new Barrier(solid, this.holes.get(solid));
  }
}

export function isBlocked(barriers: readonly Barrier[], from: Vec3, to: Vec3): boolean {
  const [x, y, z] = from;
  return barriers.some((barrier) => barrier.blocks(x, y, z, to[0] - x, to[1] - y, to[2] - z));
}

/**
 * The address of the nearest of the eight cells round a point whose centre it can see, so that it
 * never belongs to the far side of a wall. NO_CELL if the point is shut in. `firstCorner` (0 to 7)
 * settles ties: vary it, or they would all lean one way.
 */
export function airCellNear(
  barriers: readonly Barrier[],
  [x, y, z]: Vec3,
  cellSize: number,
  firstCorner = 0,
): number {
  const lowX = Math.floor(x / cellSize - 0.5);
  const lowY = Math.floor(y / cellSize - 0.5);
  const lowZ = Math.floor(z / cellSize - 0.5);
  if (y < -cellSize / 2) return NO_CELL;
  let refused = lowY < 0 ? 0b00110011 : 0;
  while (refused !== 0xff) {
    let nearest = -1;
    let least = Infinity;
    for (let turn = 0; turn < 8; turn++) {
      const corner = turn ^ firstCorner;
      if (refused & (1 << corner)) continue;
      const dx = (lowX + (corner & 1) + 0.5) * cellSize - x;
      const dy = (lowY + ((corner >> 1) & 1) + 0.5) * cellSize - y;
      const dz = (lowZ + (corner >> 2) + 0.5) * cellSize - z;
      const squared = dx * dx + dy * dy + dz * dz;
      if (squared < least - 1e-9) {
        least = squared;
        nearest = corner;
      }
    }
    if (nearest < 0) break;
    const cellX = lowX + (nearest & 1);
    const cellY = lowY + ((nearest >> 1) & 1);
    const cellZ = lowZ + (nearest >> 2);
    const dx = (cellX + 0.5) * cellSize - x;
    const dy = (cellY + 0.5) * cellSize - y;
    const dz = (cellZ + 0.5) * cellSize - z;
    let seen = true;
    for (let i = 0; seen && i < barriers.length; i++)
      seen = !barriers[i].blocks(x, y, z, dx, dy, dz);
    if (seen) return cellAddress(cellX, cellY, cellZ);
    refused |= 1 << nearest;
  }
  return NO_CELL;
}
