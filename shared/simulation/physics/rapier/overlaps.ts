import {
  ActiveHooks,
  SolverFlags,
  type PhysicsHooks,
} from '@dimforge/rapier3d-deterministic-compat';
import { overlap } from '../../../geometry/bounds';
import type { SimSolid } from '../../state/simSolid';
import type { Colliders } from './colliders';

/** Metres. The solver absorbs this much without a visible push. */
const HARMLESS_DEPTH = 0.002;
/** Metres. Something sunk no deeper into what it stands on is lifted out, not let through. */
const LIFTABLE_DEPTH = 0.1;
/** The upward part of a contact normal from which one thing counts as standing on another. */
const STANDS_ON = 0.7;

/**
 * Solids that already intersect when one of them starts to move pass through each other until
 * they are clear. Forcing them apart would fling them, or jam them for good.
 */
export class Overlaps {
  /** Pairs that go on passing through each other even when clear, as across a hinge. */
  isKept: (a: SimSolid, b: SimSolid) => boolean = () => false;
  private readonly partners = new Map<SimSolid, Set<SimSolid>>();

  readonly hooks: PhysicsHooks = {
    filterContactPair: (first, second) => {
      const a = this.colliders.solidOf(first);
      const b = this.colliders.solidOf(second);
      return a && b && this.partners.get(a)?.has(b) ? null : SolverFlags.COMPUTE_IMPULSE;
    },
    filterIntersectionPair: () => true,
  };

  constructor(private readonly colliders: Colliders) {}

  /** Call when a solid has a new collider, with whatever it might have begun inside. */
  admit(solid: SimSolid, nearby: Iterable<SimSolid>): void {
    for (const other of nearby) {
      if (this.isEmbedded(solid, other)) this.pair(solid, other);
    }
    if (this.partners.has(solid)) this.updateHook(solid);
  }

  /** Lets two solids pass through each other. */
  pair(a: SimSolid, b: SimSolid): void {
    this.partners.set(a, (this.partners.get(a) ?? new Set<SimSolid>()).add(b));
    this.partners.set(b, (this.partners.get(b) ?? new Set<SimSolid>()).add(a));
    this.updateHook(a);
    this.updateHook(b);
  }

  /** Lets pairs that have come apart collide again. */
  releaseCleared(): void {
    for (const [solid, others] of this.partners) {
      if (!solid.moving) continue;
      for (const other of others) {
        if (other.moving && other.index < solid.index) continue;
        if (!this.isKept(solid, other) && !this.contactOf(solid, other))
          this.separate(solid, other);
      }
    }
  }

  forget(solid: SimSolid): void {
    for (const other of this.partners.get(solid) ?? []) this.separate(solid, other);
  }

  private separate(a: SimSolid, b: SimSolid): void {
    for (const [solid, other] of [
      [a, b],
      [b, a],
    ]) {
      const others = this.partners.get(solid);
      others?.delete(other);
      if (others?.size !== 0) continue;
      this.partners.delete(solid);
      this.updateHook(solid);
    }
  }

  /** The hook is a call out of the engine for every pair, so only loose solids in need get it. */
  private updateHook(solid: SimSolid): void {
    if (solid.seals) return;
    const hook = this.partners.has(solid) ? ActiveHooks.FILTER_CONTACT_PAIRS : ActiveHooks.NONE;
    this.colliders.of(solid)?.setActiveHooks(hook);
  }

  private isEmbedded(solid: SimSolid, other: SimSolid): boolean {
    const contact = this.contactOf(solid, other);
    if (!contact) return false;
    const canLift = other.seals ? contact.rise > STANDS_ON : Math.abs(contact.rise) > STANDS_ON;
    return !canLift || contact.depth > LIFTABLE_DEPTH;
  }

  /** `rise` is the upward part of the shortest way out for `solid`. Null if they are clear. */
  private contactOf(solid: SimSolid, other: SimSolid): { depth: number; rise: number } | null {
    if (!overlap(solid.bounds, other.bounds)) return null;
    const otherCollider = this.colliders.of(other);
    const contact = otherCollider && this.colliders.of(solid)?.contactCollider(otherCollider, 0);
    if (!contact || -contact.distance <= HARMLESS_DEPTH) return null;
    return { depth: -contact.distance, rise: contact.normal2.y };
  }
}
