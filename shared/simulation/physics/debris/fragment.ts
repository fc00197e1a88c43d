import { cbrt, clamp } from '../../../geometry/exactMath';
import { scaleHull, volumeAndCentroid, type Hull } from '../../../geometry/hull';
import type { Pose } from '../../../geometry/pose';
import { unitHull } from '../../../geometry/shapes';
import { scale } from '../../../geometry/vec3';
import { tickAt } from '../../state/clock';
import { SimSolid } from '../../state/simSolid';
import type { SimPart } from '../../state/parts';
import type { FragmentShape } from './fragmentShapes';

const FADE_TICKS = tickAt(2);

/** A shape's unit hull, and its volume when drawn at its natural proportions. */
const measuredShapes = new WeakMap<FragmentShape, { hull: Hull; volume: number }>();

function measured(shape: FragmentShape): { hull: Hull; volume: number } {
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
}

/** A piece of debris, as large as its mass of the part's material would be. */
export class Fragment extends SimSolid {
  readonly seals = false;
  readonly far: boolean;
  readonly shapeIndex: number;
  readonly endTick: number;

  constructor(
    index: number,
    readonly source: SimPart,
    { shape, shapeIndex, mass, endTick, position, rotation }: FragmentPlan,
  ) {
    const { hull, volume } = measured(shape);
    const stretch = cbrt(mass / source.material.density / volume);
    const size = scale(shape.proportions, stretch);
    super(index, { hull: scaleHull(hull, size), position, rotation }, size, mass, source.burnable);
    this.far = source.far;
    this.shapeIndex = shapeIndex;
    this.endTick = endTick;
  }

  opacityAt(tick: number): number {
    return clamp((this.endTick - tick) / FADE_TICKS, 0, 1);
  }
}
