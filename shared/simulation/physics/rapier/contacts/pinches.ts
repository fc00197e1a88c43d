import { length } from '../../../../geometry/vec3';
import { GRAVITY } from '../../../state/clock';
import type { PartBody } from '../bodies/bodies';
import type { Contact } from './contactReader';

/** The engine's contacts give 0.3 mm for each time a body's own weight that presses on it. */
const BEARABLE_WEIGHTS = 8;
/** m/s. Something faster is being knocked away, not pressed. */
const PINNED_SPEED = 1;
const RELEASE_TICKS = 15;

/**
 * A contact in the engine is only as stiff as its lighter body is heavy, so a stone would sink through
 * its chocks. A light body that something heavy presses on is lent inertia for as long as that lasts.
 */
export class Pinches {
  /** The kilograms that each body needs, by this step's contacts. */
  private readonly needs = new Map<PartBody, number>();
  private readonly lastPressed = new Map<PartBody, number>();

  feel({ first: { body: a }, second: { body: b }, force }: Contact): void {
    if (!a || !b) return;
    const inertiaOf = (body: PartBody): number => body.mass + body.lentMass;
    const [light, heavy] = inertiaOf(a) < inertiaOf(b) ? [a, b] : [b, a];
    const needed = Math.min(length(force) / GRAVITY / BEARABLE_WEIGHTS, inertiaOf(heavy) / 2);
    if (needed > light.mass && light.joints === 0) {
      this.needs.set(light, Math.max(needed, this.needs.get(light) ?? 0));
    }
  }

  afterStep(tick: number): void {
    for (const [body, needed] of this.needs) {
      if (length(body.motion.velocity) > PINNED_SPEED) continue;
      this.lastPressed.set(body, tick);
      if (needed > body.mass + body.lentMass) body.lend(2 * needed - body.mass);
    }
    this.needs.clear();
    for (const [body, pressedAt] of this.lastPressed) {
      if (body.members.size > 0 && body.rigid.isSleeping()) this.lastPressed.set(body, tick);
      else if (body.members.size === 0 || tick - pressedAt > RELEASE_TICKS) {
        if (body.members.size > 0) body.lend(0);
        this.lastPressed.delete(body);
      }
    }
  }
}
