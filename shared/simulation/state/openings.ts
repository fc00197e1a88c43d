import { toWorld, type Pose } from '../../geometry/pose';
import { combine, fromAxisAngle, rotate } from '../../geometry/quat';
import { AXES, scale, subtract } from '../../geometry/vec3';
import { thinnestAxis } from './simSolid';
import type { SimPart } from './parts';

const SWING_DEGREES = 90;

/** Where a part is seen. An open one is swung about its most upright edge; a hatch, a level one. */
export function shownPose(part: SimPart): Pose {
  if (!part.open) return part;
  const uprightness = (axis: number): number => Math.abs(rotate(part.rotation, AXES[axis])[1]);
  const [first, second] = [1, 0, 2].filter((axis) => axis !== thinnestAxis(part.size));
  const [hingeAxis, widthAxis] =
    uprightness(second) > uprightness(first) ? [second, first] : [first, second];
  const hinge = scale(AXES[widthAxis], -part.size[widthAxis] / 2);
  const swing = fromAxisAngle(AXES[hingeAxis], SWING_DEGREES);
  return {
    position: toWorld(part, subtract(hinge, rotate(swing, hinge))),
    rotation: combine(part.rotation, swing),
  };
}
