import { ColliderDesc, HalfSpace } from '@dimforge/rapier3d-deterministic-compat';
import type { Bounds } from '../../../../geometry/bounds';
import { UP, ZERO } from '../../../../geometry/vec3';
import { LONERS, FRICTION, GROUND_PLANE, GROUND_TILES, groups, SOLIDS } from './contactRules';
import type { Engine } from './engine';
import { toVector } from './rapierValues';

/** Metres. Against a much larger box, rounding gives false contacts that fling things. */
const TILE_SIZE = 32;
const TILE_DEPTH = 8;

/**
 * The ground, twice over. Boxes and round cylinders meet a plane. A convex hull hops on the engine's plane
 * for ever, so hulls meet boxes, which are laid as they are needed.
 */
export class Ground {
  private readonly tiles = new Set<string>();

  /** In the engine's coordinates. */
  private readonly level: number;

  constructor(private readonly engine: Engine) {
    this.level = engine.toLocal(ZERO)[1];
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
      }
    }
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
