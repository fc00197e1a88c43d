import type { TempContactForceEvent, World } from '@dimforge/rapier3d-deterministic-compat';
import { clamp } from '../../geometry/exactMath';
import { toWorld } from '../../geometry/pose';
import { dot, length, mean, scale, subtract, ZERO, type Vec3 } from '../../geometry/vec3';
import { SECONDS_PER_TICK } from '../clock';
import type { Cause } from '../events';
import type { SimSolid } from '../simSolid';
import { SimPart } from '../structure/state';
import { AT_REST, velocityAt, type Body } from './body';
import type { Colliders } from './colliders';
import { fromVector } from './rapierValues';

/** m/s, a drop of 20 cm. Slower meetings do no harm, so neither does resting weight. */
const HARMLESS_SPEED = 2;

/** One side of a hard impact. */
export interface Impact {
  readonly part: SimPart;
  /** The joules that the whole impact absorbed, beyond a harmless bump. */
  readonly energy: number;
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
  constructor(
    private readonly world: World,
    private readonly colliders: Colliders,
    private readonly bodies: ReadonlyMap<SimSolid, Body>,
  ) {}

  /** Call straight after the step, while the solids still have their poses from before it. */
  read(event: TempContactForceEvent): Impact[] {
    const first = this.sideOf(event.collider1());
    const second = this.sideOf(event.collider2());
    if (!first || !second || topSpeed(first) + topSpeed(second) <= HARMLESS_SPEED) return [];
    const contact = this.contactBetween(first, second);
    if (!contact) return [];

    const [firstVelocity, secondVelocity] = [first, second].map(({ body }) =>
      velocityAt(body?.motionBefore ?? AT_REST, contact.point),
    );
    const closingSpeed = dot(subtract(firstVelocity, secondVelocity), contact.normal);
    if (closingSpeed <= HARMLESS_SPEED) return [];
    const impulse = event.totalForceMagnitude() * SECONDS_PER_TICK;
    const striker = length(firstVelocity) >= length(secondVelocity) ? first : second;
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
      cause: striker.part?.movedBy ?? null,
      far: striker.part?.far ?? false,
    };
    return [first, second].flatMap((side) => {
      if (!side.part) return [];
      const direction = scale(contact.normal, side === first ? -1 : 1);
      return [{ ...shared, part: side.part, direction, wasStruck: side !== striker }];
    });
  }

  private sideOf(handle: number): Side | null {
    const solid = this.colliders.solidOf(handle);
    if (solid === null) return { handle, part: null, body: undefined };
    return solid instanceof SimPart ? { handle, part: solid, body: this.bodies.get(solid) } : null;
  }

  /** Where the push was centred, and the normal from `first` to `second`. */
  private contactBetween(first: Side, second: Side): { point: Vec3; normal: Vec3 } | null {
    const points: Vec3[] = [];
    let normal = ZERO;
    const { narrowPhase, bodies } = this.world;
    narrowPhase.contactPair(first.handle, second.handle, bodies, (manifold, flipped) => {
      normal = scale(fromVector(manifold.normal()), flipped ? -1 : 1);
      const [one, two] = flipped ? [second.part, first.part] : [first.part, second.part];
      for (let i = 0; i < manifold.numContacts(); i++) {
        if (manifold.contactImpulse(i) <= 0) continue;
        const local = one ? manifold.localContactPoint1(i) : manifold.localContactPoint2(i);
        const owner = one ?? two;
        if (local && owner) points.push(toWorld(owner, fromVector(local)));
      }
    });
    return points.length > 0 ? { point: mean(points), normal } : null;
  }
}
