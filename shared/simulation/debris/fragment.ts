import { cbrt, clamp } from '../../geometry/exactMath';
import { scaleHull, volumeAndCentroid, type Hull } from '../../geometry/hull';
import { blendPoses, type Pose } from '../../geometry/pose';
import { unitHull } from '../../geometry/shapes';
import { scale } from '../../geometry/vec3';
import type { Damping } from '../physics/rapier/bodies/body';
import { tickAt } from '../state/clock';
import { SimSolid } from '../state/simSolid';
import type { SimPart } from '../state/parts';
import type { FragmentShape } from './fragmentShapes';

const FADE_TICKS = tickAt(2);
/** kg/(m²·s): air resistance, taken as linear in speed. */
const DRAG = 2;
const MOST_DRAG = 3;
const SPIN_DAMPING = 1;

/** A shape's unit hull, and its volume when drawn at its natural proportions. */
const measuredShapes = new WeakMap<FragmentShape, { hull: Hull; volume: number }>();

export function measured(shape: FragmentShape): { hull: Hull; volume: number } {
  let measures = measuredShapes.get(shape);
  if (!measures) {
    const hull = unitHull({ shape: 'convex', points: shape.points });
    measures = { hull, volume: volumeAndCentroid(scaleHull(hull, shape.proportions)).volume };
    measuredShapes.set(shape, measures);
  }
  return measures;
}

export interface FragmentPlan extends Pose {
  readonly shape: FragmentShape;
  /** The shape's place in `RunInfo.debrisShapes`. */
  readonly shapeIndex: number;
  /** Kilograms. */
  readonly mass: number;
  /** The tick in which it goes. */
  readonly endTick: number;
  /** True if it collides with no other fragment. */
  readonly loner: boolean;
}

/** A piece of debris, as large as its mass of the part's material would be. */
export class Fragment extends SimSolid {
  readonly seals = false;
  readonly loner: boolean;
  readonly shapeIndex: number;
  readonly endTick: number;
  /** Where it was before its latest step, and the ticks at which that began and ends. */
  private from: Pose = this;
  private departure = 0;
  private arrival = 0;

  constructor(
    index: number,
    readonly source: SimPart,
    { shape, shapeIndex, mass, endTick, loner, position, rotation }: FragmentPlan,
  ) {
    const { hull, volume } = measured(shape);
    const stretch = cbrt(mass / source.material.density / volume);
    const size = scale(shape.proportions, stretch);
    super(index, { hull: scaleHull(hull, size), position, rotation }, size, mass, source.burnable);
    this.loner = loner;
    this.shapeIndex = shapeIndex;
    this.endTick = endTick;
  }

  get damping(): Damping {
    const { size, mass } = this;
    const broadestFace = (size[0] * size[1] * size[2]) / Math.min(...size);
    return { linear: Math.min(MOST_DRAG, (DRAG * broadestFace) / mass), angular: SPIN_DAMPING };
  }

  /** Takes the pose that it will have `ticks` after `tick`. */
  travelTo(pose: Pose, tick: number, ticks: number): void {
    this.from = { position: this.position, rotation: this.rotation };
    this.departure = tick;
    this.arrival = tick + ticks;
    this.moveTo(pose);
  }

  shownPoseAt(tick: number): Pose {
    const { from, departure, arrival } = this;
    return tick < arrival
      ? blendPoses(from, this, (tick - departure) / (arrival - departure))
      : this;
  }

  opacityAt(tick: number): number {
    return clamp((this.endTick - tick) / FADE_TICKS, 0, 1);
  }
}
