import { separationOf } from '../../../geometry/contact';
import { cosDegrees } from '../../../geometry/exactMath';
import { solidOf } from '../../../geometry/solid';
import { dot, ZERO, type Vec3 } from '../../../geometry/vec3';
import { GRAVITY } from '../../state/clock';
import type { Cause } from '../../state/events';
import { Hinge } from '../../state/hinge';
import { totalMass, type SimBuilding, type SimLink, type SimPart } from '../../state/parts';
import type { RunState } from '../../state/runState';
import type { Falling } from '../falling/falling';
import { sectionOf, strengthOf } from '../loads/section';
import type { Structure } from '../structure/structure';
import { depthOf, mayBeDeeperThan } from './floor';
import type { Skeleton } from './skeleton';
import { bendingStrength, bracingOf } from './strength';

/** Metres. What was driven deeper into the ground, or into a footing, cannot come out whole. */
const STUCK_IN_GROUND = 0.15;
const STUCK_IN_FOOTING = 0.03;
/** Metres that a foot can be lifted before it tears out. */
const MOST_LIFT = 0.15;
/** How fast the feet farthest from the damage weaken, as a share of how fast the nearest do. */
const REAR_WEAKENING = 0.25;
/** Metres from front to back within which the feet count as one row. */
const ROW_DEPTH = 1;

/** A hinge, and what it bears while it is sound: N·m, and for a foot N. */
interface Held {
  readonly hinge: Hinge;
  /** Null for a foot. */
  readonly link: SimLink | null;
  readonly torque: number;
  readonly force: number;
  /** The share of `force` that weakening has left. */
  left: number;
  /** What physics was last told. */
  told?: { torque: number; force: number };
}

/** The hinges and feet of one collapsing building: how much they bear, and when they go. */
export class Hinges {
  /** The shares of their torque that all hinges have left, and those of the legs. */
  stiffness = 1;
  legStiffness = 1;
  private readonly legs: ReadonlySet<SimPart | null>;
  private readonly all = new Set<Held>();
  /** The parts that have shared a body with each foot, and so may be in the ground. */
  private readonly onFoot = new Map<Held, readonly SimPart[]>();

  constructor(
    private readonly building: SimBuilding,
    { bodies, hinges, feet }: Skeleton,
    private readonly state: RunState,
    private readonly structure: Structure,
    private readonly falling: Falling,
  ) {
    const { gameplay } = state;
    this.legs = new Set(feet.map(({ leg }) => leg));
    const bracingAt = bracingOf(building, gameplay);
    for (const link of hinges) {
      const { centre, width, depth } = sectionOf(link);
      const own = bendingStrength(width, depth, strengthOf(link, gameplay));
      const torque = Math.max(own, link.type === 'STRUCTURAL' ? bracingAt(centre[1]) : 0);
      link.hinged = true;
      this.all.add({ hinge: new Hinge(link.a, link.b, centre), link, torque, force: 0, left: 1 });
    }
    const sections = feet.map(({ leg }) => {
      const [depth, width] = [...leg.size].sort((a, b) => a - b);
      const type = leg.role === 'frame' ? 'STRUCTURAL' : 'SURFACE';
      const strength = strengthOf({ a: leg, b: leg, type }, gameplay);
      return { force: strength * width * depth, torque: bendingStrength(width, depth, strength) };
    });
    const weight = GRAVITY * totalMass(bodies.flat());
    const together = sections.reduce((sum, { force }) => sum + force, 0);
    feet.forEach(({ leg, point }, i) => {
      const force = (gameplay.footStrength * weight * sections[i].force) / together;
      const foot = {
        ...sections[i],
        hinge: new Hinge(leg, null, point),
        link: null,
        force,
        left: 1,
      };
      this.all.add(foot);
      this.onFoot.set(foot, leg.body?.parts ?? []);
    });
  }

  get hasFeet(): boolean {
    return this.onFoot.size > 0;
  }

  /** Legs bend more easily, and their feet go from the damaged side back. `side` is the level unit vector toward it. */
  weakenLegs(rate: number, side: Vec3): void {
    const feet = [...this.onFoot.keys()];
    this.legStiffness *= 1 - rate;
    const places = feet.map(({ hinge }) => dot(hinge.point, side));
    const front = Math.max(...places);
    const depth = Math.max(ROW_DEPTH, front - Math.min(...places));
    feet.forEach((foot, i) => {
      foot.left *= 1 - rate * (1 - ((1 - REAR_WEAKENING) * (front - places[i])) / depth);
    });
  }

  /** Snaps what has bent too far, crushes what has sunk too far, and sets what the rest bear. */
  step(): void {
    const { gameplay, changes } = this.state;
    const leastCosine = cosDegrees(gameplay.snapAngle / 2);
    for (const held of this.all) {
      const { hinge, link } = held;
      const [near, far] = [hinge.near.frame, hinge.far.frame];
      const cosine = near.rotation.reduce((sum, value, i) => sum + value * far.rotation[i], 0);
      const travel = link ? 0 : near.position[1] - far.position[1];
      if (travel < -gameplay.crushDepth) this.crush(hinge.a);
      const health = Math.min(hinge.a.healthShare, hinge.b?.healthShare ?? 1);
      if (health === 0 || link?.broken || Math.abs(cosine) < leastCosine || travel > MOST_LIFT) {
        this.remove(held);
        continue;
      }
      if (!link) this.crushBuried(held);
      const isOnLeg = this.legs.has(hinge.a) || this.legs.has(hinge.b);
      const stiffness = Math.min(
        this.stiffness,
        isOnLeg ? this.legStiffness * this.legStiffness : 1,
      );
      const [torque, force] = [held.torque * health * stiffness, held.force * health * held.left];
      if (held.told?.torque === torque && held.told.force === force) continue;
      held.told = { torque, force };
      changes.push({ type: 'hinge', hinge, torque, force });
    }
  }

  removeAll(): void {
    for (const held of this.all) this.remove(held);
  }

  private get cause(): Cause {
    return this.building.compromisedBy;
  }

  private remove(held: Held): void {
    const { hinge, link } = held;
    this.all.delete(held);
    this.state.changes.push({ type: 'unhinge', hinge });
    if (link) {
      link.hinged = false;
      if (!link.broken && link.a.body && link.b.body) this.falling.breakLink(link, this.cause);
    } else {
      for (const part of this.onFoot.get(held) ?? []) if (this.isStuck(part)) this.crush(part);
      this.onFoot.delete(held);
    }
  }

  private crushBuried(foot: Held): void {
    const { body } = foot.hinge.a;
    const { crushDepth } = this.state.gameplay;
    const parts = this.onFoot.get(foot) ?? [];
    for (const part of parts) {
      const buried =
        mayBeDeeperThan(part, crushDepth) &&
        depthOf(part) - Math.max(0, depthOf(part, solidOf(part.authored))) > crushDepth;
      if (buried || (part.body !== body && this.isStuck(part))) this.crush(part);
    }
    this.onFoot.set(
      foot,
      parts.filter((part) => part.body === body),
    );
  }

  private isStuck(part: SimPart): boolean {
    const isDrivenInto = (fixed: SimPart): boolean =>
      separationOf(part, fixed, 0) <
      Math.min(0, separationOf(solidOf(part.authored), fixed, 0)) - STUCK_IN_FOOTING;
    return (
      depthOf(part) > STUCK_IN_GROUND || this.state.scene.fixedIn(part.bounds).some(isDrivenInto)
    );
  }

  private crush(part: SimPart): void {
    this.structure.applyDamage(part, part.health, {
      kind: 'crush',
      cause: this.cause,
      direction: ZERO,
    });
  }
}
