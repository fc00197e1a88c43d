import {
  ActiveHooks,
  SolverFlags,
  type Collider,
  type PhysicsHooks,
} from '@dimforge/rapier3d-deterministic-compat';
import { overlap } from '../../../../geometry/bounds';
import { tickAt } from '../../../state/clock';
import type { SimSolid } from '../../../state/simSolid';
import type { Colliders } from './colliders';

/** Metres. The solver absorbs this much without a visible push. */
const HARMLESS_DEPTH = 0.002;
/** Metres. Something sunk no deeper into what it stands on is lifted out, not let through. */
const LIFTABLE_DEPTH = 0.1;
/** The upward part of a contact normal from which one thing counts as standing on another. */
const STANDS_ON = 0.7;
/** How long two things have to come clear by themselves. It is less than they take to fall asleep. */
const GRACE_TICKS = tickAt(0.3);

interface Pair {
  readonly since: number;
  /** How many joints ask that it pass through even when clear. */
  keepers: number;
  /** False if it was only a joint that let them into each other. */
  readonly beganInside: boolean;
}

/**
 * Solids that already intersect when one of them starts to move pass through each other for the
 * time being. Forcing a beam out of its mortise would jam it for good.
 */
export class Overlaps<Solid extends SimSolid> {
  private readonly partners = new Map<Solid, Map<Solid, Pair>>();

  readonly hooks: PhysicsHooks = {
    filterContactPair: (first, second) => {
      const a = this.colliders.solidOf(first);
      const b = this.colliders.solidOf(second);
      return a && b && this.partners.get(a)?.has(b) ? null : SolverFlags.COMPUTE_IMPULSE;
    },
    filterIntersectionPair: () => true,
  };

  constructor(private readonly colliders: Colliders<Solid>) {}

  /** Call when a solid has a new collider, with whatever it might have begun inside. */
  admit(solid: Solid, nearby: Iterable<Solid>, tick: number): void {
    for (const other of nearby)
      if (this.isEmbedded(solid, other)) this.pair(solid, other, tick, true);
  }

  /** Tells the colliders that a solid meets. Undefined if it passes through nothing. */
  filterFor(solid: Solid): ((collider: Collider) => boolean) | undefined {
    const passed = this.partners.get(solid);
    if (!passed) return undefined;
    return ({ handle }) => {
      const other = this.colliders.solidOf(handle);
      return !other || !passed.has(other);
    };
  }

  /** Lets two solids pass through each other, as across a hinge, until `stopKeeping`. */
  keep(a: Solid, b: Solid): void {
    this.pair(a, b, 0, false).keepers++;
  }

  stopKeeping(a: Solid, b: Solid): void {
    const pair = this.partners.get(a)?.get(b);
    if (pair && pair.keepers > 0) pair.keepers--;
  }

  /**
   * Lets pairs collide again that have come clear. So does a pair that has had its time and that
   * `canBeParted`, which the engine then eases apart: those solids are given.
   */
  release(
    tick: number,
    isAwake: (solid: Solid) => boolean,
    canBeParted: (a: Solid, b: Solid) => boolean,
  ): Solid[] {
    const parted: Solid[] = [];
    for (const [solid, others] of this.partners) {
      if (!isAwake(solid)) continue;
      for (const [other, { since, keepers, beganInside }] of others) {
        if (keepers > 0 || (other.index < solid.index && isAwake(other))) continue;
        const overdue = tick - since >= GRACE_TICKS && (!beganInside || canBeParted(solid, other));
        if (overdue) parted.push(solid, other);
        if (overdue || !this.contactOf(solid, other)) this.separate(solid, other);
      }
    }
    return parted;
  }

  forget(solid: Solid): void {
    for (const other of this.partners.get(solid)?.keys() ?? []) this.separate(solid, other);
  }

  private pair(a: Solid, b: Solid, tick: number, beganInside: boolean): Pair {
    const pair = this.partners.get(a)?.get(b) ?? { since: tick, keepers: 0, beganInside };
    for (const [solid, other] of [
      [a, b],
      [b, a],
    ]) {
      const others = this.partners.get(solid) ?? new Map<Solid, Pair>();
      this.partners.set(solid, others.set(other, pair));
      if (others.size === 1) this.setHook(solid, ActiveHooks.FILTER_CONTACT_PAIRS);
    }
    return pair;
  }

  private separate(a: Solid, b: Solid): void {
    for (const [solid, other] of [
      [a, b],
      [b, a],
    ]) {
      const others = this.partners.get(solid);
      others?.delete(other);
      if (others?.size !== 0) continue;
      this.partners.delete(solid);
      this.setHook(solid, ActiveHooks.NONE);
    }
  }

  /** The hook is a call out of the engine for every pair, so only moving solids in need get it. */
  private setHook(solid: Solid, hook: ActiveHooks): void {
    const collider = this.colliders.of(solid);
    if (collider?.parent()) collider.setActiveHooks(hook);
  }

  private isEmbedded(solid: Solid, other: Solid): boolean {
    const contact = this.contactOf(solid, other);
    if (!contact) return false;
    const canLift = other.seals ? contact.rise > STANDS_ON : Math.abs(contact.rise) > STANDS_ON;
    return !canLift || contact.depth > LIFTABLE_DEPTH;
  }

  /** `rise` is the upward part of the shortest way out for `solid`. Null if they are clear. */
  private contactOf(solid: Solid, other: Solid): { depth: number; rise: number } | null {
    if (!overlap(solid.bounds, other.bounds)) return null;
    const otherCollider = this.colliders.of(other);
    const contact = otherCollider && this.colliders.of(solid)?.contactCollider(otherCollider, 0);
    if (!contact || -contact.distance <= HARMLESS_DEPTH) return null;
    return { depth: -contact.distance, rise: contact.normal2.y };
  }
}
