import { expand } from '../../../geometry/bounds';
import { separationOf } from '../../../geometry/contact';
import type { Pose } from '../../../geometry/pose';
import { nearestPoint, type Solid } from '../../../geometry/solid';
import { length, type Vec3 } from '../../../geometry/vec3';
import type { Impact } from '../../physics/port';
import { BitPart } from '../../state/bits';
import type { Change } from '../../state/changes';
import { tickAt } from '../../state/clock';
import type { Cause, Dislodging } from '../../state/events';
import { velocityAt } from '../../state/motion';
import { totalMass, type SimPart } from '../../state/parts';
import type { RunState } from '../../state/runState';
import { touching } from '../../state/scene';
import { boundsOfBox, byIndex } from '../../state/simSolid';
import { Stillness, travelOf } from '../../state/stillness';
import { Drive } from './drive';

/** A part is at rest once it has kept within these metres for this long. */
const TREMBLE = 0.005;
const REST_TICKS = tickAt(0.2);
/** Metres from where it lay at which it has been dislodged. */
const SHIFT = 0.03;
/** Metres within which two things touch. It is not round, so that no gap as built equals it. */
const TOUCHING = 0.030001;
/** The m/s that a nudge must beat to count for more than a lost support, or a lost neighbour. */
const LOST_SUPPORT = 0.75;
const LOST_NEIGHBOUR = 0.05;
/** How long a nudge that has moved nothing is remembered. */
const NUDGE_TICKS = tickAt(0.5);

/** Something that may yet dislodge a part. `speed` is in m/s. */
interface Nudge {
  readonly cause: Cause;
  readonly speed: number;
  readonly by: Dislodging;
  readonly other?: SimPart;
}

interface Rest {
  readonly pose: Pose;
  /** The strongest of late, and the tick after which it is forgotten. */
  nudge?: Nudge & { readonly until: number };
}

interface Course {
  readonly drive: Drive;
  readonly stillness: Stillness;
  /** How many ticks in a row it has been slower than a lost support would make it. */
  slowTicks: number;
}

function speedOf({ motion, position, radius }: SimPart): number {
  return length(velocityAt(motion, position)) + (length(motion.spin) * radius) / 2;
}

function isUnder(solid: Solid, { position }: SimPart): boolean {
  return nearestPoint(solid, position)[1] < position[1] - TREMBLE;
}

/** Where a part is, or was. */
type Place = Solid & { readonly size: Vec3 };

function inContact(parts: Iterable<SimPart>, place: Place): SimPart[] {
  return touching(parts, expand(boundsOfBox(place, place.size), TOUCHING))
    .filter((part) => separationOf(place, part, TOUCHING) <= TOUCHING)
    .sort(byIndex);
}

/** Keeps each part's `movedBy` and `placedBy` true. It only names causes, and moves nothing. */
export class Movers {
  private readonly resting = new Map<SimPart, Rest>();
  private readonly nudged = new Set<SimPart>();
  private readonly moving = new Map<SimPart, Course>();

  constructor(private readonly state: RunState) {
    for (const part of state.town.parts) if (!part.standing) this.settle(part);
  }

  /** Call before the impacts are judged: what strikes is moving, however short a way it has come. */
  rouse(impacts: readonly Impact[]): void {
    for (const { striker } of impacts) this.dislodge(this.state.parts[striker]);
  }

  /** Takes in the last step, once its impacts have been judged. */
  follow(impacts: readonly Impact[], moved: readonly SimPart[]): void {
    const { parts, log } = this.state;
    const causes = impacts.map(({ striker }) => parts[striker].movedBy);
    impacts.forEach(({ striker, struck, impulse }, i) => {
      if (struck !== null) this.push(parts[struck], impulse, causes[i], parts[striker]);
    });
    const shifted = moved.filter((part) => {
      const rest = this.resting.get(part);
      return rest && travelOf(rest.pose, part, part.radius) > SHIFT;
    });
    // Lowest first, so that each of a stack is put down to the one under it.
    shifted.sort((a, b) => a.bounds.min[1] - b.bounds.min[1] || byIndex(a, b));
    for (const part of shifted) this.dislodge(part);

    for (const [part, course] of this.moving) {
      const { drive, stillness } = course;
      const speed = speedOf(part);
      drive.measure(speed);
      course.slowTicks = speed < LOST_SUPPORT ? course.slowTicks + 1 : 0;
      part.movedBy = part.placedBy = drive.cause;
      stillness.look(part, part.radius);
      if (stillness.looks >= REST_TICKS && !part.standing) this.settle(part);
    }
    for (const part of this.nudged) {
      const until = this.resting.get(part)?.nudge?.until ?? 0;
      if (log.tick > until && speedOf(part) < LOST_NEIGHBOUR) this.forgetNudge(part);
    }
  }

  /** A weapon's push, or a blow from `other`, of so many N·s. */
  push(part: SimPart, impulse: number, cause: Cause, other?: SimPart): void {
    if (!part.body || part.body === other?.body) return;
    const speed = impulse / totalMass(part.body.parts);
    for (const member of part.body.parts) {
      this.nudge(member, { cause, speed, by: other ? 'impact' : 'weapon', other });
      const drive = this.moving.get(member)?.drive;
      drive?.kick(cause, speed);
      if (drive) member.movedBy = drive.cause;
    }
  }

  /** Takes in what the rules have let go or destroyed in this tick. */
  takeChanges(changes: readonly Change[]): void {
    for (const change of changes) {
      if (change.type === 'destroyed') this.remove(change.part);
      if (change.type === 'body') this.adopt(change.parts);
      if (change.type === 'came_loose') this.adopt([change.part]);
      if (change.type === 'joint') this.adopt(change.joint.parts);
    }
    const losses = changes.flatMap((change) => {
      if (change.type === 'destroyed')
        return { other: change.part, cause: change.part.destroyedBy };
      if (change.type === 'came_loose') return { other: change.part, cause: change.part.leftBy };
      return change.type === 'swung'
        ? { other: change.part, cause: this.swingOf(change.part) }
        : [];
    });
    if (losses.length === 0) return;
    // One that is rolling or rocking on its support is as good as at rest.
    const idle = [...this.moving].flatMap(([part, { slowTicks }]) =>
      slowTicks >= REST_TICKS && !part.standing ? part : [],
    );
    for (const { other, cause } of losses) {
      for (const part of inContact(idle, other)) {
        if (this.moving.has(part) && isUnder(other, part)) this.settle(part);
      }
      this.leave(other, other, cause);
    }
  }

  /** A rule that lets a part go writes `movedBy`, which starts its account afresh. */
  private adopt(parts: readonly SimPart[]): void {
    for (const part of parts) {
      const rest = this.resting.get(part);
      const known = rest ? (rest.nudge?.cause ?? null) : this.moving.get(part)?.drive.cause;
      if (part.body && part.movedBy !== known) this.setOff(part, part.movedBy);
    }
  }

  /** `other` is no longer at `place`, for what lay on it or leant on it. */
  private leave(other: SimPart, place: Place, cause: Cause): void {
    if (this.resting.size === 0) return;
    for (const part of inContact(this.resting.keys(), place)) {
      const speed = isUnder(place, part) ? LOST_SUPPORT : LOST_NEIGHBOUR;
      for (const member of part.body?.parts ?? [])
        this.nudge(member, { cause, speed, by: 'support', other });
    }
  }

  private nudge(part: SimPart, nudge: Nudge): void {
    const rest = this.resting.get(part);
    if (!rest || nudge.speed < (rest.nudge?.speed ?? 0)) return;
    rest.nudge = { ...nudge, until: this.state.log.tick + NUDGE_TICKS };
    part.movedBy = nudge.cause;
    this.nudged.add(part);
  }

  /** What carries it, shoves it or pulls it by a joint, too gently for an impact. */
  private feelNeighbours(part: SimPart): void {
    const jointed = this.state.joints.flatMap(({ state, parts }) =>
      state !== 'broken' && parts.includes(part) ? parts : [],
    );
    for (const other of [...inContact(this.moving.keys(), part), ...jointed]) {
      if (!this.moving.has(other) || other.movedBy === null) continue;
      const share = Math.min(1, other.mass / part.mass);
      const speed = Math.min(speedOf(other) * share, speedOf(part), LOST_SUPPORT / 2);
      const by = isUnder(other, part) ? 'support' : 'impact';
      this.nudge(part, { cause: other.movedBy, speed, by, other });
    }
  }

  /** Sets the body of a resting part moving. With nothing to blame, it was left off balance. */
  private dislodge(first: SimPart): void {
    const rest = this.resting.get(first);
    if (!rest) return;
    this.feelNeighbours(first);
    const { nudge } = rest;
    const places = (first.body?.parts ?? [first]).flatMap((part) => {
      const pose = this.resting.get(part)?.pose;
      return pose ? [{ part, place: { ...pose, hull: part.hull, size: part.size } }] : [];
    });
    const event = nudge ? this.announce(first, nudge) : first.placedBy;
    for (const { part } of places) {
      // One that started loose has no other event to tell of it.
      const isTold = part !== first && part.fellTick === null;
      this.setOff(part, nudge && isTold ? this.announce(part, nudge) : event);
    }
    for (const { part, place } of places) this.leave(part, place, part.movedBy);
  }

  private announce(part: SimPart, { cause, by, other }: Nudge): Cause {
    if (cause === null || part instanceof BitPart) return cause;
    const detail = { part: part.id, by, ...(other && { against: other.id }) };
    return this.state.log.emit({ type: 'part_dislodged', ...detail }, cause);
  }

  private swingOf({ id }: SimPart): Cause {
    const swing = this.state.log.events.findLast(
      (event) => event.type === 'action' && 'part' in event.action && event.action.part === id,
    );
    return swing?.id ?? null;
  }

  private setOff(part: SimPart, cause: Cause): void {
    this.remove(part);
    const drive = new Drive(cause);
    drive.measure(speedOf(part));
    this.moving.set(part, { drive, stillness: new Stillness(TREMBLE), slowTicks: 0 });
    part.movedBy = part.placedBy = cause;
  }

  private settle(part: SimPart): void {
    this.remove(part);
    this.resting.set(part, { pose: { position: part.position, rotation: part.rotation } });
    part.movedBy = null;
  }

  private forgetNudge(part: SimPart): void {
    const rest = this.resting.get(part);
    if (rest) rest.nudge = undefined;
    part.movedBy = null;
    this.nudged.delete(part);
  }

  private remove(part: SimPart): void {
    this.resting.delete(part);
    this.nudged.delete(part);
    this.moving.delete(part);
  }
}
