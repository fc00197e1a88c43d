import { sortedById } from '../../../project/ids';
import type { Project } from '../../../project/project';
import type { Bodies } from '../../physics/rapier/bodies';
import { tickAt } from '../../state/clock';
import type { EventLog } from '../../state/eventLog';
import type { Cause } from '../../state/events';
import type { SimSolid } from '../../state/simSolid';
import type { Town } from '../../state/assemble';
import type { Attachment } from '../../physics/rapier/joints/attachment';
import { bulletPathOf, gapBetweenSegments } from '../weapons/bulletPath';
import type { JointFailure } from '../pieces/pieceEvents';
import { Rigging } from '../../physics/rapier/joints/rigging';
import { SimJoint } from '../../state/simJoint';
import { propRod, pullTendon } from '../../physics/rapier/joints/tethers';

/** Metres from a shootable joint within which a bullet cuts it. */
const BULLET_REACH = 0.05;

/** Every joint of a run. Loads are measured after a step, and acted on before the next. */
export class Joints {
  /** In id order. */
  readonly all: readonly SimJoint[];
  private readonly rigging: Rigging;
  /** The joints across which two parts pass through each other, by each of those parts. */
  private readonly hinges = new Map<SimSolid, SimJoint[]>();
  /** Newtons with which distance joints resisted shortening in this tick. */
  private readonly thrusts = new Map<SimJoint, number>();
  private eventsSeen = 0;

  constructor(
    project: Project,
    town: Town,
    private readonly bodies: Bodies,
    private readonly log: EventLog,
    private readonly onSpurt: (joint: SimJoint) => void,
  ) {
    this.all = sortedById(project.joints.values()).map((one) => new SimJoint(one, project, town));
    this.rigging = new Rigging(bodies);
    for (const joint of this.all) {
      if (joint.authored.type === 'distance') continue;
      for (const part of joint.parts) {
        this.hinges.set(part, [...(this.hinges.get(part) ?? []), joint]);
      }
    }
    bodies.overlaps.isKept = (a, b) =>
      this.hinges
        .get(a)
        ?.some(
          ({ state, near, far }) => state === 'intact' && (near.part === b || far.part === b),
        ) ?? false;
  }

  /** Call once this tick's bodies are made and pushed. */
  beforeStep(): void {
    if (this.all.length === 0) return;
    this.cutByBullets();
    this.thrusts.clear();
    for (const joint of this.all) {
      if (joint.state === 'intact') this.judge(joint);
      if (joint.state === 'intact') this.hold(joint);
      if (joint.state === 'tendon') this.stretch(joint);
    }
    this.rigging.beforeStep();
  }

  afterStep(): void {
    this.rigging.measure(this.log.tick);
    for (const [joint, thrust] of this.thrusts) joint.force = Math.max(joint.force, thrust);
  }

  private cutByBullets(): void {
    for (const event of this.log.events.slice(this.eventsSeen)) {
      const path = bulletPathOf(event);
      if (!path) continue;
      for (const joint of this.all) {
        if (joint.state !== 'intact' || !joint.authored.shootable) continue;
        const line = [joint.near.frame.position, joint.far.frame.position] as const;
        if (gapBetweenSegments(line, path) <= BULLET_REACH) this.snap(joint, 'shot', event.id);
      }
    }
    this.eventsSeen = this.log.events.length;
  }

  private judge(joint: SimJoint): void {
    const { parts, force, torque, authored } = joint;
    const destroyed = parts.find((part) => part.state === 'destroyed');
    if (destroyed) return this.snap(joint, 'part', destroyed.destroyedBy);
    if (force <= authored.forceThreshold && torque <= authored.torqueThreshold) return;
    const latest = Math.max(...parts.map((part) => part.movedBy ?? -1));
    const cause = latest < 0 ? null : latest;
    if (force > authored.forceThreshold) this.snap(joint, 'force', cause, force);
    else this.snap(joint, 'torque', cause, torque);
  }

  private snap(joint: SimJoint, by: JointFailure, cause: Cause, load?: number): void {
    const { id, makeTendon, tendon, spurt } = joint.authored;
    const measured = load !== undefined && { load: Math.round(load * 10) / 10 };
    joint.brokenBy = this.log.emit({ type: 'joint_broken', joint: id, by, ...measured }, cause);
    joint.brokenTick = this.log.tick;
    joint.state = makeTendon && by !== 'part' ? 'tendon' : 'broken';
    joint.tendonLength = Math.max(tendon.length, joint.gap);
    this.rigging.detach(joint);
    this.blame(joint, joint.brokenBy);
    if (spurt) this.onSpurt(joint);
  }

  private hold(joint: SimJoint): void {
    const attachment = this.rigging.follow(joint);
    if (!attachment) return;
    this.runMotor(attachment);
    const thrust = propRod(joint, this.bodies);
    if (thrust > 0) this.thrusts.set(joint, thrust);
  }

  private runMotor(attachment: Attachment): void {
    const { joint } = attachment;
    const { motor, type } = joint.authored;
    if (!motor?.speed || type === 'weld' || type === 'distance') return;
    const atEnd = joint.limitReached === Math.sign(motor.speed) * joint.motorSense;
    if (atEnd && !motor.reverses) return;
    if (atEnd) {
      joint.motorSense = -joint.motorSense;
      attachment.drive();
    }
    // Something that turns slowly would be taken for something at rest.
    this.rigging.wake(joint);
  }

  private stretch(joint: SimJoint): void {
    const age = this.log.tick - (joint.brokenTick ?? 0);
    const destroyed = joint.parts.find((part) => part.state === 'destroyed');
    if (!destroyed && age < tickAt(joint.authored.tendon.lifetime)) {
      joint.force = pullTendon(joint, this.bodies);
      return;
    }
    joint.state = 'broken';
    joint.force = 0;
    const cause = destroyed?.destroyedBy ?? joint.brokenBy;
    this.blame(joint, this.log.emit({ type: 'tendon_broken', joint: joint.authored.id }, cause));
    if (joint.authored.spurt) this.onSpurt(joint);
  }

  /** What its loose parts go on to hit or break is put down to this event. */
  private blame({ parts }: SimJoint, event: Cause): void {
    for (const part of parts) if (part.state === 'loose') part.movedBy = event;
  }
}
