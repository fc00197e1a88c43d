import { ColliderDesc, HalfSpace } from '@dimforge/rapier3d-deterministic-compat';
import type { Bounds } from '../../../../geometry/bounds';
import type { Terrain } from '../../../../geometry/terrain';
import { UP } from '../../../../geometry/vec3';
import { LIMITS } from '../../../../project/schema/limits';
import { LONERS, FRICTION, GROUND_PLANE, GROUND_TILES, groups, SOLIDS } from './contactRules';
import type { Engine } from './engine';
import { toVector } from './rapierValues';

/** Metres. Against a much larger box, rounding gives false contacts that fling things. */
const TILE_SIZE = 32;
const TILE_DEPTH = 8;
const ALL_HEIGHTS = 8 * LIMITS.coordinate;

/**
 * The ground, twice over. Boxes and round cylinders meet a plane. A convex hull hops on the engine's plane
 * for ever, so hulls meet boxes. Those and the scenery are laid as they are needed.
 */
export class Ground {
  private readonly tiles = new Set<string>();
  private readonly triangles = new Set<number>();

  /** In the engine's coordinates. */
  private readonly level: number;

  constructor(
    private readonly engine: Engine,
    private readonly terrain: Terrain,
  ) {
    // With no ground, the bottom of the world ends a fall.
    this.level = engine.toLocal([0, Math.max(terrain.floor, -LIMITS.coordinate), 0])[1];
    const plane = new ColliderDesc(new HalfSpace(toVector(UP)));
    this.add(plane.setTranslation(0, this.level, 0), GROUND_PLANE);
  }

  layUnder(bounds: Bounds): void {
    const [min, max] = [this.engine.toLocal(bounds.min), this.engine.toLocal(bounds.max)];
    const tileOf = (metres: number): number => Math.round(metres / TILE_SIZE);
    for (let x = tileOf(min[0]); x <= tileOf(max[0]); x++) {
      for (let z = tileOf(min[2]); z <= tileOf(max[2]); z++) {
        const key = `${x} ${z}`;
        if (this.tiles.has(key)) continue;
        this.tiles.add(key);
        const tile = ColliderDesc.cuboid(TILE_SIZE / 2, TILE_DEPTH / 2, TILE_SIZE / 2);
        this.add(
          tile.setTranslation(x * TILE_SIZE, this.level - TILE_DEPTH / 2, z * TILE_SIZE),
          GROUND_TILES,
        );
        this.layScenery(x, z);
      }
    }
  }

  /** One mesh of the triangles over a tile that no other tile has taken. */
  private layScenery(x: number, z: number): void {
    const [min, max] = [-0.5, 0.5].map((side) =>
      this.engine.toProject([(x + side) * TILE_SIZE, side * ALL_HEIGHTS, (z + side) * TILE_SIZE]),
    );
    const corners: number[] = [];
    for (const [id, triangle] of this.terrain.trianglesIn({ min, max })) {
      if (this.triangles.has(id)) continue;
      this.triangles.add(id);
      for (const corner of triangle) corners.push(...this.engine.toLocal(corner));
    }
    if (corners.length === 0) return;
    const indices = Uint32Array.from({ length: corners.length / 3 }, (_, i) => i);
    this.add(ColliderDesc.trimesh(new Float32Array(corners), indices), GROUND_PLANE | GROUND_TILES);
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
