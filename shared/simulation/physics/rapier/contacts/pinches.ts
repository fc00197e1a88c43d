import { length } from '../../../../geometry/vec3';
import { GRAVITY } from '../../../state/clock';
import type { SimPart } from '../../../state/parts';
import type { Bodies, PartBody } from '../bodies/bodies';
import type { Contact } from './contactReader';

/** The engine's contacts give 0.3 mm for each time a body's own weight that presses on it. */
const BEARABLE_WEIGHTS = 8;
/** m/s. Something faster is being knocked away, not pressed. */
const PINNED_SPEED = 1;
const RELEASE_TICKS = 15;
/** The upright share of a push from which one thing counts as lying on another. */
const LIES_ON = 0.9;

function inertiaOf(body: PartBody): number {
  return body.mass + body.lentMass;
}

/**
 * A contact in the engine is only as stiff as its lighter body is heavy, so a stone would sink through
 * its chocks. A light body that something heavy presses on is lent inertia for as long as that lasts,
 * and so is all that it lies on.
 */
export class Pinches {
  /** The kilograms that each body needs, by this step's contacts. */
  private readonly needs = new Map<PartBody, number>();
  private readonly lastPressed = new Map<PartBody, number>();

  constructor(private readonly bodies: Bodies) {}

  feel({ first: { body: a }, second: { body: b }, force }: Contact): void {
    if (!a || !b) return;
    const light = inertiaOf(a) < inertiaOf(b) ? a : b;
    const heavy = light === a ? b : a;
    const newtons = length(force);
    const downward = light === b ? -force[1] : force[1];
    // Until the light one is stiff enough, the force is only a little of the weight that is coming.
    const coming =
      downward > LIES_ON * newtons && newtons > BEARABLE_WEIGHTS * GRAVITY * light.mass
        ? heavy.mass
        : 0;
    const pressing = Math.max(newtons / GRAVITY, coming);
    this.need(light, Math.min(pressing / BEARABLE_WEIGHTS, inertiaOf(heavy) / 2));
  }

  afterStep(tick: number): void {
    for (const [body, needed] of this.needs) {
      if (length(body.motion.velocity) > PINNED_SPEED) continue;
      this.lastPressed.set(body, tick);
      if (needed > inertiaOf(body)) body.lend(2 * needed - body.mass);
      this.passDown(body, needed);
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

  private need(body: PartBody, kilograms: number): void {
    if (!this.lacks(body, kilograms)) return;
    // Moved to the end, so that a loop over the needs comes to it again.
    this.needs.delete(body);
    this.needs.set(body, kilograms);
  }

  private lacks(body: PartBody | undefined, kilograms: number): boolean {
    return body?.joints === 0 && kilograms > (this.needs.get(body) ?? body.mass);
  }

  private passDown(body: PartBody, kilograms: number): void {
    const { bodies } = this;
    const isWanting = (other: SimPart | null): boolean =>
      this.lacks(bodies.bodyOf(other), kilograms);
    for (const part of body.members.keys()) {
      for (const { other, lift } of bodies.colliders.touching(part, isWanting)) {
        const below = bodies.bodyOf(other);
        if (below && lift > LIES_ON) this.need(below, kilograms);
      }
    }
  }
}
