import { boundsOfPoints, cornersOf, expand, overlap, type Bounds } from './bounds';
import { toLocal, toWorld, type Pose } from './pose';
import { inverse, rotate } from './quat';
import { boundsOfSolid, convexSolids, worldVertices, type Solid } from './solid';
import { clipPolygon, normalOf, triangleAt, type Triangle } from './triangleMesh';
import type { TriangleTree } from './triangleTree';
import { addScaled, dot, DOWN, scale, UP, type Vec3 } from './vec3';

/** Metres: above anything. */
const SKY = 1e5;

export interface PlacedMesh extends Pose {
  readonly tree: TriangleTree;
  readonly scale: number;
}

export interface TerrainHit {
  /** In lengths of the ray's direction. */
  readonly reach: number;
  readonly point: Vec3;
  /** Toward the ray's origin. */
  readonly normal: Vec3;
  /** True if it met the back of a triangle. */
  readonly fromInside: boolean;
}

function inWorld(mesh: PlacedMesh, point: Vec3): Vec3 {
  return toWorld(mesh, scale(point, mesh.scale));
}

function inMesh(mesh: PlacedMesh, point: Vec3): Vec3 {
  return scale(toLocal(mesh, point), 1 / mesh.scale);
}

function worldTriangle(mesh: PlacedMesh, index: number): Triangle {
  const corners = triangleAt(mesh.tree.mesh, index);
  return [inWorld(mesh, corners[0]), inWorld(mesh, corners[1]), inWorld(mesh, corners[2])];
}

/** Every triangle that touches the bounds, and some others near them. */
function trianglesNear(mesh: PlacedMesh, bounds: Bounds): number[] {
  return mesh.tree.near(boundsOfPoints(cornersOf(bounds).map((corner) => inMesh(mesh, corner))));
}

/** All that never moves: the scenery, and the flat ground at y = 0 if there is one. */
export class Terrain {
  /** Of each mesh, in the world. */
  readonly sceneryBounds: readonly Bounds[];
  /** Metres: the height of the flat ground, or −Infinity. */
  readonly floor: number;

  constructor(
    hasGround: boolean,
    readonly meshes: readonly PlacedMesh[] = [],
  ) {
    this.floor = hasGround ? 0 : -Infinity;
    this.sceneryBounds = meshes.map((mesh) =>
      boundsOfPoints(cornersOf(mesh.tree.bounds).map((corner) => inWorld(mesh, corner))),
    );
  }

  get isFlat(): boolean {
    return this.floor === 0 && this.meshes.length === 0;
  }

  /** The scenery's triangles whose bounds touch these, by a number that is each one's own. */
  trianglesIn(bounds: Bounds): Map<number, Triangle> {
    const found = new Map<number, Triangle>();
    this.meshes.forEach((mesh, i) => {
      if (!overlap(this.sceneryBounds[i], bounds)) return;
      for (const index of trianglesNear(mesh, bounds)) {
        const triangle = worldTriangle(mesh, index);
        if (overlap(boundsOfPoints(triangle), bounds))
          found.set(index * this.meshes.length + i, triangle);
      }
    });
    return found;
  }

  /** False only if no scenery is as high as this, above or within the bounds. */
  mayRiseTo(height: number, { min, max }: Bounds): boolean {
    return this.meshes.some((mesh, i) => {
      const top = this.sceneryBounds[i].max[1];
      const column: Bounds = { min: [min[0], height, min[2]], max: [max[0], top, max[2]] };
      return overlap(this.sceneryBounds[i], column) && trianglesNear(mesh, column).length > 0;
    });
  }

  raycastScenery(origin: Vec3, direction: Vec3, within = Infinity): TerrainHit | null {
    let first: TerrainHit | null = null;
    for (const mesh of this.meshes) {
      const along = scale(rotate(inverse(mesh.rotation), direction), 1 / mesh.scale);
      const hit = mesh.tree.raycast(inMesh(mesh, origin), along, first?.reach ?? within);
      if (!hit) continue;
      const front = normalOf(worldTriangle(mesh, hit.triangle));
      const fromInside = dot(front, direction) > 0;
      const point = addScaled(origin, direction, hit.reach);
      first = {
        reach: hit.reach,
        point,
        normal: fromInside ? scale(front, -1) : front,
        fromInside,
      };
    }
    return first;
  }

  raycast(origin: Vec3, direction: Vec3): TerrainHit | null {
    const reach =
      direction[1] < 0 && origin[1] >= this.floor
        ? (origin[1] - this.floor) / -direction[1]
        : Infinity;
    const hit = this.raycastScenery(origin, direction, reach);
    if (hit || reach === Infinity) return hit;
    const [x, , z] = addScaled(origin, direction, reach);
    return { reach, point: [x, 0, z], normal: UP, fromInside: false };
  }

  /** Of the topmost surface, or the first below `from`. Null over the void. */
  heightAt(x: number, z: number, from = SKY): number | null {
    return this.raycast([x, from, z], DOWN)?.point[1] ?? null;
  }

  /** The point itself, or the surface above it if it is buried in scenery. */
  unburied(point: Vec3): Vec3 {
    const above = this.raycastScenery(point, UP);
    return above?.fromInside ? above.point : point;
  }

  /** Whether a solid comes within `tolerance` metres of the surface, or reaches below it. */
  bears(solid: Solid, tolerance: number): boolean {
    const bounds = boundsOfSolid(solid);
    if (bounds.min[1] <= this.floor + tolerance) return true;
    if (!this.sceneryBounds.some((near) => overlap(near, expand(bounds, tolerance)))) return false;
    const [corner] = worldVertices(solid);
    return (
      this.unburied(corner) !== corner ||
      convexSolids(solid).some((one) => this.cuts(one, tolerance))
    );
  }

  private cuts(solid: Solid, tolerance: number): boolean {
    const near = this.trianglesIn(expand(boundsOfSolid(solid), tolerance));
    return [...near.values()].some((triangle) => {
      const inside = solid.hull.faces.reduce(
        (polygon, { normal, offset }) => clipPolygon(polygon, normal, offset + tolerance),
        triangle.map((corner) => toLocal(solid, corner)),
      );
      return inside.length > 0;
    });
  }
}

export const FLAT_GROUND = new Terrain(true);
