import type { Pose } from '../../geometry/pose';
import type { SimSolid } from '../state/simSolid';
import { travelOf } from '../state/stillness';
import type { Fragment } from './fragment';

/** Metres that a support may shift before what lies on it has to follow. */
const SHIFT = 0.04;

/**
 * Fragments that have come to rest and left the engine, which then spends nothing on them however
 * long the heap around them goes on moving. Each remembers what it lies on.
 */
export class Settled {
  private readonly supports = new Map<Fragment, readonly SimSolid[]>();
  /** For each support, the fragments on it and the pose that it had when each settled. */
  private readonly burdens = new Map<SimSolid, Map<Fragment, Pose>>();

  get count(): number {
    return this.supports.size;
  }

  add(fragment: Fragment, supports: readonly SimSolid[]): void {
    this.supports.set(fragment, supports);
    for (const support of supports) {
      const burden = this.burdens.get(support) ?? new Map<Fragment, Pose>();
      burden.set(fragment, { position: support.position, rotation: support.rotation });
      this.burdens.set(support, burden);
    }
  }

  /** Forgets a fragment. False if it had not settled. */
  take(fragment: Fragment): boolean {
    for (const support of this.supports.get(fragment) ?? []) {
      const burden = this.burdens.get(support);
      burden?.delete(fragment);
      if (burden?.size === 0) this.burdens.delete(support);
    }
    return this.supports.delete(fragment);
  }

  lyingOn(support: SimSolid): Fragment[] {
    return [...(this.burdens.get(support)?.keys() ?? [])];
  }

  /** The fragments that something has moved away from under. */
  undermined(): Fragment[] {
    const found: Fragment[] = [];
    for (const [support, burden] of this.burdens) {
      for (const [fragment, pose] of burden) {
        if (pose.position === support.position) continue;
        if (travelOf(pose, support, support.radius) > SHIFT) found.push(fragment);
      }
    }
    return found;
  }
}
