import { cbrt, clamp } from '../../geometry/exactMath';
import { scaleHull, volumeAndCentroid, type Hull } from '../../geometry/hull';
import type { Pose } from '../../geometry/pose';
import { unitHull } from '../../geometry/shapes';
import { scale } from '../../geometry/vec3';
import { tickAt } from '../clock';
import { SimSolid } from '../simSolid';
import type { SimPart } from '../structure/state';
import { fragmentShape, fragmentShapeIndex } from './fragmentShapes';

const FADE_TICKS = tickAt(2);

/** A shape's unit hull, and its volume in m³ when drawn at its natural proportions. */
const measuredShapes = new Map<number, { hull: Hull; volume: number }>();

function measured(name: string): { hull: Hull; volume: number } {
  const index = fragmentShapeIndex(name);
  let shape = measuredShapes.get(index);
  if (!shape) {
    const { points, proportions } = fragmentShape(name);
    const hull = unitHull({ shape: 'convex', points });
    shape = { hull, volume: volumeAndCentroid(scaleHull(hull, proportions)).volume };
    measuredShapes.set(index, shape);
  }
  return shape;
}

export interface FragmentPlan extends Pose {
  readonly shape: string;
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
    { shape, mass, endTick, position, rotation }: FragmentPlan,
  ) {
    const { hull, volume } = measured(shape);
    const stretch = cbrt(mass / source.material.density / volume);
    const size = scale(fragmentShape(shape).proportions, stretch);
    super(index, { hull: scaleHull(hull, size), position, rotation }, size, mass, source.burnable);
    this.far = source.far;
    this.shapeIndex = fragmentShapeIndex(shape);
    this.endTick = endTick;
  }

  opacityAt(tick: number): number {
    return clamp((this.endTick - tick) / FADE_TICKS, 0, 1);
  }
}
