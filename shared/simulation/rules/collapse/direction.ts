import {
  addScaled,
  dot,
  length,
  normalize,
  scale,
  subtract,
  ZERO,
  type Vec3,
} from '../../../geometry/vec3';
import type { SimBuilding, SimPart } from '../../state/parts';

/** In standard deviations of the plan. Damage centred nearer the middle than this has no side. */
const CLEAR_OFFSET = 0.1;
/** The share of a blast's or a shot's damage that must come from one side for it to count. */
const CLEAR_PUSH = 0.3;
/** m², added to the plan's spread, so that a flat building still has two directions. */
const LEAST_SPREAD = 0.25;

function level([x, , z]: Vec3): Vec3 {
  return [x, 0, z];
}

function harmTo(part: SimPart): number {
  return part.firstHandDamage / part.authored.health;
}

function weightedMean(
  parts: readonly SimPart[],
  valueOf: (part: SimPart) => Vec3,
  weightOf: (part: SimPart) => number,
): Vec3 | null {
  const total = parts.reduce((sum, part) => sum + weightOf(part), 0);
  if (total === 0) return null;
  return parts.reduce((sum, part) => addScaled(sum, valueOf(part), weightOf(part) / total), ZERO);
}

/** The building seen from above: its middle, and how its parts spread about that. */
class Plan {
  readonly parts: readonly SimPart[];
  readonly middle: Vec3;
  /** Variances and covariance: xx, xz, zz. */
  private readonly spread: Vec3;

  constructor(building: SimBuilding) {
    const fabric = building.parts.filter((part) => part.role !== 'fitting');
    this.parts = fabric.length > 0 ? fabric : building.parts;
    this.middle =
      weightedMean(
        this.parts,
        (part) => level(part.authored.position),
        () => 1,
      ) ?? ZERO;
    const squares = (part: SimPart): Vec3 => {
      const [x, , z] = this.offsetOf(part);
      return [x * x + LEAST_SPREAD, x * z, z * z + LEAST_SPREAD];
    };
    this.spread = weightedMean(this.parts, squares, () => 1) ?? [1, 0, 1];
  }

  offsetOf(part: SimPart): Vec3 {
    return subtract(level(part.authored.position), this.middle);
  }

  /** In standard deviations, so that a long building's side counts as much as its end. */
  evened([x, , z]: Vec3): Vec3 {
    const [xx, xz, zz] = this.spread;
    const root = Math.sqrt(xx * zz - xz * xz);
    const turned: Vec3 = [(zz + root) * x - xz * z, 0, (xx + root) * z - xz * x];
    return scale(turned, 1 / (root * Math.sqrt(xx + zz + 2 * root)));
  }

  get narrowestWay(): Vec3 {
    const [xx, xz, zz] = this.spread;
    const least = (xx + zz) / 2 - Math.sqrt(((xx - zz) * (xx - zz)) / 4 + xz * xz);
    return normalize(xx < zz ? [zz - least, 0, -xz] : [-xz, 0, xx - least], [1, 0, 0]);
  }

  /** From the middle to the centre of the first-hand damage, evened. */
  get damageOffset(): Vec3 {
    return this.evened(weightedMean(this.parts, (part) => this.offsetOf(part), harmTo) ?? ZERO);
  }
}

/** The level unit vector toward the damage, or null if it has no clear side. */
export function damagedSide(building: SimBuilding): Vec3 | null {
  const plan = new Plan(building);
  const offset = plan.damageOffset;
  if (length(offset) >= CLEAR_OFFSET) return normalize(offset);
  // A charge that harms the whole of a small building still came from somewhere.
  const push = weightedMean(plan.parts, (part) => level(part.blastDirection), harmTo) ?? ZERO;
  return length(push) >= CLEAR_PUSH ? normalize(scale(push, -1)) : null;
}

/** With no clear side, it goes the way that it is narrowest, to whichever side is weaker. */
export function weakestSide(building: SimBuilding): Vec3 {
  const plan = new Plan(building);
  const way = plan.narrowestWay;
  return dot(way, plan.damageOffset) < -1e-9 ? scale(way, -1) : way;
}
