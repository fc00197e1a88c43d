import { RigidBodyDesc, type RigidBody } from '@dimforge/rapier3d-deterministic-compat';
import { length, normalize, subtract, type Vec3 } from '../../../../geometry/vec3';
import type { Bodies } from '../bodies';
import type { Body } from '../body';
import { Attachment } from './attachment';
import { imbalanceOf, momentumOf, type Momentum } from './momentum';
import { reactionsIn } from './reactions';
import { extraPassesFor, FEWEST_PASSES } from './stiffness';
import type { JointEnd, SimJoint } from '../../../state/simJoint';

/** A run starts with loose parts dropping a few millimetres onto each other, which is no real blow. */
const SETTLING_TICKS = 8;

/** Bodies that joints tie to one another, and those joints. */
interface Group {
  readonly bodies: readonly Body[];
  readonly attachments: readonly Attachment[];
  /** True for a heavy load on light links, which rings for a moment as it is taken up. */
  readonly soft: boolean;
}

/** Keeps the engine's joints on whichever bodies their parts are in, and measures their loads. */
export class Rigging {
  private readonly attachments = new Map<SimJoint, Attachment>();
  /** Where each part that has no body was when its joint was last placed. */
  private readonly placedAt = new Map<JointEnd, Vec3>();
  private readonly momenta = new Map<Body, Momentum>();
  private readonly ropeLines = new Map<SimJoint, Vec3>();
  private groups: Group[] = [];
  private regroup = false;
  private fixed: RigidBody | null = null;

  constructor(private readonly bodies: Bodies) {}

  /** Gives nothing when both ends are fixed or in one body, where the joint has nothing to do. */
  follow(joint: SimJoint): Attachment | undefined {
    const { world, overlaps } = this.bodies;
    const [near, far] = [joint.near, joint.far].map(
      ({ part }) => (part && this.bodies.bodyOf(part)) ?? null,
    );
    const current = this.attachments.get(joint);
    if (current?.near === near && current.far === far) {
      if (!near) this.followFixed(current, joint.near);
      if (!far) this.followFixed(current, joint.far);
      return current;
    }
    this.detach(joint);
    if (near === far) return undefined;
    this.fixed ??= world.createRigidBody(RigidBodyDesc.fixed());
    const attachment = new Attachment(world, this.fixed, joint, near, far);
    this.attachments.set(joint, attachment);
    this.regroup = true;
    if (joint.authored.type !== 'distance' && joint.near.part && joint.far.part) {
      overlaps.pair(joint.near.part, joint.far.part);
    }
    return attachment;
  }

  detach(joint: SimJoint): void {
    const attachment = this.attachments.get(joint);
    if (!attachment) return;
    attachment.remove();
    this.attachments.delete(joint);
    this.regroup = true;
    [joint.force, joint.torque] = [0, 0];
    this.wake(joint);
  }

  wake(joint: SimJoint): void {
    for (const part of joint.parts) this.bodies.wake(part);
  }

  /** Call last thing before the step, so that no push is mistaken for a joint's doing. */
  beforeStep(): void {
    if (this.regroup) this.findGroups();
    this.momenta.clear();
    this.ropeLines.clear();
    for (const { bodies, attachments } of this.groups) {
      if (bodies.every((body) => body.rigid.isSleeping())) continue;
      for (const body of bodies) this.momenta.set(body, momentumOf(body));
      for (const { joint } of attachments) {
        if (joint.authored.type !== 'distance') continue;
        const line = subtract(joint.far.frame.position, joint.near.frame.position);
        this.ropeLines.set(joint, normalize(line));
      }
    }
  }

  measure(tick: number): void {
    for (const { bodies, attachments, soft } of this.groups) {
      if (bodies.some((body) => body.rigid.isSleeping())) {
        for (const { joint } of attachments) joint.steady();
        continue;
      }
      const imbalances = new Map(
        bodies.map((body) => [body, imbalanceOf(body, this.momenta.get(body), this.bodies)]),
      );
      const settling =
        tick < SETTLING_TICKS &&
        (soft || [...imbalances.values()].some(({ pressures }) => pressures.length > 0));
      reactionsIn(attachments, imbalances, this.ropeLines).forEach(({ force, torque }, i) => {
        attachments[i].joint.bear(length(force), length(torque));
        if (settling) attachments[i].joint.steady();
      });
    }
  }

  /** A standing part moves when its building leans, and a distant one when it falls. */
  private followFixed(attachment: Attachment, end: JointEnd): void {
    if (!end.part || this.placedAt.get(end) === end.part.position) return;
    this.placedAt.set(end, end.part.position);
    attachment.placeFrames();
    this.wake(attachment.joint);
  }

  private findGroups(): void {
    for (const body of this.groups.flatMap(({ bodies }) => bodies)) {
      body.jointed = [];
      if (body.members.size > 0) body.rigid.setAdditionalSolverIterations(0);
    }
    const byBody = new Map<Body, Attachment[]>();
    for (const attachment of this.attachments.values()) {
      for (const body of attachment.bodies) {
        byBody.set(body, [...(byBody.get(body) ?? []), attachment]);
      }
    }
    const grouped = new Set<Body>();
    this.groups = [];
    for (const first of byBody.keys()) {
      if (grouped.has(first)) continue;
      const bodies = new Set([first]);
      const attachments = new Set<Attachment>();
      for (const body of bodies) {
        const own = byBody.get(body) ?? [];
        grouped.add(body);
        body.jointed = own.flatMap((one) => one.bodies).filter((other) => other !== body);
        for (const attachment of own) attachments.add(attachment);
        for (const other of body.jointed) bodies.add(other);
      }
      const passes = extraPassesFor(
        [...bodies].map((body) => ({
          mass: body.rigid.mass(),
          joints: byBody.get(body)?.length ?? 0,
        })),
      );
      for (const body of bodies) body.rigid.setAdditionalSolverIterations(passes);
      this.groups.push({
        bodies: [...bodies],
        attachments: [...attachments],
        soft: passes > FEWEST_PASSES,
      });
    }
    this.regroup = false;
  }
}
