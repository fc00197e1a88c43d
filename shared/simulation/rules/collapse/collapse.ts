import { solidOf } from '../../../geometry/solid';
import { addScaled, length, scale, ZERO, type Vec3 } from '../../../geometry/vec3';
import { GRAVITY, tickAt } from '../../state/clock';
import { velocityAt } from '../../state/motion';
import { totalMass, type SimBuilding, type SimPart } from '../../state/parts';
import type { RunState } from '../../state/runState';
import { travelOf } from '../../state/stillness';
import type { Falling } from '../falling/falling';
import type { Structure } from '../structure/structure';
import { Cascade } from './cascade';
import { damagedSide, weakestSide } from './direction';
import { Hinges } from './hinges';
import { skeletonOf } from './skeleton';

/** Metres that any point of a part moves before it no longer counts as standing. */
const STANDING_TRAVEL = 1;
/** m/s. A building that moves more slowly has stalled, and is weakened. */
const MOVING_SPEED = 0.5;
/** It has landed once something has taken this many m/s off the speed at which it sinks. */
const LANDING_SPEED = 0.75;
/** The share of their strength at which feet hand the weakening on, and hinges let go. */
const SPENT = 0.2;
const RECENT_TICKS = tickAt(1);
const LONGEST_TICKS = tickAt(8);

/**
 * One compromised building on its way down. The rules choose only what weakens and when: first its
 * feet, then its hinges. Physics decides how it moves.
 */
export class Collapse {
  private readonly hinges: Hinges;
  private readonly cascade: Cascade;
  /** The level unit vector toward the damage. */
  private readonly side: Vec3;
  private parts: readonly SimPart[];
  private ticks = 0;
  /** The share of its strength that a foot beside the damage would have left. */
  private footing = 1;
  private fastestSinking = 0;
  private landed = false;

  constructor(
    private readonly building: SimBuilding,
    private readonly state: RunState,
    private readonly structure: Structure,
    private readonly falling: Falling,
  ) {
    this.side = damagedSide(building) ?? weakestSide(building);
    const skeleton = skeletonOf(building, this.side);
    // What has only just fallen is part of the collapse, unless it was built with nothing under it.
    const { tick } = state.log;
    const harmed = building.parts.some(({ healthShare }) => healthShare < 1);
    const falls = ({ body, fellTick }: SimPart): boolean =>
      body !== null &&
      fellTick !== null &&
      tick - fellTick < RECENT_TICKS &&
      (harmed || fellTick > 0);
    this.parts = [...skeleton.bodies.flat(), ...building.parts.filter(falls)];
    for (const part of this.parts) part.movedBy ??= building.compromisedBy;
    for (const body of skeleton.bodies) falling.makeBody(body);
    this.hinges = new Hinges(building, skeleton, state, structure, falling);
    this.cascade = new Cascade(building, structure);
  }

  /** False once it is over. */
  step(): boolean {
    const { hinges, structure, building } = this;
    this.parts = this.parts.filter((part) => part.body);
    this.cascade.step();
    for (const part of this.parts) {
      if (part.standing && travelOf(solidOf(part.authored), part, part.radius) > STANDING_TRAVEL) {
        structure.release(part, building.compromisedBy);
      }
    }
    this.weaken();
    hinges.step();
    if (!this.landed && this.parts.length > 0) {
      const acceleration = scale(this.side, GRAVITY * building.authored.collapseBias);
      this.state.changes.push({ type: 'pull', parts: this.parts, acceleration });
    }
    if (hinges.stiffness > SPENT && ++this.ticks < LONGEST_TICKS) return true;
    this.letGo();
    return false;
  }

  private weaken(): void {
    const { hinges, parts } = this;
    const mass = totalMass(parts);
    const velocity = parts.reduce(
      (sum, part) => addScaled(sum, velocityAt(part.motion, part.position), part.mass / mass),
      ZERO,
    );
    this.fastestSinking = Math.max(this.fastestSinking, -velocity[1]);
    this.landed ||= this.fastestSinking + velocity[1] > LANDING_SPEED;
    if (!this.landed && length(velocity) >= MOVING_SPEED) return;
    const rate = this.state.gameplay.weakeningRate;
    hinges.weakenFeet(rate, this.side);
    this.footing *= 1 - rate;
    if (this.landed || !hinges.hasFeet || this.footing < SPENT) hinges.stiffness *= 1 - rate;
  }

  private letGo(): void {
    const { building, structure, falling } = this;
    const cause = building.compromisedBy;
    this.hinges.removeAll();
    for (const part of this.parts) {
      if (part.standing) structure.release(part, cause);
      if (part.role !== 'fitting') falling.shed(part, cause);
    }
    const fabric = building.parts.filter((part) => part.role !== 'fitting');
    const allGrounded = fabric.every((part) => part.authored.grounded);
    const footings = fabric.filter(
      (part) => part.standing && (allGrounded || !part.authored.grounded),
    );
    for (const part of footings) structure.release(part, cause);
    falling.release(footings);
  }
}
