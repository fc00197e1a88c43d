import type { Vec3 } from '../../../../geometry/vec3';
import { BLOCK, SIX } from './blockFactor';

/** In place of a node: something that does not move. */
export const FIXED = -1;

/** A six-way spring between two rigid nodes. */
export interface Spring {
  readonly a: number;
  readonly b: number;
  readonly position: Vec3;
  /** Three unit vectors, square to each other. */
  readonly axes: readonly Vec3[];
  /** Along each axis, then about each. Only the ratios between springs matter. */
  readonly stiffness: readonly number[];
}

/**
 * The springs' ends, two a spring, packed. An end's block is its node's rows of W, where W·Wᵀ is the
 * spring's stiffness matrix. Its upper right quarter is zero, as a twist makes no force.
 */
export interface SpringEnds {
  /** Each end's node, in the order of elimination, or FIXED. */
  readonly places: Int32Array;
  readonly blocks: Float64Array;
  /** The square roots of each spring's six stiffnesses. */
  readonly roots: Float64Array;
}

function writeEnd(
  { blocks, roots }: SpringEnds,
  end: number,
  { position, axes }: Spring,
  centre: Vec3,
): void {
  const armX = position[0] - centre[0];
  const armY = position[1] - centre[1];
  const armZ = position[2] - centre[2];
  const sign = end % 2 === 0 ? 1 : -1;
  const root = (end >> 1) * SIX;
  for (let way = 0; way < 3; way++) {
    const axis = axes[way];
    const along = sign * roots[root + way];
    const about = sign * roots[root + way + 3];
    const x = axis[0] * along;
    const y = axis[1] * along;
    const z = axis[2] * along;
    const at = end * BLOCK + way;
    blocks[at] = x;
    blocks[at + 6] = y;
    blocks[at + 12] = z;
    blocks[at + 18] = armY * z - armZ * y;
    blocks[at + 24] = armZ * x - armX * z;
    blocks[at + 30] = armX * y - armY * x;
    blocks[at + 21] = axis[0] * about;
    blocks[at + 27] = axis[1] * about;
    blocks[at + 33] = axis[2] * about;
  }
}

export function endsOf(
  centres: readonly Vec3[],
  springs: readonly Spring[],
  placeOf: Int32Array,
): SpringEnds {
  const places = new Int32Array(2 * springs.length);
  const roots = new Float64Array(springs.length * SIX);
  const ends = { places, roots, blocks: new Float64Array(places.length * BLOCK) };
  springs.forEach((spring, index) => {
    const { a, b, stiffness } = spring;
    for (let way = 0; way < SIX; way++) roots[index * SIX + way] = Math.sqrt(stiffness[way]);
    places[2 * index] = a === FIXED ? FIXED : placeOf[a];
    places[2 * index + 1] = b === FIXED ? FIXED : placeOf[b];
    if (a !== FIXED) writeEnd(ends, 2 * index, spring, centres[a]);
    if (b !== FIXED) writeEnd(ends, 2 * index + 1, spring, centres[b]);
  });
  return ends;
}

/** The ends of a spring that can move. */
export function movingEnds(
  { places, blocks }: SpringEnds,
  spring: number,
): [place: number, block: Float64Array][] {
  return [2 * spring, 2 * spring + 1]
    .filter((end) => places[end] !== FIXED)
    .map((end) => [places[end], blocks.subarray(end * BLOCK, (end + 1) * BLOCK)]);
}

/** strain = Wᵀ · movement. */
export function measureStrain(
  { places, blocks: w }: SpringEnds,
  spring: number,
  movement: Float64Array,
  strain: Float64Array,
): void {
  for (let way = 0; way < SIX; way++) strain[way] = 0;
  for (let end = 2 * spring; end < 2 * spring + 2; end++) {
    if (places[end] === FIXED) continue;
    const node = places[end] * SIX;
    const a = movement[node];
    const b = movement[node + 1];
    const c = movement[node + 2];
    const d = movement[node + 3];
    const e = movement[node + 4];
    const f = movement[node + 5];
    for (let way = 0, k = end * BLOCK; way < 3; way++, k++) {
      strain[way] +=
        w[k] * a + w[k + 6] * b + w[k + 12] * c + w[k + 18] * d + w[k + 24] * e + w[k + 30] * f;
      strain[way + 3] += w[k + 21] * d + w[k + 27] * e + w[k + 33] * f;
    }
  }
}

/** loads −= W · strain. */
export function relieve(
  { places, blocks: w }: SpringEnds,
  spring: number,
  strain: Float64Array,
  loads: Float64Array,
): void {
  const a = strain[0];
  const b = strain[1];
  const c = strain[2];
  const d = strain[3];
  const e = strain[4];
  const f = strain[5];
  for (let end = 2 * spring; end < 2 * spring + 2; end++) {
    if (places[end] === FIXED) continue;
    const node = places[end] * SIX;
    for (let i = 0, k = end * BLOCK; i < 3; i++, k += SIX) {
      loads[node + i] -= w[k] * a + w[k + 1] * b + w[k + 2] * c;
      loads[node + i + 3] -=
        w[k + 18] * a +
        w[k + 19] * b +
        w[k + 20] * c +
        w[k + 21] * d +
        w[k + 22] * e +
        w[k + 23] * f;
    }
  }
}
