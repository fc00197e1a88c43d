import { centreOf, unionOf } from '../../../geometry/bounds';
import { rotate } from '../../../geometry/quat';
import { add, AXES, cross, dot, scale, subtract, UP } from '../../../geometry/vec3';
import type { ConnectionType } from '../../../project/schema';
import { GRAVITY } from '../../state/clock';
import type { EventLog } from '../../state/eventLog';
import type { Cause } from '../../state/events';
import { thinnestAxis } from '../../state/simSolid';
import { connectedGroups } from '../../state/groups';
import { across, SimPart } from '../../state/parts';
import type { ImpactDamage } from './impactDamage';
import type { Bodies } from '../../physics/rapier/bodies';
import { AT_REST, type Body, type Motion } from '../../physics/rapier/body';
import type { Impact } from '../../physics/rapier/impacts';

/** The joules of an impact that it takes to tear each kind of link in a falling section. */
const TEARING_ENERGY: Record<ConnectionType, number> = { STRUCTURAL: 250, SURFACE: 60, WEAK: 5 };
/** The most of its momentum that something keeps as it smashes through a standing part. */
const MOST_MOMENTUM_KEPT = 0.85;
/** Height over thickness from which something let go on its edge is tipped off balance. */
const SLENDER = 8;
/** Its spin, as a multiple of the least that would take it over its edge. */
const TIPPING_MARGIN = 2.5;

/** An exact model balances a wall on its edge for ever, so start it leaning out of the building. */
function tippingMotion(group: readonly SimPart[]): Motion {
  const largest = group.reduce((a, b) => (b.mass > a.mass ? b : a));
  const axis = thinnestAxis(largest.size);
  const facing = rotate(largest.rotation, AXES[axis]);
  const bounds = unionOf(group.map((part) => part.bounds));
  const height = bounds.max[1] - bounds.min[1];
  const thickness = group.reduce((most, part) => {
    const halfDepth = AXES.reduce(
      (sum, unit, i) =>
        sum + (Math.abs(dot(rotate(part.rotation, unit), facing)) * part.size[i]) / 2,
      0,
    );
    const offset = Math.abs(dot(subtract(part.position, largest.position), facing));
    return Math.max(most, 2 * (offset + halfDepth));
  }, 0);
  if (Math.abs(facing[1]) > 1 / SLENDER || height < SLENDER * thickness) return AT_REST;

  const centre = centreOf(bounds);
  const outward = dot(subtract(centre, centreOf(largest.building.bounds)), facing) < 0 ? -1 : 1;
  // A slab pivoting on its foot: ½ (h² / 3) ω² must lift its centre by t² / 4h.
  const leastSpin = (thickness / height) * Math.sqrt((1.5 * GRAVITY) / height);
  return {
    centre: add(centre, [0, -height / 2, 0]),
    velocity: AT_REST.velocity,
    spin: scale(cross(UP, facing), outward * TIPPING_MARGIN * leastSpin),
  };
}

/** Keeps loose parts in one body for as long as links hold them together. */
export class Falling {
  private readonly damaged = new Set<Body>();

  constructor(
    private readonly bodies: Bodies,
    private readonly log: EventLog,
  ) {}

  /** Gives bodies to parts that came loose together: one for each linked group. */
  release(parts: readonly SimPart[]): void {
    for (const part of parts) this.bodies.remove(part);
    for (const group of connectedGroups(parts)) {
      const startedLoose = group[0].fellTick === null;
      this.bodies.add(group, startedLoose ? AT_REST : tippingMotion(group));
    }
  }

  remove(part: SimPart): void {
    const body = this.bodies.bodyOf(part);
    if (body) this.damaged.add(body);
    this.bodies.remove(part);
  }

  /** Spends an impact's energy on tearing links, outward from the part that was struck. */
  tear({ part: struck, energy, cause }: Pick<Impact, 'part' | 'energy' | 'cause'>): void {
    const body = this.bodies.bodyOf(struck);
    if (!body || body.members.size === 1) return;
    let energyLeft = energy;
    const reached = new Set([struck]);
    for (const part of reached) {
      for (const link of part.links) {
        const other = across(link, part);
        if (!body.members.has(other)) continue;
        if (!link.broken) {
          // A piece's fixtures come apart by their own threshold.
          if (part.authored.smash?.sheds && other.authored.smash?.sheds) continue;
          if (energyLeft < TEARING_ENERGY[link.type]) continue;
          energyLeft -= TEARING_ENERGY[link.type];
          link.broken = true;
          this.log.emit({ type: 'link_broken', a: link.a.id, b: link.b.id }, cause);
          this.damaged.add(body);
        }
        reached.add(other);
      }
    }
  }

  /**
   * The engine took a standing part for immovable, though the impact has destroyed it. Gives back to
   * what struck it the momentum that breaking it did not use.
   */
  breakThrough({ other, impulse, direction, point, usedShare }: ImpactDamage): void {
    const kept = Math.min(MOST_MOMENTUM_KEPT, Math.sqrt(1 - usedShare));
    if (other) this.bodies.push(other, scale(direction, kept * impulse), point);
  }

  /** Breaks every link of a loose part. */
  shed(part: SimPart, cause: Cause): void {
    const body = this.bodies.bodyOf(part);
    if (!body) return;
    for (const link of part.links) {
      if (link.broken || !body.members.has(across(link, part))) continue;
      link.broken = true;
      this.log.emit({ type: 'link_broken', a: link.a.id, b: link.b.id }, cause);
    }
    this.damaged.add(body);
  }

  /** Splits the bodies that lost parts or links. The largest piece keeps the body. */
  split(): void {
    for (const body of this.damaged) {
      const parts = [...body.members.keys()].filter((solid) => solid instanceof SimPart);
      const groups = connectedGroups(parts).sort((a, b) => b.length - a.length);
      if (groups.length > 1) this.bodies.splitOff(body, groups.slice(1));
    }
    this.damaged.clear();
  }
}
