import { unionOf } from '../../../../geometry/bounds';
import { atan2Degrees, clamp, cosDegrees, sinDegrees } from '../../../../geometry/exactMath';
import type { Pose } from '../../../../geometry/pose';
import { combine, fromAxisAngle, rotate } from '../../../../geometry/quat';
import { boundsOf, solidOf, worldVertices } from '../../../../geometry/solid';
import {
  add,
  addScaled,
  cross,
  dot,
  scale,
  subtract,
  UP,
  type Vec3,
} from '../../../../geometry/vec3';
import type { Motion } from '../../../physics/rapier/body';
import { TICKS_PER_SECOND } from '../../../state/clock';
import { across, type SimBuilding, type SimPart } from '../../../state/parts';

/** Metres above the base at which to look for the ground storey's posts; at most half way up. */
const PROBE_HEIGHT = 2;
/** Metres above the base that a footing may reach; at most this share of the ground storey. */
const FOOTING_HEIGHT = 0.5;
const FOOTING_SHARE = 0.2;
/** A slab or pier, which is no taller than it is wide, may reach this many times as high. */
const SQUAT_FOOTING_FACTOR = 2;
/** A part that starts above this share of the ground storey rides on it. */
const UPPER_SHARE = 0.8;
/** When it is let go: how far the ground storey has racked, at most in degrees and in metres. */
const RACK_DEGREES = 26;
const RACK_TRAVEL = 1.5;
/** When it is let go: the most that the rest has tilted, and sagged as a share of the storey. */
const TILT_DEGREES = 15;
const SAG_SHARE = 0.45;
/** The lean lasts a second, and longer for a taller building. */
const SECONDS_PER_METRE = 0.05;
const LONGEST_SECONDS = 2;

/** A footing stays put, a leg racks over, and the upper parts ride on the legs as one body. */
export type Tier = 'footing' | 'leg' | 'upper';

/** Takes the point `from` of the building as built to `to`, turning about it. */
interface Shift {
  readonly from: Vec3;
  readonly to: Vec3;
  readonly degrees: number;
}

function angleOf(rise: number, length: number, most: number): number {
  if (rise >= length) return most;
  return Math.min(most, atan2Degrees(rise, Math.sqrt(length * length - rise * rise)));
}

/** From the base to the typical top of the posts, or failing those of the walls. */
function storeyHeight(fabric: readonly SimPart[], base: number, height: number): number {
  const probe = base + Math.min(PROBE_HEIGHT, height / 2);
  const crossing = fabric.filter(({ authored }) => {
    const { min, max } = boundsOf(authored);
    return min[1] < probe && max[1] >= probe;
  });
  const posts = crossing.filter((part) => part.role === 'frame');
  const tops = (posts.length > 0 ? posts : crossing).map((part) => boundsOf(part.authored).max[1]);
  return (tops.sort((a, b) => a - b).at(tops.length >> 1) ?? probe) - base;
}

/**
 * The shape of a fold: the ground storey racks toward the damage about its feet and sinks on that
 * side, and everything above tilts about the head of the rearmost leg. It gathers speed steadily.
 */
export class Sway {
  readonly ticks: number;
  /** The height of the building's underside. */
  private readonly base: number;
  /** The height of its ground storey. */
  readonly storey: number;
  private readonly footingHeight: number;
  private readonly axis: Vec3;
  private readonly hinge: Vec3;
  private readonly rack: number;
  private readonly tilt: number;
  private readonly tiers = new Map<SimPart, Tier>();
  private readonly uprightness = new Map<SimPart, number>();

  constructor(
    building: SimBuilding,
    private readonly direction: Vec3,
  ) {
    const framed = building.parts.filter((part) => part.role !== 'fitting');
    const fabric = framed.length > 0 ? framed : building.parts;
    const { min, max } = unionOf(fabric.map((part) => boundsOf(part.authored)));
    this.base = max[1] > 0 ? Math.max(0, min[1]) : min[1];
    const height = max[1] - this.base;
    this.storey = storeyHeight(fabric, this.base, height);
    this.footingHeight = Math.min(FOOTING_HEIGHT, FOOTING_SHARE * this.storey);
    this.axis = cross(UP, direction);
    const seconds = Math.min(LONGEST_SECONDS, 1 + height * SECONDS_PER_METRE);
    this.ticks = Math.round(seconds * TICKS_PER_SECOND);

    const along = (part: SimPart): number => dot(part.authored.position, direction);
    const legs = fabric.filter((part) => part.standing && this.tierOf(part) === 'leg');
    const bearers = legs.filter((leg) =>
      leg.links.some((link) => link.type !== 'WEAK' && this.tierOf(across(link, leg)) === 'upper'),
    );
    const candidates = [bearers, legs].find((parts) => parts.length > 0) ?? fabric;
    const rear = candidates.reduce((least, part) => Math.min(least, along(part)), Infinity);
    const front = fabric.reduce((most, part) => Math.max(most, along(part)), rear);
    this.hinge = addScaled(scale(direction, rear), UP, this.base + this.storey);
    this.rack = angleOf(RACK_TRAVEL, this.storey, RACK_DEGREES);
    this.tilt = angleOf(SAG_SHARE * this.storey, front - rear, Math.min(TILT_DEGREES, this.rack));
  }

  tierOf(part: SimPart): Tier {
    let tier = this.tiers.get(part);
    if (!tier) {
      tier = this.findTier(part);
      this.tiers.set(part, tier);
    }
    return tier;
  }

  private findTier(part: SimPart): Tier {
    const { min, max } = boundsOf(part.authored);
    if (min[1] >= this.base + UPPER_SHARE * this.storey) return 'upper';
    const squat = max[1] - min[1] <= Math.min(max[0] - min[0], max[2] - min[2]);
    const reach = this.footingHeight * (squat && part.authored.grounded ? SQUAT_FOOTING_FACTOR : 1);
    return max[1] <= this.base + reach ? 'footing' : 'leg';
  }

  /** The metres that a leg has been driven into its footing or the ground. */
  sinkingOf(leg: SimPart): number {
    const foot = boundsOf(leg.authored).min[1];
    const onFooting = foot <= this.base + this.footingHeight * SQUAT_FOOTING_FACTOR;
    return (onFooting ? foot : this.base) - leg.bounds.min[1];
  }

  /** Where a part is at a tick of the lean, if it moves as `carrier` does. */
  poseOf(part: SimPart, carrier: SimPart, tick: number): Pose {
    const { from, to, degrees } = this.shiftOf(carrier, tick);
    const turn = fromAxisAngle(this.axis, degrees);
    const { position, rotation } = solidOf(part.authored);
    return {
      position: add(to, rotate(turn, subtract(position, from))),
      rotation: combine(turn, rotation),
    };
  }

  /** How it moves at the end of the lean, placed where it is at `tick`. */
  finalMotionOf(carrier: SimPart, tick: number): Motion {
    const [before, last] = [this.ticks - 1, this.ticks].map((at) => this.shiftOf(carrier, at));
    const radians = ((last.degrees - before.degrees) * Math.PI) / 180;
    return {
      centre: this.shiftOf(carrier, tick).to,
      velocity: scale(subtract(last.to, before.to), TICKS_PER_SECOND),
      spin: scale(this.axis, radians * TICKS_PER_SECOND),
    };
  }

  private shiftOf(part: SimPart, tick: number): Shift {
    const progress = (tick * tick) / (this.ticks * this.ticks);
    const [rack, tilt] = [this.rack * progress, this.tilt * progress];
    const racked = (point: Vec3): Vec3 => {
      const rise = point[1] - this.base;
      const ahead = addScaled(point, this.direction, rise * sinDegrees(rack));
      return addScaled(ahead, UP, rise * (cosDegrees(rack) - 1));
    };
    const tier = this.tierOf(part);
    if (tier === 'upper') return { from: this.hinge, to: racked(this.hinge), degrees: tilt };
    const from = part.authored.position;
    if (tier === 'footing') return { from, to: from, degrees: 0 };
    const lever = Math.max(0, dot(subtract(from, this.hinge), this.direction));
    return {
      from,
      to: addScaled(racked(from), UP, -lever * sinDegrees(tilt)),
      degrees: tilt + (rack - tilt) * this.uprightnessOf(part),
    };
  }

  /** The share of a shear that a rigid part follows by turning: 1 for a post and 0 for a beam. */
  private uprightnessOf(part: SimPart): number {
    let share = this.uprightness.get(part);
    if (share === undefined) {
      const corners = worldVertices(solidOf(part.authored));
      const [rise, run] = [UP, this.direction].map((way) => {
        const reaches = corners.map((corner) => dot(corner, way));
        return Math.max(...reaches) - Math.min(...reaches);
      });
      share = clamp((rise * rise) / (rise * rise + run * run), 0, 1);
      this.uprightness.set(part, share);
    }
    return share;
  }
}
