import { tickAt } from '../../state/clock';
import type { Cause, JointFailure } from '../../state/events';
import type { RunState } from '../../state/runState';
import type { SimJoint } from '../../state/simJoint';
import { bulletPathOf, gapBetweenSegments } from '../weapons/bulletPath';

/** Metres from a shootable joint within which a bullet cuts it. */
const BULLET_REACH = 0.05;

/** Breaks joints by the loads that the last step measured, and turns their motors back. */
export class Joints {
  private eventsSeen = 0;

  constructor(private readonly state: RunState) {
    for (const joint of state.joints) this.announce(joint);
  }

  judge(): void {
    if (this.state.joints.length === 0) return;
    this.cutByBullets();
    for (const joint of this.state.joints) {
      if (joint.state === 'intact') this.test(joint);
      if (joint.state === 'intact') this.reverseAtLimit(joint);
      if (joint.state === 'tendon') this.age(joint);
    }
  }

  private announce(joint: SimJoint): void {
    this.state.changes.push({ type: 'joint', joint });
  }

  private cutByBullets(): void {
    for (const event of this.state.log.events.slice(this.eventsSeen)) {
      const path = bulletPathOf(event);
      if (!path) continue;
      for (const joint of this.state.joints) {
        if (joint.state !== 'intact' || !joint.authored.shootable) continue;
        const line = [joint.near.frame.position, joint.far.frame.position] as const;
        if (gapBetweenSegments(line, path) <= BULLET_REACH) this.snap(joint, 'shot', event.id);
      }
    }
    this.eventsSeen = this.state.log.events.length;
  }

  private test(joint: SimJoint): void {
    const { parts, force, torque, authored } = joint;
    const destroyed = parts.find((part) => part.state === 'destroyed');
    if (destroyed) return this.snap(joint, 'part', destroyed.destroyedBy);
    if (force <= authored.forceThreshold && torque <= authored.torqueThreshold) return;
    const latest = Math.max(...parts.map((part) => part.movedBy ?? part.placedBy ?? -1));
    const cause = latest < 0 ? null : latest;
    if (force > authored.forceThreshold) this.snap(joint, 'force', cause, force);
    else this.snap(joint, 'torque', cause, torque);
  }

  private snap(joint: SimJoint, by: JointFailure, cause: Cause, load?: number): void {
    const { id, makeTendon, tendon } = joint.authored;
    const measured = load !== undefined && { load: Math.round(load * 10) / 10 };
    joint.brokenBy = this.state.log.emit(
      { type: 'joint_broken', joint: id, by, ...measured },
      cause,
    );
    joint.brokenTick = this.state.log.tick;
    joint.state = makeTendon && by !== 'part' ? 'tendon' : 'broken';
    joint.tendonLength = Math.max(tendon.length, joint.gap);
    [joint.force, joint.torque] = [0, 0];
    this.blame(joint, joint.brokenBy);
    this.announce(joint);
  }

  private reverseAtLimit(joint: SimJoint): void {
    if (!joint.authored.motor?.reverses || !joint.isDrivenToLimit) return;
    joint.motorSense = -joint.motorSense;
    this.announce(joint);
  }

  private age(joint: SimJoint): void {
    const { log } = this.state;
    const age = log.tick - (joint.brokenTick ?? 0);
    const destroyed = joint.parts.find((part) => part.state === 'destroyed');
    if (!destroyed && age < tickAt(joint.authored.tendon.lifetime)) return;
    joint.state = 'broken';
    joint.force = 0;
    const cause = destroyed?.destroyedBy ?? joint.brokenBy;
    this.blame(joint, log.emit({ type: 'tendon_broken', joint: joint.authored.id }, cause));
    this.announce(joint);
  }

  /** What its loose parts go on to hit or break is put down to this event. */
  private blame({ parts }: SimJoint, event: Cause): void {
    for (const part of parts) if (part.state === 'loose') part.movedBy = event;
  }
}
