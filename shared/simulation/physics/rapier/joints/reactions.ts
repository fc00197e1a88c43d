import { rotate } from '../../../../geometry/quat';
import {
  add,
  addScaled,
  AXES,
  cross,
  length,
  lerp,
  normalize,
  scale,
  subtract,
  ZERO,
  type Vec3,
} from '../../../../geometry/vec3';
import type { PartBody } from '../bodies/bodies';
import { FRICTION } from '../bodies/contactRules';
import { SHORTEST_ROPE, type Attachment } from './attachment';
import { leastSquares, type Column } from './leastSquares';
import type { Imbalance, Pressure } from './momentum';
import type { Stays, TautStay } from './stays';
import type { SimJoint } from '../../../state/simJoint';

/** Metres. Short, so that two hinges carry a door by pushing and pulling rather than by twisting. */
const SHARING_ARM = 0.1;
/** Metres. Long, so that friction is not credited with a large force to save a little torque. */
const FRICTION_ARM = 1;
/** How much more readily friction takes a load than a joint does, until it slips. */
const FRICTION_READINESS = 10;
const SOFTNESS = 1e-7;
const SLIP_ROUNDS = 3;

/** A force and a torque: one way in which a joint can push, or all that it does. */
export interface Wrench {
  readonly force: Vec3;
  readonly torque: Vec3;
}

/** Friction at one point of one body. */
interface Grip {
  readonly body: PartBody;
  readonly point: Vec3;
  readonly tangents: readonly Vec3[];
  /** Newtons. */
  readonly most: number;
}

const pushing = (force: Vec3): Wrench => ({ force, torque: ZERO });
const twisting = (axis: Vec3): Wrench => ({ force: ZERO, torque: axis });

/** The ways in which the joint could have acted on `a`. `earlierLine` is along a rope before the step. */
function waysOf(
  { joint, frames }: Attachment,
  earlierLine: Vec3 | undefined,
  isStayed = false,
): Wrench[] {
  const limit = joint.limitAt(frames.near, frames.far);
  const { type, motor, spring } = joint.authored;
  const { position, rotation } = frames.far;
  if (type === 'distance') {
    if ((joint.limits?.[1] ?? 0) < SHORTEST_ROPE) return AXES.map(pushing);
    // Stays can leave a rope a little slack while it stands for their pull.
    if (limit !== 1 && !isStayed) return [];
    const line = normalize(subtract(position, frames.near.position));
    return [pushing(normalize(lerp(line, earlierLine ?? line, 0.5)))];
  }
  const axes = AXES.map((axis) => rotate(rotation, axis));
  const holdsAxis = motor !== undefined || spring > 0 || limit !== 0;
  const without = (freeType: string): Vec3[] =>
    type === freeType && !holdsAxis ? axes.slice(1) : axes;
  return [...without('prismatic').map(pushing), ...without('revolute').map(twisting)];
}

const pullOf = ({ holder, load }: TautStay): Vec3 => normalize(subtract(holder.point, load.point));

function gripOf(body: PartBody, { point, normal, force }: Pressure): Grip {
  const across = normalize(cross(normal, AXES[Math.abs(normal[0]) < 0.7 ? 0 : 1]));
  return { body, point, tangents: [across, cross(normal, across)], most: FRICTION * force };
}

/** The balance of momentum for one group of bodies: six rows for each, all in newtons. */
class Balance {
  /** What is still to be explained. */
  readonly target: number[] = [];
  private readonly rows = new Map<PartBody, { row: number; centre: Vec3 }>();

  constructor(imbalances: ReadonlyMap<PartBody, Imbalance>) {
    for (const [body, { centre, force, torque }] of imbalances) {
      this.rows.set(body, { row: this.target.length, centre });
      this.target.push(...force, ...scale(torque, 1 / body.radius));
    }
  }

  effectOn(body: PartBody | undefined, point: Vec3, way: Wrench, factor: number): Column {
    const place = body && this.rows.get(body);
    if (!body || !place) return [];
    const torque = add(way.torque, cross(subtract(point, place.centre), way.force));
    const values = [...scale(way.force, factor), ...scale(torque, factor / body.radius)];
    return [{ row: place.row, values }];
  }

  /** A column for each of each joint's ways. A unit of torque is a unit of force on `arm`. */
  jointColumns(attachments: readonly Attachment[], ways: Wrench[][], arm: number): Column[] {
    return attachments.flatMap(({ joint, near, far, frames }, i) => {
      const nearPoint = frames.near.position;
      const farPoint = joint.authored.type === 'distance' ? frames.far.position : nearPoint;
      return ways[i].map(({ force, torque }) => {
        const way = { force, torque: scale(torque, arm) };
        return [
          ...this.effectOn(near, nearPoint, way, 1),
          ...this.effectOn(far, farPoint, way, -1),
        ];
      });
    });
  }

  stayColumn(stay: TautStay): Column {
    const { holder, load } = stay;
    const way = pushing(pullOf(stay));
    return [
      ...this.effectOn(load.body, load.point, way, 1),
      ...this.effectOn(holder.body, holder.point, way, -1),
    ];
  }

  /** Takes out of the target all that friction can explain without slipping. */
  deductFriction(all: readonly Grip[], jointColumns: readonly Column[]): void {
    let grips = all;
    for (let round = 1; grips.length > 0; round++) {
      const gripColumns = grips.flatMap(({ body, point, tangents }) =>
        tangents.map((tangent) => this.effectOn(body, point, pushing(tangent), FRICTION_READINESS)),
      );
      const solution = leastSquares([...gripColumns, ...jointColumns], this.target, SOFTNESS);
      const asked = grips.map((grip, i) => {
        const [u, v] = grip.tangents;
        const force = addScaled(scale(u, solution[2 * i]), v, solution[2 * i + 1]);
        return { grip, way: normalize(force), newtons: length(force) * FRICTION_READINESS };
      });
      // A grip that is asked for too much gives all it has, and the rest is shared out again.
      const slipping = asked.filter(({ grip, newtons }) => newtons > grip.most);
      const settled = slipping.length > 0 && round < SLIP_ROUNDS ? slipping : asked;
      for (const { grip, way, newtons } of settled) {
        const given = Math.min(newtons, grip.most);
        for (const { row, values } of this.effectOn(grip.body, grip.point, pushing(way), given)) {
          values.forEach((value, offset) => (this.target[row + offset] -= value));
        }
      }
      grips = asked.filter((one) => !settled.includes(one)).map(({ grip }) => grip);
    }
  }
}

/**
 * What each joint of one connected group exerted on its `a`, about the anchor. The engine reports
 * neither that nor friction, so both are found as the least that explains every body's imbalance.
 * Friction is credited with all that it could hold, and joints that share a load get the smallest
 * forces that carry it.
 */
export function reactionsIn(
  attachments: readonly Attachment[],
  imbalances: ReadonlyMap<PartBody, Imbalance>,
  earlierLines: ReadonlyMap<SimJoint, Vec3>,
  stays: Stays | null,
): Wrench[] {
  const ways = attachments.map((one) =>
    waysOf(one, earlierLines.get(one.joint), stays?.relieved.has(one)),
  );
  const balance = new Balance(imbalances);
  const taut = stays?.taut() ?? [];
  const stayColumns = taut.map((stay) => balance.stayColumn(stay));
  const grips = [...imbalances].flatMap(([body, { pressures }]) =>
    pressures.map((pressure) => gripOf(body, pressure)),
  );
  if (grips.length > 0 && ways.some((own) => own.length > 0)) {
    balance.deductFriction(grips, [
      ...balance.jointColumns(attachments, ways, FRICTION_ARM),
      ...stayColumns,
    ]);
  }
  const columns = balance.jointColumns(attachments, ways, SHARING_ARM);
  const solution = leastSquares([...columns, ...stayColumns], balance.target, SOFTNESS);
  const stayed = new Map<Attachment, Vec3>();
  taut.forEach((stay, i) => {
    const pull = scale(pullOf(stay), solution[columns.length + i]);
    for (const { attachment, sign } of stay.spans)
      stayed.set(attachment, addScaled(stayed.get(attachment) ?? ZERO, pull, sign));
  });
  let next = 0;
  return ways.map((own, i) =>
    own.reduce(
      (sum, way) => {
        const amount = solution[next++];
        return {
          force: addScaled(sum.force, way.force, amount),
          torque: addScaled(sum.torque, way.torque, amount * SHARING_ARM),
        };
      },
      pushing(stayed.get(attachments[i]) ?? ZERO),
    ),
  );
}
