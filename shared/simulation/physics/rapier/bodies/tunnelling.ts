import { worldVertices } from '../../../../geometry/solid';
import type { Terrain } from '../../../../geometry/terrain';
import { addScaled, dot, subtract, ZERO } from '../../../../geometry/vec3';
import type { Body } from './body';

/**
 * Scenery has no thickness and the engine does not look ahead along a spin, so a board that slaps down
 * on it can end a step on the far side. One whose centre has gone through is laid back on top.
 * The flat ground pushes such a board out by itself, so it counts only `withGround`.
 * Call after a step, before the solid is told of it.
 */
export function undoTunnelling(body: Body, terrain: Terrain, withGround = false): void {
  const isUnderGround = withGround && body.position[1] < terrain.floor;
  if (terrain.meshes.length === 0 && !isUnderGround) return;
  const solid = body.joints === 0 && body.members.size === 1 && body.members.keys().next().value;
  // A rock may rightly be between the legs of a table.
  if (!solid || solid.hull.compound) return;
  const pose = body.poseOf(solid);
  const path = subtract(pose.position, solid.position);
  const hit = isUnderGround
    ? terrain.raycast(solid.position, path, 1)
    : terrain.raycastScenery(solid.position, path, 1);
  if (!hit || hit.fromInside) return;
  const corners = worldVertices({ ...pose, hull: solid.hull });
  const depth = Math.max(...corners.map((corner) => dot(subtract(hit.point, corner), hit.normal)));
  body.moveTo(addScaled(body.position, hit.normal, depth));
  const { velocity } = body.motion;
  body.setMotion(addScaled(velocity, hit.normal, -Math.min(0, dot(velocity, hit.normal))), ZERO);
}
