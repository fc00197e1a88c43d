import { cross, scale, ZERO, type Vec3 } from '../../../../geometry/vec3';
import { BLOCK, SIX } from './blockFactor';

/** In place of a node: something that does not move. */
export const FIXED = -1;

/** A six-way spring between two rigid nodes. */
export interface Spring {
  readonly a: number;
  readonly b: number;
  /** Metres from each node's centre to the spring. */
  readonly armA: Vec3;
  readonly armB: Vec3;
  /** Three unit vectors, square to each other. */
  readonly axes: readonly Vec3[];
  /** Along each axis, then about each. Only the ratios between springs matter. */
  readonly stiffness: readonly number[];
}

/** One node's rows of W, where W·Wᵀ is the spring's stiffness matrix. */
export type SpringEnd = readonly [node: number, block: Float64Array];

function blockOf({ axes, stiffness }: Spring, arm: Vec3, sign: number): Float64Array {
  const block = new Float64Array(BLOCK);
  for (let way = 0; way < SIX; way++) {
    const axis = scale(axes[way % 3], sign * Math.sqrt(stiffness[way]));
    const shift = way < 3 ? axis : ZERO;
    const turn = way < 3 ? cross(arm, axis) : axis;
    for (let i = 0; i < 3; i++) {
      block[i * SIX + way] = shift[i];
      block[(i + 3) * SIX + way] = turn[i];
    }
  }
  return block;
}

/** The ends that can move, with their nodes renumbered by `placeOf`. */
export function endsOf(spring: Spring, placeOf: Int32Array): SpringEnd[] {
  const ends: SpringEnd[] = [];
  if (spring.a !== FIXED) ends.push([placeOf[spring.a], blockOf(spring, spring.armA, 1)]);
  if (spring.b !== FIXED) ends.push([placeOf[spring.b], blockOf(spring, spring.armB, -1)]);
  return ends;
}
