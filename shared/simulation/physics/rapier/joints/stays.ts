import { JointData, type ImpulseJoint } from '@dimforge/rapier3d-deterministic-compat';
import { distance, ZERO, type Vec3 } from '../../../../geometry/vec3';
import type { JointEnd } from '../../../state/simJoint';
import type { PartBody } from '../bodies/bodies';
import type { Engine } from '../bodies/engine';
import { toVector } from '../bodies/rapierValues';
import type { Attachment } from './attachment';
import { frameAfterStep, placeFrames } from './frames';

/** A link with this many times the mass of the lightest before it is a load in its own right. */
const LOAD_RATIO = 4;
/** Of each chain, the heaviest. More would make the balance of a string of beads dense. */
const MOST_LOADS = 8;
/** The share of its length from which a stay counts as taut. */
const TAUT = 0.998;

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

/** The stay to a load, or to the chain's other end, which counts as infinitely heavy. */
interface Laden {
  readonly steps: readonly Step[];
  readonly length: number;
  readonly mass: number;
}

/** A stay that is pulling a load toward the start of its chain. */
export interface TautStay {
  readonly holder: { readonly body: PartBody | undefined; readonly point: Vec3 };
  readonly load: { readonly body: PartBody | undefined; readonly point: Vec3 };
  /** The joints that it pulls for. `sign` is 1 where the joint's near end is toward the load. */
  readonly spans: readonly { readonly attachment: Attachment; readonly sign: number }[];
}

export type ByBody = ReadonlyMap<PartBody, readonly Attachment[]>;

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
  private readonly laden: Laden[] = [];

  constructor(
    private readonly engine: Engine,
    attachments: readonly Attachment[],
    byBody: ByBody,
  ) {
    for (const steps of chainsOf(attachments, byBody)) {
      let length = 0;
      let lightest = Infinity;
      const loads: Laden[] = [];
      steps.forEach(({ attachment, from, to }, i) => {
        const { authored, limits } = attachment.joint;
        this.relieved.add(attachment);
        if (authored.type === 'distance') length += limits?.[1] ?? 0;
        if (i === 0) return;
        length += distance(steps[i - 1].to.end.frame.position, from.end.frame.position);
        this.tie(steps[0].from, to, length);
        lightest = Math.min(lightest, from.body?.rigid.mass() ?? Infinity);
        const mass = isLink(to.body, byBody) ? to.body.rigid.mass() : Infinity;
        if (mass > LOAD_RATIO * lightest && steps[0].from.body !== to.body)
          loads.push({ steps: steps.slice(0, i + 1), length, mass });
      });
      this.laden.push(...loads.sort((a, b) => b.mass - a.mass).slice(0, MOST_LOADS));
    }
  }

  /** After the latest step. The links sag beside such a stay, so their own line misses its pull. */
  taut(): TautStay[] {
    return this.laden.flatMap(({ steps, length }) => {
      const [holder, load] = [steps[0].from, steps[steps.length - 1].to].map(({ body, end }) => ({
        body,
        point: frameAfterStep(body, end).position,
      }));
      if (distance(holder.point, load.point) <= TAUT * length) return [];
      const spans = steps.map(({ attachment, to }) => ({
        attachment,
        sign: to.end === attachment.joint.near ? 1 : -1,
      }));
      return [{ holder, load, spans }];
    });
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
