import { solidOf } from '../../../geometry/solid';
import { addScaled, length, scale, ZERO, type Vec3 } from '../../../geometry/vec3';
import type { Change } from '../../state/changes';
import { GRAVITY, tickAt, TICKS_PER_SECOND } from '../../state/clock';
import { velocityAt } from '../../state/motion';
import { totalMass, type SimBuilding, type SimPart } from '../../state/parts';
import type { RunState } from '../../state/runState';
import { travelOf } from '../../state/stillness';
import type { Falling } from '../falling/falling';
import type { Structure } from '../structure/structure';
import { Cascade } from './cascade';
import { damagedSide, weakestSide } from './direction';
import { Hinges } from './hinges';
import { propsWithin } from './props';
import { skeletonOf } from './skeleton';
import { rebindYielded } from './yielded';

/** m/s². A slow building that gains speed this fast has not stalled. */
const GATHERING_SPEED = 1;
const RECENT_TICKS = tickAt(1);

function isWeaponHarm(change: Change, building: SimBuilding): boolean {
  if (change.type !== 'damaged' || change.part.building !== building) return false;
  const { kind } = change.part.lastHit;
  return kind === 'blast' || kind === 'direct';
}

/**
 * One compromised building on its way down. The rules choose only what weakens and when: first its
 * legs, then every hinge. Physics decides how it moves.
 */
export class Collapse {
  private readonly hinges: Hinges;
  private readonly cascade: Cascade;
  /** The level unit vector toward the damage. */
  private side: Vec3;
  private parts: readonly SimPart[];
  private ticks = 0;
  /** m/s, of its centre of mass. */
  private speed = 0;
  private fastestSinking = 0;
  private landed = false;

  constructor(
    private readonly building: SimBuilding,
    private readonly state: RunState,
    private readonly structure: Structure,
    private readonly falling: Falling,
  ) {
    this.side = damagedSide(building) ?? weakestSide(building);
    const skeleton = skeletonOf(rebindYielded(building, state), this.side);
    // What has only just fallen is part of the collapse, unless it was built with nothing under it.
    const { tick } = state.log;
    const harmed = building.parts.some(({ healthShare }) => healthShare < 1);
    const falls = ({ body, fellTick }: SimPart): boolean =>
      body !== null &&
      fellTick !== null &&
      tick - fellTick < RECENT_TICKS &&
      (harmed || fellTick > 0);
    this.parts = [...new Set([...skeleton.bodies.flat(), ...building.parts.filter(falls)])];
    for (const part of this.parts) part.movedBy ??= building.compromisedBy;
    for (const body of skeleton.bodies) falling.makeBody(body);
    this.hinges = new Hinges(building, skeleton, state, structure, falling);
    this.cascade = new Cascade(building, structure);
  }

  /** False once it is over. */
  step(): boolean {
    const { hinges, structure, building } = this;
    const { standingTravel, spentShare, longestCollapse } = this.state.gameplay;
    this.parts = this.parts.filter((part) => part.body);
    this.cascade.step();
    if (this.state.changes.some((change) => isWeaponHarm(change, building))) {
      this.side = damagedSide(building) ?? this.side;
    }
    for (const part of this.parts) {
      if (part.standing && travelOf(solidOf(part.authored), part, part.radius) > standingTravel) {
        structure.release(part, building.compromisedBy);
      }
    }
    this.weaken();
    hinges.step();
    if (!this.landed && this.parts.length > 0) {
      const acceleration = scale(this.side, GRAVITY * building.authored.collapseBias);
      this.state.changes.push({ type: 'pull', parts: this.parts, acceleration });
    }
    if (hinges.stiffness > spentShare && ++this.ticks < tickAt(longestCollapse)) return true;
    this.letGo();
    return false;
  }

  private weaken(): void {
    const { hinges, parts } = this;
    const {
      landingSpeed,
      stallSpeed,
      spentShare,
      propWeakening,
      weakeningRate: rate,
    } = this.state.gameplay;
    const mass = totalMass(parts);
    const velocity = parts.reduce(
      (sum, part) => addScaled(sum, velocityAt(part.motion, part.position), part.mass / mass),
      ZERO,
    );
    // A porch that falls by itself is not the building landing.
    if (totalMass(parts.filter(({ standing }) => standing)) < mass / 2) {
      this.fastestSinking = Math.max(this.fastestSinking, -velocity[1]);
      if (!this.landed && this.fastestSinking + velocity[1] > landingSpeed) {
        this.landed = this.isLow();
        this.fastestSinking = 0;
      }
    }
    const gained = (length(velocity) - this.speed) * TICKS_PER_SECOND;
    this.speed = length(velocity);
    if (!this.landed && (this.speed >= stallSpeed || gained >= GATHERING_SPEED)) return;
    hinges.weakenLegs(rate, this.side);
    if (this.landed || !hinges.hasFeet || hinges.legStiffness < spentShare)
      hinges.stiffness *= 1 - rate;
    if (!this.landed && parts.length > 0) this.undercut(propWeakening * rate);
  }

  /** A building that has only dropped onto its stumps is still to fall. */
  private isLow(): boolean {
    const floor = this.building.bounds.min[1];
    let [now, built] = [0, 0];
    for (const { mass, position, authored } of this.parts) {
      now += mass * (position[1] - floor);
      built += mass * (authored.position[1] - floor);
    }
    return now < this.state.gameplay.landingHeight * built;
  }

  /** As a tree is felled: the cut goes deeper for as long as the building does not move. */
  private undercut(healthShare: number): void {
    const { building, side, hinges, state } = this;
    const depth = state.gameplay.undercutShare * (1 - hinges.legStiffness);
    const hit = { kind: 'crush', cause: building.compromisedBy, direction: ZERO } as const;
    for (const prop of propsWithin(building, side, depth)) {
      this.structure.applyDamage(prop, prop.authored.health * healthShare, hit);
    }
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
