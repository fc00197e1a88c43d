import { tidied } from '../../../shared/authoring/edits/transform';
import { boundsOfPoints, cornersOf } from '../../../shared/geometry/bounds';
import { tidy } from '../../../shared/geometry/exactMath';
import { toWorld } from '../../../shared/geometry/pose';
import { solidOf, worldVertices } from '../../../shared/geometry/solid';
import { addScaled, dot, multiply, UP, ZERO, type Vec3 } from '../../../shared/geometry/vec3';
import type { PartFields } from '../../../shared/project/schema';
import { terrainOf } from '../../../shared/project/terrain';
import type { Pointer } from '../../editor';
import type { SurfaceHit } from './picking';
import { snapOffset, type SnapRequest } from './snapping';

/** The upward part of the normal of the steepest scenery that is stood on, and not hung on. */
const STEEPEST = 0.5;
/** Metres above the pointer from which the slope is looked for. */
const HEADROOM = 2;

/** The world axes that lie in a surface; none if it slopes, where snapping would lift a part off it. */
export function axesAcross(normal: Vec3): number[] {
  return [0, 1, 2].filter((axis) => Math.abs(normal[axis]) < 1e-6);
}

export function yawOf([x, , z]: Vec3): number {
  return tidy((Math.atan2(-z, x) * 180) / Math.PI);
}

/** Flat things hang flat on an upright face; everything else keeps the turn that the designer gave. */
function yawOn(template: PartFields, normal: Vec3, yaw: number): number {
  const isFlat = template.size[2] < 0.1 && template.size[1] > template.size[2];
  const isUpright = Math.abs(normal[1]) < 0.1;
  return isFlat && isUpright ? (yaw + yawOf([normal[2], 0, -normal[0]])) % 360 : yaw;
}

/**
 * The offset that rests a shape against the surface, snapped along it and never below the ground.
 * On a slope of scenery it stands upright, and is sunk until none of its underside is in the air.
 */
export function offsetToRest(
  pointer: Pointer,
  hit: SurfaceHit,
  corners: readonly Vec3[],
  snap: Pick<SnapRequest, 'pivot' | 'isModular'> = {},
): Vec3 {
  const terrain = terrainOf(pointer.editor.project);
  const isLand = !hit.staged && !terrain.isFlat && hit.normal[1] > STEEPEST;
  const normal = isLand ? UP : hit.normal;
  const depth = corners.reduce(
    (deepest, corner) => Math.max(deepest, -dot(corner, normal)),
    -Infinity,
  );
  const bounds = boundsOfPoints(corners);
  const offset = addScaled(hit.point, normal, depth);
  const [x, y, z] = snapOffset(pointer, { bounds, offset, axes: axesAcross(normal), ...snap });
  const heights = (isLand ? cornersOf(bounds) : []).flatMap(
    (corner) => terrain.heightAt(x + corner[0], z + corner[2], hit.point[1] + HEADROOM) ?? [],
  );
  const sunk = Math.max(
    Math.min(hit.point[1], ...heights) + depth,
    y - (bounds.max[1] - bounds.min[1]) / 2,
  );
  return tidied([x, Math.max(isLand ? sunk : y, terrain.floor - bounds.min[1]), z]);
}

export function restingOn(
  pointer: Pointer,
  hit: SurfaceHit,
  template: PartFields,
  yaw: number,
): PartFields {
  const atOrigin: PartFields = { ...template, rotation: [0, yawOn(template, hit.normal, yaw), 0] };
  const pivot = pointer.editor.project.modules.get(template.module ?? '')?.pivot ?? ZERO;
  const solid = solidOf(atOrigin);
  return {
    ...atOrigin,
    position: offsetToRest(pointer, hit, worldVertices(solid), {
      pivot: toWorld(solid, multiply(pivot, template.size)),
      isModular: template.module !== undefined,
    }),
  };
}
