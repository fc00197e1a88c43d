import type { Pose } from '../../../geometry/pose';
import type { SimSolid } from '../../state/simSolid';
import type { Damping } from './body';
import { travelOf } from './stillness';

/** Metres that a support may shift before what lies on it has to follow. */
const SHIFT = 0.04;

interface Bed {
  readonly damping: Damping;
  readonly supports: readonly SimSolid[];
}

/**
 * Fragments that have come to rest and left the engine, which then spends nothing on them however
 * long the heap around them goes on moving. Each remembers what it lies on.
 */
export class Settled {
  private readonly beds = new Map<SimSolid, Bed>();
  /** For each support, the fragments on it and the pose that it had when each settled. */
  private readonly burdens = new Map<SimSolid, Map<SimSolid, Pose>>();

  get count(): number {
    return this.beds.size;
  }

  add(fragment: SimSolid, bed: Bed): void {
    this.beds.set(fragment, bed);
    for (const support of bed.supports) {
      const burden = this.burdens.get(support) ?? new Map<SimSolid, Pose>();
      burden.set(fragment, { position: support.position, rotation: support.rotation });
      this.burdens.set(support, burden);
    }
  }

  /** Forgets a fragment and gives its damping; undefined if it had not settled. */
  take(fragment: SimSolid): Damping | undefined {
    const bed = this.beds.get(fragment);
    this.beds.delete(fragment);
    for (const support of bed?.supports ?? []) {
      const burden = this.burdens.get(support);
      burden?.delete(fragment);
      if (burden?.size === 0) this.burdens.delete(support);
    }
    return bed?.damping;
  }

  lyingOn(support: SimSolid): SimSolid[] {
    return [...(this.burdens.get(support)?.keys() ?? [])];
  }

  /** The fragments that something has moved away from under. */
  undermined(): SimSolid[] {
    const found: SimSolid[] = [];
    for (const [support, burden] of this.burdens) {
      if (!support.moving) continue;
      for (const [fragment, pose] of burden) {
        if (travelOf(pose, support, support.radius) > SHIFT) found.push(fragment);
      }
    }
    return found;
  }
}
