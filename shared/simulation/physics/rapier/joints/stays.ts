import { JointData, type ImpulseJoint } from '@dimforge/rapier3d-deterministic-compat';
import { distance, ZERO } from '../../../../geometry/vec3';
import type { JointEnd } from '../../../state/simJoint';
import type { PartBody } from '../bodies/bodies';
import type { Engine } from '../bodies/engine';
import { toVector } from '../bodies/rapierValues';
import type { Attachment } from './attachment';
import { placeFrames } from './frames';

interface Side {
  readonly end: JointEnd;
  readonly body: PartBody | undefined;
}

/** One joint of a chain, crossed from one side to the other. */
interface Step {
  readonly attachment: Attachment;
  readonly from: Side;
  readonly to: Side;
}

type ByBody = ReadonlyMap<PartBody, readonly Attachment[]>;

/** A link has two joints, and neither slides. */
export function isLink(body: PartBody | undefined, byBody: ByBody): body is PartBody {
  const own = body && byBody.get(body);
  return (
    own?.length === 2 &&
    body?.joints === 2 &&
    own.every(({ joint }) => joint.authored.type !== 'prismatic')
  );
}

function waysAcross(attachment: Attachment): Step[] {
  const near = { end: attachment.joint.near, body: attachment.near };
  const far = { end: attachment.joint.far, body: attachment.far };
  return [
    { attachment, from: near, to: far },
    { attachment, from: far, to: near },
  ];
}

/** Each run of links, once from each of its ends. */
function chainsOf(attachments: readonly Attachment[], byBody: ByBody): Step[][] {
  const firsts = attachments
    .flatMap(waysAcross)
    .filter(({ from, to }) => !isLink(from.body, byBody) && isLink(to.body, byBody));
  return firsts.map((first) => {
    const steps = [first];
    for (const { attachment, to } of steps) {
      if (!isLink(to.body, byBody)) break;
      const onward = (byBody.get(to.body) ?? []).filter((other) => other !== attachment);
      steps.push(...onward.flatMap(waysAcross).filter(({ from }) => from.body === to.body));
    }
    return steps;
  });
}

/**
 * Unseen ropes from each end of a chain to every link, as long as the chain is between them. A load
 * then reaches its holder in one solver pass, where the links alone would need hundreds.
 */
export class Stays {
  /** The chains' own joints. */
  readonly relieved = new Set<Attachment>();
  private readonly ropes: ImpulseJoint[] = [];

  constructor(
    private readonly engine: Engine,
    attachments: readonly Attachment[],
    byBody: ByBody,
  ) {
    for (const steps of chainsOf(attachments, byBody)) {
      let length = 0;
      steps.forEach(({ attachment, from, to }, i) => {
        const { authored, limits } = attachment.joint;
        this.relieved.add(attachment);
        if (authored.type === 'distance') length += limits?.[1] ?? 0;
        if (i === 0) return;
        length += distance(steps[i - 1].to.end.frame.position, from.end.frame.position);
        this.tie(steps[0].from, to, length);
      });
    }
  }

  /** The engine has already dropped those whose bodies have gone. */
  remove(): void {
    for (const rope of this.ropes)
      if (rope.isValid()) this.engine.world.removeImpulseJoint(rope, false);
  }

  private tie(far: Side, near: Side, length: number): void {
    if (far.body === near.body || length === 0) return;
    const { engine } = this;
    const [first, second] = [far.body?.rigid ?? engine.fixed, near.body?.rigid ?? engine.fixed];
    const data = JointData.rope(length, toVector(ZERO), toVector(ZERO));
    const rope = engine.world.createImpulseJoint(data, first, second, false);
    placeFrames(rope, engine, { near: near.end, far: far.end }, near.body, far.body);
    this.ropes.push(rope);
  }
}
