import { worldVertices } from '../../../../geometry/solid';
import type { Terrain } from '../../../../geometry/terrain';
import { addScaled, dot, subtract, ZERO, type Vec3 } from '../../../../geometry/vec3';
import type { SimSolid } from '../../../state/simSolid';
import type { Body } from './body';

/** Gives the first surface that a solid's path goes into, with its normal toward `from`. */
export type Surfaces = (
  from: Vec3,
  path: Vec3,
  solid: SimSolid,
) => { point: Vec3; normal: Vec3 } | null;

/** Null if there is no scenery. It needs watching most, as it has no thickness. */
export function scenerySurfaces(terrain: Terrain): Surfaces | null {
  if (terrain.meshes.length === 0) return null;
  return (from, path) => {
    const hit = terrain.raycastScenery(from, path, 1);
    // What rises through the back of a triangle is coming out of the ground.
    return hit?.fromInside && path[1] > 0 ? null : hit;
  };
}

/**
 * The engine does not look ahead along a spin, so a board that slaps down on something thin can end a
 * step on the far side. One whose centre has gone through is laid back on top.
 * Call after a step, before the solid is told of it.
 */
export function undoTunnelling(body: Body, surfaces: Surfaces): void {
  const solid = body.joints === 0 && body.members.size === 1 && body.members.keys().next().value;
  // A rock may rightly be between the legs of a table.
  if (!solid || solid.hull.compound) return;
  const pose = body.poseOf(solid);
  const hit = surfaces(solid.position, subtract(pose.position, solid.position), solid);
  if (!hit) return;
  const corners = worldVertices({ ...pose, hull: solid.hull });
  const depth = Math.max(...corners.map((corner) => dot(subtract(hit.point, corner), hit.normal)));
  body.moveTo(addScaled(body.position, hit.normal, depth));
  const { velocity } = body.motion;
  body.setMotion(addScaled(velocity, hit.normal, -Math.min(0, dot(velocity, hit.normal))), ZERO);
}
