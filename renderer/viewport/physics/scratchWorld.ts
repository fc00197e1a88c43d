import type { RapierCollider } from '@react-three/rapier';
import { solidOf } from '../../../shared/geometry/solid';
import { subtract, type Vec3 } from '../../../shared/geometry/vec3';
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

  constructor(
    private readonly rapier: ViewportPhysics['rapier'],
    readonly origin: Vec3,
  ) {
    this.world = new rapier.World({ x: 0, y: -GRAVITY, z: 0 });
    this.world.createCollider(
      rapier.ColliderDesc.cuboid(GROUND.reach, GROUND.depth, GROUND.reach).setTranslation(
        0,
        -origin[1] - GROUND.depth,
        0,
      ),
    );
  }

  add(part: Part, moves: boolean): { body: Body; collider: RapierCollider } {
    const { ColliderDesc, RigidBodyDesc } = this.rapier;
    const { hull, rotation } = solidOf(part);
    const [x, y, z, w] = rotation;
    const placed = (moves ? RigidBodyDesc.dynamic() : RigidBodyDesc.fixed())
      .setTranslation(...subtract(part.position, this.origin))
      .setRotation({ x, y, z, w });
    const body = this.world.createRigidBody(placed.setCcdEnabled(moves).setAngularDamping(1));
    const box = ColliderDesc.cuboid(part.size[0] / 2, part.size[1] / 2, part.size[2] / 2);
    const shape =
      part.shape === 'box'
        ? box
        : (ColliderDesc.convexHull(new Float32Array(hull.vertices.flat())) ?? box);
    return { body, collider: this.world.createCollider(shape.setFriction(0.8), body) };
  }
}
