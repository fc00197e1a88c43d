import type { TempContactForceEvent } from '@dimforge/rapier3d-deterministic-compat';
import { clamp } from '../../../../geometry/exactMath';
import { toWorld } from '../../../../geometry/pose';
import { dot, length, mean, scale, subtract, type Vec3 } from '../../../../geometry/vec3';
import { SECONDS_PER_TICK } from '../../../state/clock';
import { AT_REST, velocityAt } from '../../../state/motion';
import type { SimPart } from '../../../state/parts';
import type { Impact } from '../../port';
import type { Bodies, PartBody } from '../bodies/bodies';
import { fromVector, scratch } from '../bodies/rapierValues';

/** m/s, a drop of 1 cm: the least that counts for something that can smash. */
const SETTLING_SPEED = 0.5;

export interface Side {
  readonly handle: number;
  /** Null for the ground. */
  readonly part: SimPart | null;
  readonly body: PartBody | undefined;
}

/** Two things that pressed hard on each other in the latest step. */
export interface Contact {
  readonly first: Side;
  readonly second: Side;
  /** Newtons on `second`. */
  readonly force: Vec3;
}

function topSpeed({ body }: Side): number {
  if (!body) return 0;
  return length(body.motionBefore.velocity) + length(body.motionBefore.spin) * 2 * body.radius;
}

/** Reads the engine's contact forces. Use it straight after a step, before the parts are moved. */
export class ContactReader {
  constructor(
    private readonly bodies: Bodies,
    private readonly harmlessSpeed: number,
  ) {}

  read(event: TempContactForceEvent): Contact {
    return {
      first: this.sideOf(event.collider1()),
      second: this.sideOf(event.collider2()),
      force: fromVector(event.totalForce(scratch)),
    };
  }

  /** Null for a contact too slow to be one. */
  impactOf({ first, second, force }: Contact): Impact | null {
    const smashable = first.part?.authored.smash ?? second.part?.authored.smash;
    const leastSpeed = smashable ? SETTLING_SPEED : this.harmlessSpeed;
    if (topSpeed(first) + topSpeed(second) <= leastSpeed) return null;
    const touch = this.touchBetween(first, second);
    if (!touch) return null;
    const { point, normal } = touch;
    const firstBefore = velocityAt(first.body?.motionBefore ?? AT_REST, point);
    const secondBefore = velocityAt(second.body?.motionBefore ?? AT_REST, point);
    const speedBefore = dot(subtract(firstBefore, secondBefore), normal);
    const firstStrikes = length(firstBefore) >= length(secondBefore);
    const striker = firstStrikes ? first.part : second.part;
    const struck = firstStrikes ? second.part : first.part;
    if (speedBefore <= leastSpeed || !striker) return null;
    const firstAfter = velocityAt(first.body?.motion ?? AT_REST, point);
    const secondAfter = velocityAt(second.body?.motion ?? AT_REST, point);
    return {
      striker: striker.index,
      struck: struck?.index ?? null,
      point,
      normal: firstStrikes ? normal : scale(normal, -1),
      impulse: length(force) * SECONDS_PER_TICK,
      speedBefore,
      // A predicted contact may take off only some of the speed, and the rest in the next step.
      speedAfter: clamp(dot(subtract(firstAfter, secondAfter), normal), 0, speedBefore),
    };
  }

  /** Where the push was centred, and the normal from `first` to `second`. */
  touchBetween(first: Side, second: Side): { point: Vec3; normal: Vec3 } | null {
    const touches: { point: Vec3; normal: Vec3; gap: number; pushed: boolean }[] = [];
    const { narrowPhase, bodies } = this.bodies.engine.world;
    narrowPhase.contactPair(first.handle, second.handle, bodies, (manifold, flipped) => {
      const count = manifold.numContacts();
      if (count === 0) return;
      const normal = scale(fromVector(manifold.normal(scratch)), flipped ? -1 : 1);
      const one = flipped ? second.part : first.part;
      const two = flipped ? first.part : second.part;
      // Points on a cylinder are in the frame of one of its prisms, so the other side's are better.
      const owner = one && (one.authored.shape !== 'cylinder' || !two) ? one : two;
      for (let i = count - 1; i >= 0; i--) {
        const local =
          owner === one
            ? manifold.localContactPoint1(i, scratch)
            : manifold.localContactPoint2(i, scratch);
        if (!local || !owner) continue;
        const point = toWorld(owner, fromVector(local));
        const pushed = manifold.contactImpulse(i) > 0;
        touches.push({ point, normal, gap: manifold.contactDist(i), pushed });
      }
    });
    if (touches.length === 0) return null;
    // The engine merges the contacts of a shape of several prisms, and then gives them no impulses.
    const pushed = touches.filter((touch) => touch.pushed);
    const nearest = (pushed.length > 0 ? pushed : touches).reduce((a, b) =>
      b.gap < a.gap ? b : a,
    );
    const point = pushed.length > 0 ? mean(pushed.map((touch) => touch.point)) : nearest.point;
    return { point, normal: nearest.normal };
  }

  private sideOf(handle: number): Side {
    const part = this.bodies.colliders.solidOf(handle);
    return { handle, part, body: this.bodies.bodyOf(part) };
  }
}
