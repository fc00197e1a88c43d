import type { Pose } from '../../geometry/pose';
import { solidOf } from '../../geometry/solid';
import { distance } from '../../geometry/vec3';
import type { Project } from '../../project/project';
import type { Joint } from '../../project/schema';
import type { Cause } from './events';
import type { Town } from './assemble';
import type { SimPart } from './parts';
import {
  frameIn,
  frameOutOf,
  framesOf,
  ropeRangeOf,
  slideBetween,
  turnBetween,
} from './jointGeometry';

export const JOINT_STATES = ['intact', 'tendon', 'broken'] as const;
export type JointState = (typeof JOINT_STATES)[number];

/** How near a limit counts as at it: degrees for a turn, and metres for a slide or a rope. */
const LIMIT_DEGREES = 1;
const LIMIT_METRES = 0.005;

/** One side of a joint. It is fixed in its part, so it goes wherever the part does. */
export class JointEnd {
  /** In the part's frame, or in the world if there is no part. */
  readonly local: Pose;

  constructor(
    readonly part: SimPart | null,
    asBuilt: Pose,
  ) {
    this.local = part ? frameIn(solidOf(part.authored), asBuilt) : asBuilt;
  }

  /** In the world, with X along the joint's axis. */
  get frame(): Pose {
    return this.part ? frameOutOf(this.part, this.local) : this.local;
  }
}

export class SimJoint {
  /** On `a`. */
  readonly near: JointEnd;
  /** On `b`, or the world. */
  readonly far: JointEnd;
  /** In degrees or metres. A rope always has them. */
  readonly limits: readonly [number, number] | null;
  state: JointState = 'intact';
  /** N and N·m, in the latest step. */
  force = 0;
  torque = 0;
  /** −1 while a reversing motor runs backward. */
  motorSense = 1;
  brokenTick: number | null = null;
  brokenBy: Cause = null;
  /** Metres up to which its tendon is slack. */
  tendonLength = 0;

  constructor(
    readonly index: number,
    readonly authored: Joint,
    project: Project,
    town: Town,
  ) {
    const partNamed = (id: string): SimPart => {
      const part = town.partsById.get(id);
      if (!part) throw new Error(`Joint "${authored.id}": there is no part "${id}".`);
      return part;
    };
    const [near, far] = framesOf(project.parts, authored);
    this.near = new JointEnd(partNamed(authored.a), near);
    this.far = new JointEnd(authored.b === undefined ? null : partNamed(authored.b), far);
    this.limits = limitsOf(project, authored);
  }

  get parts(): SimPart[] {
    return [this.near.part, this.far.part].filter((part) => part !== null);
  }

  /** Metres between the anchors. */
  get gap(): number {
    return distance(this.near.frame.position, this.far.frame.position);
  }

  /** Whether it has a motor that turns or slides. */
  get isDriven(): boolean {
    const { motor, type } = this.authored;
    return Boolean(motor?.speed) && (type === 'revolute' || type === 'prismatic');
  }

  /** Whether its motor has taken it as far as it goes. */
  get isDrivenToLimit(): boolean {
    const sense = Math.sign(this.authored.motor?.speed ?? 0) * this.motorSense;
    return this.isDriven && this.limitAt(this.near.frame, this.far.frame) === sense;
  }

  /** The larger of its force and torque as a share of their thresholds. Past 1 it breaks. */
  get strain(): number {
    const share = (load: number, threshold: number): number => (load > 0 ? load / threshold : 0);
    const { forceThreshold, torqueThreshold } = this.authored;
    return Math.max(share(this.force, forceThreshold), share(this.torque, torqueThreshold));
  }

  /** −1 if ends in these frames are at its lower limit, 1 at its upper, and otherwise 0. */
  limitAt(near: Pose, far: Pose): number {
    if (!this.limits) return 0;
    const { type } = this.authored;
    const margin = type === 'revolute' ? LIMIT_DEGREES : LIMIT_METRES;
    const measure = type === 'revolute' ? turnBetween : slideBetween;
    const travel = type === 'distance' ? distance(near.position, far.position) : measure(near, far);
    if (travel >= this.limits[1] - margin) return 1;
    return travel <= this.limits[0] + margin ? -1 : 0;
  }
}

/** The engine measures a turn within half a circle each way. */
const WIDEST_TURN = 179;

function limitsOf(project: Project, joint: Joint): readonly [number, number] | null {
  if (joint.type === 'distance') return ropeRangeOf(project.parts, joint);
  if (joint.type === 'weld' || !joint.limits) return null;
  if (joint.type === 'prismatic') return joint.limits;
  const [least, most] = joint.limits;
  if (most - least >= 360) return null;
  const within = (degrees: number): number =>
    Math.max(-WIDEST_TURN, Math.min(WIDEST_TURN, degrees));
  return [within(least), within(most)];
}
