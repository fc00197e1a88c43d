import { tidied } from '../../../shared/authoring/edits/transform';
import { boundsOfPoints } from '../../../shared/geometry/bounds';
import { tidy } from '../../../shared/geometry/exactMath';
import { solidOf, worldVertices } from '../../../shared/geometry/solid';
import { addScaled, dot, mapVec3, type Vec3 } from '../../../shared/geometry/vec3';
import type { PartFields } from '../../../shared/project/schema';
import type { Pointer } from '../../editor';
import type { SurfaceHit } from './picking';
import { snapOffset } from './snapping';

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

/** The offset that rests a shape against the surface, snapped along it and never below the ground. */
export function offsetToRest(pointer: Pointer, hit: SurfaceHit, corners: readonly Vec3[]): Vec3 {
  const depth = corners.reduce(
    (deepest, corner) => Math.max(deepest, -dot(corner, hit.normal)),
    -Infinity,
  );
  const bounds = boundsOfPoints(corners);
  const offset = addScaled(hit.point, hit.normal, depth);
  const snapped = snapOffset(pointer, { bounds, offset, axes: axesAcross(hit.normal) });
  return tidied(
    mapVec3(snapped, (value, axis) => (axis === 1 ? Math.max(value, -bounds.min[1]) : value)),
  );
}

export function restingOn(
  pointer: Pointer,
  hit: SurfaceHit,
  template: PartFields,
  yaw: number,
): PartFields {
  const atOrigin: PartFields = { ...template, rotation: [0, yawOn(template, hit.normal, yaw), 0] };
  return {
    ...atOrigin,
    position: offsetToRest(pointer, hit, worldVertices(solidOf(atOrigin))),
  };
}
