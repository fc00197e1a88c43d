import { ColliderDesc, HalfSpace, TriMeshFlags } from '@dimforge/rapier3d-deterministic-compat';
import { expand, overlap, type Bounds } from '../../../../geometry/bounds';
import { planarCover } from '../../../../geometry/planarCover';
import type { Terrain } from '../../../../geometry/terrain';
import type { Triangle } from '../../../../geometry/triangleMesh';
import { UP } from '../../../../geometry/vec3';
import { LIMITS } from '../../../../project/schema/limits';
import { LONERS, FRICTION, GROUND_PLANE, GROUND_TILES, groups, SOLIDS } from './contactRules';
import type { Engine } from './engine';
import { toVector } from './rapierValues';

/** Metres. Against a much larger box, rounding gives false contacts that fling things. */
const TILE_SIZE = 32;
const TILE_DEPTH = 8;
/** Metres along each side of a mesh of scenery. */
const SECTOR_SIZE = 8;
const ALL_HEIGHTS = 4 * LIMITS.coordinate;

function column({ min, max }: Bounds): Bounds {
  return { min: [min[0], -ALL_HEIGHTS, min[2]], max: [max[0], ALL_HEIGHTS, max[2]] };
}

/** A level grid about the engine's origin. */
class Squares {
  private readonly taken = new Set<number>();

  constructor(
    private readonly engine: Engine,
    private readonly size: number,
  ) {}

  /** The x and z of the centre of each square under the bounds that has not been given before. */
  takeUnder(bounds: Bounds): [number, number][] {
    const { engine, size, taken } = this;
    const min = engine.toLocal(bounds.min);
    const max = engine.toLocal(bounds.max);
    const fresh: [number, number][] = [];
    for (let x = Math.round(min[0] / size); x <= Math.round(max[0] / size); x++) {
      for (let z = Math.round(min[2] / size); z <= Math.round(max[2] / size); z++) {
        const key = x * 0x10_0000 + z;
        if (!taken.has(key)) fresh.push([x * size, z * size]);
        taken.add(key);
      }
    }
    return fresh;
  }
}

/**
 * The ground, twice over. Boxes and round cylinders meet a plane. A convex hull hops on the engine's plane
 * for ever, so hulls meet boxes. Those and the scenery are laid as they are needed.
 */
export class Ground {
  private readonly tiles: Squares;
  private readonly sectors: Squares;
  private readonly triangles = new Set<number>();

  /** In the engine's coordinates. */
  private readonly level: number;

  constructor(
    private readonly engine: Engine,
    private readonly terrain: Terrain,
  ) {
    this.tiles = new Squares(engine, TILE_SIZE);
    this.sectors = new Squares(engine, SECTOR_SIZE);
    // With no ground, the bottom of the world ends a fall.
    this.level = engine.toLocal([0, Math.max(terrain.floor, -LIMITS.coordinate), 0])[1];
    const plane = new ColliderDesc(new HalfSpace(toVector(UP)));
    this.add(plane.setTranslation(0, this.level, 0), GROUND_PLANE);
  }

  layUnder(bounds: Bounds): void {
    for (const [x, z] of this.tiles.takeUnder(bounds)) {
      const tile = ColliderDesc.cuboid(TILE_SIZE / 2, TILE_DEPTH / 2, TILE_SIZE / 2);
      this.add(tile.setTranslation(x, this.level - TILE_DEPTH / 2, z), GROUND_TILES);
    }
    if (!this.terrain.sceneryBounds.some((near) => overlap(near, column(bounds)))) return;
    for (const [x, z] of this.sectors.takeUnder(bounds)) this.layScenery(x, z);
  }

  /** One mesh for the sector with this centre. */
  private layScenery(x: number, z: number): void {
    const centre = this.engine.toProject([x, 0, z]);
    const sector = column(expand({ min: centre, max: centre }, SECTOR_SIZE / 2));
    const found = this.terrain.trianglesIn(sector);
    // The engine works out a contact for each triangle under a thing, so a level site is merged.
    const triangles = planarCover([...found.values()], sector) ?? this.claim(found);
    const corners: number[] = [];
    for (const triangle of triangles) {
      for (const corner of triangle) corners.push(...this.engine.toLocal(corner));
    }
    if (corners.length === 0) return;
    const indices = Uint32Array.from({ length: corners.length / 3 }, (_, i) => i);
    // Without this flag, a sliding thing trips on the edges between triangles.
    const flags = TriMeshFlags.FIX_INTERNAL_EDGES_TWO_SIDED;
    const mesh = ColliderDesc.trimesh(new Float32Array(corners), indices, flags);
    this.add(mesh, GROUND_PLANE | GROUND_TILES);
  }

  /** Those that no other sector has taken. */
  private claim(found: ReadonlyMap<number, Triangle>): Triangle[] {
    const fresh: Triangle[] = [];
    found.forEach((triangle, id) => {
      if (!this.triangles.has(id)) fresh.push(triangle);
      this.triangles.add(id);
    });
    return fresh;
  }

  private add(description: ColliderDesc, group: number): void {
    this.engine.world.createCollider(
      description
        .setCollisionGroups(groups(group, SOLIDS | LONERS))
        .setFriction(FRICTION)
        .setContactForceEventThreshold(Infinity),
    );
  }
}
