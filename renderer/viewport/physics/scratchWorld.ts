import type { Bounds } from '../../../shared/geometry/bounds';
import { solidOf } from '../../../shared/geometry/solid';
import type { Terrain } from '../../../shared/geometry/terrain';
import { subtract, ZERO, type Vec3 } from '../../../shared/geometry/vec3';
import type { Part } from '../../../shared/project/schema';
import { GRAVITY } from '../../../shared/simulation';
import type { ViewportPhysics } from './viewportPhysics';

type World = ViewportPhysics['world'];
type Body = ReturnType<World['createRigidBody']>;

/** Metres. */
const GROUND = { reach: 500, depth: 1 };

export function xyz([x, y, z]: Vec3): { x: number; y: number; z: number } {
  return { x, y, z };
}

/** A world for one job: free it after. It is centred on `origin`, as 32-bit floats are coarse far out. */
export class ScratchWorld {
  readonly world: World;
  private readonly triangles = new Set<number>();

  constructor(
    private readonly rapier: ViewportPhysics['rapier'],
    readonly origin: Vec3,
    private readonly terrain: Terrain,
  ) {
    this.world = new rapier.World({ x: 0, y: -GRAVITY, z: 0 });
    if (terrain.floor === -Infinity) return;
    this.world.createCollider(
      rapier.ColliderDesc.cuboid(GROUND.reach, GROUND.depth, GROUND.reach).setTranslation(
        0,
        -origin[1] - GROUND.depth,
        0,
      ),
    );
  }

  /** Makes the scenery there solid, if it is not yet. */
  addScenery(bounds: Bounds): void {
    const fresh = [...this.terrain.trianglesIn(bounds)].filter(([id]) => !this.triangles.has(id));
    if (fresh.length === 0) return;
    for (const [id] of fresh) this.triangles.add(id);
    const corners = fresh.flatMap(([, triangle]) =>
      triangle.map((corner) => subtract(corner, this.origin)),
    );
    const mesh = this.rapier.ColliderDesc.trimesh(
      new Float32Array(corners.flat()),
      Uint32Array.from(corners.keys()),
    );
    this.world.createCollider(mesh.setFriction(0.8));
  }

  add(part: Part, moves: boolean): Body {
    const { ColliderDesc, RigidBodyDesc } = this.rapier;
    const { hull, rotation } = solidOf(part);
    const [x, y, z, w] = rotation;
    const placed = (moves ? RigidBodyDesc.dynamic() : RigidBodyDesc.fixed())
      .setTranslation(...subtract(part.position, this.origin))
      .setRotation({ x, y, z, w });
    const body = this.world.createRigidBody(placed.setCcdEnabled(moves).setAngularDamping(1));
    const box = ColliderDesc.cuboid(part.size[0] / 2, part.size[1] / 2, part.size[2] / 2);
    for (const { hull: own, offset } of hull.compound ?? [{ hull, offset: ZERO }]) {
      const isBox = part.shape === 'box' && !hull.compound;
      const shape =
        (isBox ? box : ColliderDesc.convexHull(new Float32Array(own.vertices.flat()))) ?? box;
      this.world.createCollider(shape.setTranslation(...offset).setFriction(0.8), body);
    }
    return body;
  }
}
