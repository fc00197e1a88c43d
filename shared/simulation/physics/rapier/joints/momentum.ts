import { toWorld } from '../../../../geometry/pose';
import { combine, inverse, rotate } from '../../../../geometry/quat';
import {
  add,
  addScaled,
  cross,
  multiply,
  scale,
  subtract,
  ZERO,
  type Vec3,
} from '../../../../geometry/vec3';
import type { Bodies, PartBody } from '../bodies/bodies';
import { fromRotation, fromVector } from '../bodies/rapierValues';
import { GRAVITY, SECONDS_PER_TICK, TICKS_PER_SECOND } from '../../../state/clock';

export interface Momentum {
  readonly linear: Vec3;
  /** About the centre of mass. */
  readonly angular: Vec3;
}

/** A place where something pressed on a body, and so where friction may have acted. */
export interface Pressure {
  readonly point: Vec3;
  readonly normal: Vec3;
  /** Newtons. */
  readonly force: number;
}

/** What must have acted on a body in one step, besides gravity and the push of its contacts. */
export interface Imbalance {
  readonly centre: Vec3;
  /** N, and N·m about `centre`. */
  readonly force: Vec3;
  readonly torque: Vec3;
  readonly pressures: readonly Pressure[];
}

/** About its centre of mass, if it had this spin. */
export function angularMomentumAt({ rigid }: PartBody, spin: Vec3): Vec3 {
  const axes = combine(
    fromRotation(rigid.rotation()),
    fromRotation(rigid.principalInertiaLocalFrame()),
  );
  return rotate(axes, multiply(fromVector(rigid.principalInertia()), rotate(inverse(axes), spin)));
}

export function momentumOf(body: PartBody): Momentum {
  const { velocity, spin } = body.motion;
  return { linear: scale(velocity, body.rigid.mass()), angular: angularMomentumAt(body, spin) };
}

function pressuresOn(body: PartBody, { engine: { world }, colliders }: Bodies): Pressure[] {
  const pressures: Pressure[] = [];
  for (const solid of body.members.keys()) {
    const own = colliders.of(solid)?.handle;
    if (own === undefined) continue;
    const pose = body.poseOf(solid);
    const near: number[] = [];
    world.narrowPhase.contactPairsWith(own, (handle) => near.push(handle));
    for (const handle of near) {
      world.narrowPhase.contactPair(own, handle, world.bodies, (manifold, flipped) => {
        const normal = scale(fromVector(manifold.normal()), flipped ? 1 : -1);
        for (let i = manifold.numContacts() - 1; i >= 0; i--) {
          const force = manifold.contactImpulse(i) * TICKS_PER_SECOND;
          if (!(force > 0)) continue;
          const local = flipped ? manifold.localContactPoint2(i) : manifold.localContactPoint1(i);
          if (local) pressures.push({ point: toWorld(pose, fromVector(local)), normal, force });
        }
      });
    }
  }
  return pressures;
}

/** Call straight after the step. `before` is left out for a body that went into it asleep. */
export function imbalanceOf(
  body: PartBody,
  before: Momentum | undefined,
  bodies: Bodies,
): Imbalance {
  const after = momentumOf(body);
  const { centre } = body.motion;
  // The engine damps after it has solved, so that is undone first.
  const rateOf = (now: Vec3, then: Vec3, damping: number): Vec3 =>
    scale(subtract(scale(now, 1 + damping * SECONDS_PER_TICK), then), TICKS_PER_SECOND);
  let force = rateOf(after.linear, before?.linear ?? ZERO, body.damping.linear);
  let torque = rateOf(after.angular, before?.angular ?? ZERO, body.damping.angular);
  force = add(force, [0, body.rigid.mass() * GRAVITY, 0]);
  const pressures = pressuresOn(body, bodies);
  for (const pressure of pressures) {
    force = addScaled(force, pressure.normal, -pressure.force);
    const arm = subtract(pressure.point, centre);
    torque = addScaled(torque, cross(arm, pressure.normal), -pressure.force);
  }
  return { centre, force, torque, pressures };
}
