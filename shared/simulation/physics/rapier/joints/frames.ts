import type { ImpulseJoint } from '@dimforge/rapier3d-deterministic-compat';
import type { Pose } from '../../../../geometry/pose';
import { frameOutOf } from '../../../state/jointGeometry';
import type { JointEnd } from '../../../state/simJoint';
import type { PartBody } from '../bodies/bodies';
import type { Engine } from '../bodies/engine';
import { toRotation, toVector } from '../bodies/rapierValues';

function frameOn(engine: Engine, body: PartBody | undefined, end: JointEnd): Pose {
  const member = end.part && body?.members.get(end.part);
  if (member) return frameOutOf(member, end.local);
  const { position, rotation } = end.frame;
  return { position: engine.toLocal(position), rotation };
}

/** The engine's first body is the far one. An end with no body is on the fixed world. */
export function placeFrames(
  joint: ImpulseJoint,
  engine: Engine,
  ends: { readonly near: JointEnd; readonly far: JointEnd },
  near: PartBody | undefined,
  far: PartBody | undefined,
): void {
  const [first, second] = [frameOn(engine, far, ends.far), frameOn(engine, near, ends.near)];
  joint.setLocalFrame1(toVector(first.position), toRotation(first.rotation));
  joint.setLocalFrame2(toVector(second.position), toRotation(second.rotation));
}

/** In the world, after the latest step. */
export function frameAfterStep(body: PartBody | undefined, end: JointEnd): Pose {
  return end.part && body ? frameOutOf(body.poseOf(end.part), end.local) : end.frame;
}
