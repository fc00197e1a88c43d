import { length, normalize, scale, subtract, type Vec3 } from '../../../../geometry/vec3';
import type { SimJoint } from '../../../state/simJoint';
import type { JointLoad } from '../../port';
import type { Bodies, PartBody } from '../bodies/bodies';
import type { RestingLoads } from '../contacts/restingLoads';
import { Attachment } from './attachment';
import { imbalanceOf, momentumOf, type Momentum } from './momentum';
import { reactionsIn } from './reactions';
import { groupsOf, type JointGroup } from './jointGroup';
import { propRod, pullTendon } from './tethers';

/** A run starts with loose parts dropping a few millimetres onto each other, which is no real impact. */
const SETTLING_TICKS = 8;

/** Keeps the engine's joints on whichever bodies their parts are in, and measures their loads. */
export class Rigging {
  private readonly attachments = new Map<SimJoint, Attachment>();
  /** Those that are not broken, by index. */
  private readonly joints = new Set<SimJoint>();
  /** Newtons with which tendons pulled and rods pushed in this tick. */
  private readonly tethered = new Map<SimJoint, number>();
  private readonly momenta = new Map<PartBody, Momentum>();
  private readonly ropeLines = new Map<SimJoint, Vec3>();
  private groups: JointGroup[] = [];
  private regroup = false;

  constructor(
    private readonly bodies: Bodies,
    private readonly restingLoads: RestingLoads,
  ) {}

  update(joint: SimJoint): void {
    if (joint.state === 'broken') this.joints.delete(joint);
    else this.joints.add(joint);
    if (joint.state === 'intact') this.attachments.get(joint)?.drive();
    else this.detach(joint);
  }

  /** Call once this tick's bodies are made. */
  follow(): void {
    for (const joint of this.joints) {
      if (joint.state !== 'intact') continue;
      const [near, far] = [joint.near, joint.far].map(({ part }) => this.bodies.bodyOf(part));
      const current = this.attachments.get(joint);
      if (current?.near === near && current?.far === far) continue;
      this.detach(joint);
      // With both ends in one body, it has nothing to do.
      if (near !== far) this.attach(new Attachment(this.bodies.engine, joint, near, far));
    }
  }

  /** Call last thing before the step, so that no push is mistaken for a joint's doing. */
  beforeStep(): void {
    if (this.regroup) this.findGroups();
    this.momenta.clear();
    this.ropeLines.clear();
    this.tethered.clear();
    for (const joint of this.joints) {
      if (joint.state === 'tendon') this.tethered.set(joint, pullTendon(joint, this.bodies));
      if (!this.attachments.has(joint)) continue;
      this.tethered.set(joint, propRod(joint, this.bodies));
      // Something that turns slowly would be taken for something at rest.
      if (joint.isDriven && !joint.isDrivenToLimit) this.wake(joint);
    }
    for (const group of this.groups) {
      const { bodies, attachments } = group;
      if (bodies.every((body) => body.rigid.isSleeping())) continue;
      group.pace();
      for (const body of bodies) this.momenta.set(body, momentumOf(body));
      for (const { joint } of attachments) {
        if (joint.authored.type !== 'distance') continue;
        const line = subtract(joint.far.frame.position, joint.near.frame.position);
        this.ropeLines.set(joint, normalize(line));
      }
    }
  }

  /** Call straight after the step. */
  measure(tick: number): JointLoad[] {
    const loads = new Map<SimJoint, { force: number; torque: number }>();
    for (const { bodies, attachments, soft, stays } of this.groups) {
      if (bodies.some((body) => body.rigid.isSleeping())) {
        for (const { joint, mean } of attachments) loads.set(joint, mean);
        continue;
      }
      const imbalances = new Map(
        bodies.map((body) => [body, imbalanceOf(body, this.momenta.get(body), this.bodies)]),
      );
      const settling =
        tick < SETTLING_TICKS &&
        (soft || [...imbalances.values()].some(({ pressures }) => pressures.length > 0));
      reactionsIn(attachments, imbalances, this.ropeLines, stays).forEach((reaction, i) => {
        const attachment = attachments[i];
        const [force, torque] = [length(reaction.force), length(reaction.torque)];
        attachment.bear(force, torque);
        loads.set(attachment.joint, settling ? attachment.mean : { force, torque });
        this.loadFixedEnd(attachment, reaction.force);
      });
    }
    return [...this.joints].map((joint) => {
      const { force = 0, torque = 0 } = loads.get(joint) ?? {};
      return { joint: joint.index, force: Math.max(force, this.tethered.get(joint) ?? 0), torque };
    });
  }

  /** `force` is the newtons on the joint's near end. */
  private loadFixedEnd({ joint, near, far }: Attachment, force: Vec3): void {
    const [fixed, loose] = near ? [joint.far, joint.near] : [joint.near, joint.far];
    if ((near && far) || !fixed.part || !loose.part) return;
    this.restingLoads.add(
      fixed.part,
      loose.part,
      scale(force, near ? -1 : 1),
      () => fixed.frame.position,
    );
  }

  private attach(attachment: Attachment): void {
    const { joint } = attachment;
    this.attachments.set(joint, attachment);
    this.regroup = true;
    for (const body of attachment.bodies) body.joints++;
    const [a, b] = joint.parts;
    if (b && joint.authored.type !== 'distance') this.bodies.overlaps.keep(a, b);
  }

  private detach(joint: SimJoint): void {
    const attachment = this.attachments.get(joint);
    if (!attachment) return;
    attachment.remove();
    this.attachments.delete(joint);
    this.regroup = true;
    for (const body of attachment.bodies) body.joints--;
    const [a, b] = joint.parts;
    if (b && joint.authored.type !== 'distance') this.bodies.overlaps.stopKeeping(a, b);
    this.wake(joint);
  }

  private wake({ parts }: SimJoint): void {
    for (const part of parts) {
      const body = this.bodies.bodyOf(part);
      if (body) this.bodies.wake(body);
    }
  }

  private findGroups(): void {
    for (const group of this.groups) group.disband();
    this.groups = groupsOf(this.bodies, this.attachments.values());
    this.regroup = false;
  }
}
