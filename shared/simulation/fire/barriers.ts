import { boundsOfPoints, expand, overlap, type Bounds } from '../../geometry/bounds';
import type { Face } from '../../geometry/hull';
import { toLocal } from '../../geometry/pose';
import { rotate } from '../../geometry/quat';
import { boundsOfSolid, convexSolids, type Solid } from '../../geometry/solid';
import type { Terrain } from '../../geometry/terrain';
import { planesOfTriangle } from '../../geometry/triangleMesh';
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

/** A convex hull of a standing solid, or a triangle of scenery, ready for many line tests. */
export class Barrier<Owner extends FireSolid | null = FireSolid | null> {
  readonly bounds: Bounds;
  /** Where the last line given to `meets` entered and left, in lengths of its direction. */
  entry = 0;
  exit = 0;
  /** x, y, z of the normal and the offset, for each face. */
  private readonly planes: Float64Array;

  /** `faces` are in the world. */
  constructor(
    faces: readonly Pick<Face, 'normal' | 'offset'>[],
    bounds: Bounds,
    /** Null for scenery. */
    readonly solid: Owner,
    private readonly holes?: Holes,
    seam = SEAM,
  ) {
    this.bounds = expand(bounds, seam);
    this.planes = Float64Array.from(
      faces.flatMap(({ normal, offset }) => [...normal, offset + seam]),
    );
  }

  holds([x, y, z]: Vec3): boolean {
    return this.meets(x, y, z, 0, 0, 0);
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
    const { holes, solid } = this;
    if (!holes || !solid || entry === -Infinity) return true;
    return ![entry, exit].every((along) =>
      holes.isOpenAt(toLocal(solid, [x + dx * along, y + dy * along, z + dz * along])),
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

/** Those of a convex solid, in the world. */
export function facesOf({ hull, position, rotation }: Solid): Pick<Face, 'normal' | 'offset'>[] {
  return hull.faces.map((face) => {
    const normal = rotate(rotation, face.normal);
    return { normal, offset: face.offset + dot(normal, position) };
  });
}

/** A sphere of thrown liquid, and the walls that it cannot pass. */
export interface Splash {
  readonly centre: Vec3;
  readonly radius: number;
  readonly walls: readonly Barrier[];
}

/** The solids and the scenery that stop gas and liquid. */
export class Barriers {
  /** Metres: 0, below which there is no air, or −Infinity if there is no ground. */
  readonly floor: number;
  private readonly known = new Map<FireSolid, Barrier[]>();
  private readonly triangles = new Map<number, Barrier>();
  private readonly holes = new WeakMap<FireSolid, Holes>();

  constructor(
    private readonly world: FireWorld,
    private readonly terrain: Terrain,
  ) {
    this.floor = terrain.floor;
  }

  within(bounds: Bounds): Barrier[] {
    return this.find(bounds, (solid, barriers) => this.known.set(solid, barriers));
  }

  /** Like `within`, but leaves no trace, so that looking cannot alter a run. */
  peek(bounds: Bounds): Barrier[] {
    return this.find(bounds, () => undefined);
  }

  around(point: Vec3, reach: number): Barrier[] {
    return this.within(expand({ min: point, max: point }, reach));
  }

  /** One aimed at a surface starts just off it. One deep inside a solid reaches both its sides. */
  splashAt(aim: Vec3, radius: number): Splash {
    const near = this.around(aim, radius + 2 * CLEARANCE);
    const holds = (point: Vec3) => (wall: Barrier) =>
      wall.holds(point) && overlap(wall.bounds, { min: point, max: point });
    const centre = near
      .filter(holds(aim))
      .reduce((point, wall) => addScaled(point, wall.normalAt(aim), 2 * CLEARANCE), aim);
    return { centre, radius, walls: near.filter((wall) => !holds(centre)(wall)) };
  }

  /** Gives the barriers that the solid was, if anything has relied on them. */
  forget(solid: FireSolid): Barrier[] {
    const barriers = this.known.get(solid) ?? [];
    this.known.delete(solid);
    return barriers;
  }

  /** They take effect once the solid's barrier has been forgotten. */
  pierce(solid: FireSolid, holes: Holes): void {
    this.holes.set(solid, holes);
  }

  private find(bounds: Bounds, met: (solid: FireSolid, barriers: Barrier[]) => void): Barrier[] {
    const reach = expand(bounds, SEAM);
    const found: Barrier[] = [];
    for (const solid of this.world.standingIn(reach)) {
      if (!solid.seals) continue;
      const barriers = this.known.get(solid) ?? this.barriersOf(solid);
      met(solid, barriers);
      found.push(...barriers);
    }
    for (const [id, triangle] of this.terrain.trianglesIn(reach)) {
      const barrier =
        this.triangles.get(id) ??
        new Barrier(planesOfTriangle(triangle), boundsOfPoints(triangle), null);
      this.triangles.set(id, barrier);
      found.push(barrier);
    }
    return found;
  }

  private barriersOf(solid: FireSolid): Barrier[] {
    return convexSolids(solid).map(
      (one) => new Barrier(facesOf(one), boundsOfSolid(one), solid, this.holes.get(solid)),
    );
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
  floor: number,
  firstCorner = 0,
): number {
  const lowX = Math.floor(x / cellSize - 0.5);
  const lowY = Math.floor(y / cellSize - 0.5);
  const lowZ = Math.floor(z / cellSize - 0.5);
  if (y < floor - cellSize / 2) return NO_CELL;
  let refused = lowY < floor ? 0b00110011 : 0;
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
