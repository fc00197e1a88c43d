import type { TempContactForceEvent, World } from '@dimforge/rapier3d-deterministic-compat';
import { clamp } from '../../../geometry/exactMath';
import { toWorld } from '../../../geometry/pose';
import { dot, length, mean, scale, subtract, type Vec3 } from '../../../geometry/vec3';
import { SECONDS_PER_TICK } from '../../state/clock';
import type { Knock } from '../../effects/knock';
import type { Cause } from '../../state/events';
import type { SimSolid } from '../../state/simSolid';
import { SimPart } from '../../state/parts';
import { AT_REST, velocityAt, type Body } from './body';
import type { Colliders } from './colliders';
import { fromVector } from './rapierValues';

/** m/s, a drop of 20 cm. Slower meetings do no harm, so neither does resting weight. */
const HARMLESS_SPEED = 2;
/** m/s, a drop of 1 cm: the least that counts for something that can smash. */
const SETTLING_SPEED = 0.5;

/** One side of a hard impact. */
export interface Impact {
  readonly part: SimPart;
  /** The joules that the whole impact absorbed, beyond a harmless bump. */
  readonly energy: number;
  /** N·s. */
  readonly impulse: number;
  /** What it met; null for the ground. */
  readonly other: SimPart | null;
  readonly point: Vec3;
  /** The unit vector along which the part was pushed. */
  readonly direction: Vec3;
  readonly cause: Cause;
  /** False for the side that was moving faster. */
  readonly wasStruck: boolean;
  /** True when what struck is beyond the detail distance. */
  readonly far: boolean;
}

interface Side {
  readonly handle: number;
  /** Null for the ground. */
  readonly part: SimPart | null;
  readonly body: Body | undefined;
}

function topSpeed({ body }: Side): number {
  if (!body) return 0;
  return length(body.motionBefore.velocity) + length(body.motionBefore.spin) * 2 * body.radius;
}

/** Turns the engine's contact forces into impacts. Debris neither deals nor takes any. */
export class ImpactReader {
  /** Those of the latest step. */
  readonly knocks: Knock[] = [];

  constructor(
    private readonly world: World,
    private readonly colliders: Colliders,
    private readonly bodies: ReadonlyMap<SimSolid, Body>,
  ) {}

  /** Call straight after the step, while the solids still have their poses from before it. */
  read(event: TempContactForceEvent): Impact[] {
    const first = this.sideOf(event.collider1());
    const second = this.sideOf(event.collider2());
    if (!first || !second) return [];
    const smashable = first.part?.authored.smash ?? second.part?.authored.smash;
    const leastSpeed = smashable ? SETTLING_SPEED : HARMLESS_SPEED;
    if (topSpeed(first) + topSpeed(second) <= leastSpeed) return [];
    const contact = this.contactBetween(first, second);
    if (!contact) return [];

    const [firstVelocity, secondVelocity] = [first, second].map(({ body }) =>
      velocityAt(body?.motionBefore ?? AT_REST, contact.point),
    );
    const closingSpeed = dot(subtract(firstVelocity, secondVelocity), contact.normal);
    if (closingSpeed <= leastSpeed) return [];
    const impulse = event.totalForceMagnitude() * SECONDS_PER_TICK;
    const striker = length(firstVelocity) >= length(secondVelocity) ? first : second;
    const [cause, far] = [striker.part?.movedBy ?? null, striker.part?.far ?? false];
    this.knocks.push({ first: first.part, second: second.part, ...contact, impulse, cause, far });
    if (closingSpeed <= HARMLESS_SPEED) return [];
    // A predicted contact may take off only some of the speed, and the rest in the next step.
    const [firstAfter, secondAfter] = [first, second].map(({ body }) =>
      velocityAt(body?.motion() ?? AT_REST, contact.point),
    );
    const speedLeft = clamp(
      dot(subtract(firstAfter, secondAfter), contact.normal),
      0,
      closingSpeed,
    );
    const shared = {
      energy: (impulse * (closingSpeed + speedLeft - HARMLESS_SPEED)) / 2,
      point: contact.point,
      impulse,
      cause,
      far,
    };
    return [first, second].flatMap((side) => {
      if (!side.part) return [];
      const direction = scale(contact.normal, side === first ? -1 : 1);
      const other = (side === first ? second : first).part;
      return [{ ...shared, part: side.part, other, direction, wasStruck: side !== striker }];
    });
  }

  private sideOf(handle: number): Side | null {
    const solid = this.colliders.solidOf(handle);
    if (solid === null) return { handle, part: null, body: undefined };
    return solid instanceof SimPart ? { handle, part: solid, body: this.bodies.get(solid) } : null;
  }

  /** Where the push was centred, and the normal from `first` to `second`. */
  private contactBetween(first: Side, second: Side): { point: Vec3; normal: Vec3 } | null {
    const touches: { point: Vec3; normal: Vec3; gap: number; pushed: boolean }[] = [];
    const { narrowPhase, bodies } = this.world;
    narrowPhase.contactPair(first.handle, second.handle, bodies, (manifold, flipped) => {
      const normal = scale(fromVector(manifold.normal()), flipped ? -1 : 1);
      const [one, two] = flipped ? [second.part, first.part] : [first.part, second.part];
      // Points on a cylinder are in the frame of one of its prisms, so the other side's are better.
      const owner = one && (one.authored.shape !== 'cylinder' || !two) ? one : two;
      for (let i = manifold.numContacts() - 1; i >= 0; i--) {
        const local =
          owner === one ? manifold.localContactPoint1(i) : manifold.localContactPoint2(i);
        if (!local || !owner) continue;
        const point = toWorld(owner, fromVector(local));
        const pushed = manifold.contactImpulse(i) > 0;
        touches.push({ point, normal, gap: manifold.contactDist(i), pushed });
      }
    });
    touches.sort((a, b) => a.gap - b.gap);
    // The engine merges the contacts of a shape of several prisms, and then gives them no impulses.
    const pushed = touches.filter((touch) => touch.pushed);
    const used = pushed.length > 0 ? pushed : touches.slice(0, 1);
    if (used.length === 0) return null;
    return { point: mean(used.map(({ point }) => point)), normal: used[0].normal };
  }
}
