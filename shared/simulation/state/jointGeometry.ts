import { atan2Degrees } from '../../geometry/exactMath';
import { toLocal, toWorld, type Pose } from '../../geometry/pose';
import { combine, fromEuler, inverse, rotate } from '../../geometry/quat';
import { AXES, distance, dot, subtract, type Vec3 } from '../../geometry/vec3';
import type { Project } from '../../project/project';
import type { Joint } from '../../project/schema';
import { unitDirection } from './unitDirection';

/** Where a joint holds `a` and `b` as built. They differ only for a rope. */
export function anchorsOf(parts: Project['parts'], joint: Joint): readonly [Vec3, Vec3] {
  const anchor = joint.anchor ?? parts.get(joint.a)?.position ?? [0, 0, 0];
  if (joint.type !== 'distance') return [anchor, anchor];
  const other = joint.b === undefined ? undefined : parts.get(joint.b);
  return [anchor, joint.anchorB ?? other?.position ?? anchor];
}

/** Each end's frame as built: at its anchor, with X along the axis. */
export function framesOf(parts: Project['parts'], joint: Joint): readonly [Pose, Pose] {
  const [x, y, z] = unitDirection(joint.axis);
  const yaw = fromEuler([0, atan2Degrees(-z, x), 0]);
  const rotation = combine(yaw, fromEuler([0, 0, atan2Degrees(y, Math.sqrt(x * x + z * z))]));
  const [near, far] = anchorsOf(parts, joint);
  return [
    { position: near, rotation },
    { position: far, rotation },
  ];
}

/** A rope's least and greatest length, in metres. */
export function ropeRangeOf(parts: Project['parts'], joint: Joint): readonly [number, number] {
  const [least, most] = joint.limits ?? [0, distance(...anchorsOf(parts, joint))];
  return [Math.max(0, least), Math.max(0, most)];
}

export function frameIn(outer: Pose, frame: Pose): Pose {
  return {
    position: toLocal(outer, frame.position),
    rotation: combine(inverse(outer.rotation), frame.rotation),
  };
}

export function frameOutOf(outer: Pose, frame: Pose): Pose {
  return {
    position: toWorld(outer, frame.position),
    rotation: combine(outer.rotation, frame.rotation),
  };
}

/** The degrees that `near` has turned about the axis of `far`, from −180 to 180. */
export function turnBetween(near: Pose, far: Pose): number {
  const [, y, z] = rotate(combine(inverse(far.rotation), near.rotation), AXES[1]);
  return atan2Degrees(z, y);
}

/** The metres that `near` has slid along the axis of `far`. */
export function slideBetween(near: Pose, far: Pose): number {
  return dot(subtract(near.position, far.position), rotate(far.rotation, AXES[0]));
}
