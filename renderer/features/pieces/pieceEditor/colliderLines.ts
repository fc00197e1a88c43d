import { prefabOfPiece } from '../../../../shared/authoring/pieces/pieceEdits';
import { FLAT_GROUND } from '../../../../shared/geometry/terrain';
import { ZERO, type Vec3 } from '../../../../shared/geometry/vec3';
import type { Piece } from '../../../../shared/project/schema';
import { ScratchWorld, type ViewportPhysics } from '../../../viewport';

/** The edges of the colliders that the physics engine builds from the fixtures, as pairs of points. */
export function colliderLines({ rapier }: ViewportPhysics, piece: Piece): Vec3[] {
  const scratch = new ScratchWorld(rapier, ZERO, FLAT_GROUND);
  const { world } = scratch;
  try {
    // Each is remade without its body, whose axes the engine would draw too.
    const own = prefabOfPiece(piece).parts.map((part) => {
      const body = scratch.add({ ...part, buildingId: '' }, false);
      const bare = new rapier.ColliderDesc(body.collider(0).shape)
        .setTranslation(...part.position)
        .setRotation(body.rotation());
      world.removeRigidBody(body);
      return world.createCollider(bare).handle;
    });
    const { vertices } = world.debugRender(undefined, ({ handle }) => own.includes(handle));
    return Array.from({ length: vertices.length / 3 }, (_, i) => [
      vertices[3 * i],
      vertices[3 * i + 1],
      vertices[3 * i + 2],
    ]);
  } finally {
    world.free();
  }
}
