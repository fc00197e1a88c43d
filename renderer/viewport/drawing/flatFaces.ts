import { toWorld } from '../../../shared/geometry/pose';
import { rotate, type Quat } from '../../../shared/geometry/quat';
import { convexSolids, type Solid } from '../../../shared/geometry/solid';
import { dot, type Vec3 } from '../../../shared/geometry/vec3';

const LIGHT: Vec3 = [-0.3, 0.8, 0.5];

/** For a small picture drawn without WebGL: the faces that look at the viewer, in the view's frame. */
export function flatFaces(
  solid: Solid,
  color: string,
  toView: Quat,
): { corners: Vec3[]; fill: string }[] {
  if (solid.hull.compound)
    return convexSolids(solid).flatMap((one) => flatFaces(one, color, toView));
  return solid.hull.faces.flatMap((face) => {
    const normal = rotate(toView, rotate(solid.rotation, face.normal));
    if (normal[2] <= 0) return [];
    const corners = face.corners.map((corner) => rotate(toView, toWorld(solid, corner)));
    const lit = Math.round(Math.max(0, 16 + 24 * dot(normal, LIGHT)));
    return { corners, fill: `color-mix(in srgb, ${color}, #fff3e0 ${lit}%)` };
  });
}
