import { dot, normalize, scale, subtract, type Vec3 } from '../../../../geometry/vec3';
import type { Bodies } from '../bodies/bodies';
import { SECONDS_PER_TICK, TICKS_PER_SECOND } from '../../../state/clock';
import { AT_REST, velocityAt } from '../../../state/motion';
import type { JointEnd, SimJoint } from '../../../state/simJoint';

/** The share of critical damping in a tendon. */
const TENDON_DAMPING = 0.3;
/** The share of a rod's shortfall that is made up in each tick. */
const ROD_STIFFNESS = 0.3;

/** The line between a joint's anchors, for the two things that the engine has no joint for. */
interface Span {
  /** The unit vector from the far anchor to the near one. */
  readonly outward: Vec3;
  /** m/s at which it is lengthening. */
  readonly speed: number;
  /** The kilograms that a pull along it has to move. */
  readonly mass: number;
}

function spanOf({ near, far }: SimJoint, bodies: Bodies): Span | null {
  const [nearBody, farBody] = [near, far].map(({ part }) => bodies.bodyOf(part));
  if (nearBody === farBody) return null;
  const velocityOf = ({ part, frame }: JointEnd): Vec3 =>
    velocityAt(bodies.bodyOf(part)?.motion ?? AT_REST, frame.position);
  const outward = normalize(subtract(near.frame.position, far.frame.position));
  return {
    outward,
    speed: dot(subtract(velocityOf(near), velocityOf(far)), outward),
    mass: 1 / ((nearBody?.rigid.invMass() ?? 0) + (farBody?.rigid.invMass() ?? 0)),
  };
}

function pushApart({ near, far }: SimJoint, span: Span, newtons: number, bodies: Bodies): void {
  for (const { part, frame } of [near, far]) {
    const impulse = (part === near.part ? newtons : -newtons) * SECONDS_PER_TICK;
    if (part) bodies.push(part, scale(span.outward, impulse), frame.position);
  }
}

/** Pulls a stretched tendon's ends together for one tick, and gives its tension in newtons. */
export function pullTendon(joint: SimJoint, bodies: Bodies): number {
  const stretch = joint.gap - joint.tendonLength;
  const span = stretch > 0 ? spanOf(joint, bodies) : null;
  if (!span) return 0;
  const { elasticity } = joint.authored.tendon;
  const damping = 2 * TENDON_DAMPING * Math.sqrt(elasticity);
  const tension = Math.max(0, span.mass * (elasticity * stretch + damping * span.speed));
  pushApart(joint, span, -tension, bodies);
  return tension;
}

/** Keeps a distance joint from getting shorter than its least length, and gives the newtons it took. */
export function propRod(joint: SimJoint, bodies: Bodies): number {
  const least = joint.authored.type === 'distance' ? (joint.limits?.[0] ?? 0) : 0;
  const span = least > 0 ? spanOf(joint, bodies) : null;
  if (!span) return 0;
  const shortfall = least - joint.gap;
  const wanted = shortfall * (shortfall > 0 ? ROD_STIFFNESS : 1) * TICKS_PER_SECOND;
  // Half, because an anchor away from the centre also turns its body, and so gives more easily.
  const thrust = (span.mass * (wanted - span.speed) * TICKS_PER_SECOND) / 2;
  if (thrust <= 0) return 0;
  pushApart(joint, span, thrust, bodies);
  return thrust;
}
