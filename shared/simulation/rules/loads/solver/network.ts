import type { Vec3 } from '../../../../geometry/vec3';
import { BlockFactor, SIX } from './blockFactor';
import { orderByDegree, type Ordering } from './ordering';
import {
  endsOf,
  FIXED,
  measureStrain,
  movingEnds,
  relieve,
  type Spring,
  type SpringEnds,
} from './spring';

/** About 115 MB of factor. */
const MOST_COUPLINGS = 400_000;
/** The share of the largest load by which a solution may be out of balance before it is improved. */
const TOLERANCE = 1e-7;
/** Further out of balance than this, rounding has swamped the answer. */
const USELESS = 0.01;
const MOST_REFINEMENTS = 3;
/** Multiply-adds to put one spring into the matrix. */
const ASSEMBLY_EFFORT = 4000;

function largestOf(values: Float64Array): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]));
  return largest;
}

function springsByNode(nodeCount: number, springs: readonly Spring[]): number[][] {
  const lists = Array.from({ length: nodeCount }, (): number[] => []);
  springs.forEach(({ a, b }, index) => {
    if (a !== FIXED) lists[a].push(index);
    if (b !== FIXED) lists[b].push(index);
  });
  return lists;
}

/**
 * Rigid nodes joined by springs, solved directly. Springs can be taken away, which changes the
 * factorisation in place. Every node must start with a chain of springs to something fixed.
 */
export class Network {
  private readonly ends: SpringEnds;
  /** The springs at each node, once a removal has needed them. */
  private springsAt?: number[][];
  private readonly present: Uint8Array;
  private factor: BlockFactor | null = null;
  private factorEffort = 0;
  /** The effort of the last removal, as a guess at the next. */
  private removalEffort = 0;

  private constructor(
    centres: readonly Vec3[],
    private readonly springs: readonly Spring[],
    private readonly ordering: Ordering,
  ) {
    this.ends = endsOf(centres, springs, ordering.placeOf);
    this.present = new Uint8Array(springs.length).fill(1);
  }

  /** At most one spring joins two nodes. Null if the network is too large to solve. */
  static of(centres: readonly Vec3[], springs: readonly Spring[]): Network | null {
    const neighbours = centres.map((): number[] => []);
    for (const { a, b } of springs) {
      if (a === FIXED || b === FIXED) continue;
      neighbours[a].push(b);
      neighbours[b].push(a);
    }
    const ordering = orderByDegree(neighbours, MOST_COUPLINGS);
    return ordering && new Network(centres, springs, ordering);
  }

  /**
   * `loads` has a force and a moment for each node, and `active` a flag for each spring; one that
   * is off stays off. A node that no active chain holds must have no load. Gives what each spring's
   * `a` exerts on its `b`: the force along its three axes, then the moment about them.
   * Null if the sizes and stiffnesses are too far apart for the arithmetic.
   */
  solve(loads: Float64Array, active: Uint8Array): Float64Array | null {
    const removed = this.dropSprings(active);
    if (removed.length * this.removalEffort > this.factorEffort) this.factor = null;
    if (this.factor) {
      for (const spring of removed) {
        this.removalEffort = this.factor.subtract(movingEnds(this.ends, spring));
      }
      const { forces, error } = this.balance(this.factor, loads);
      if (error <= TOLERANCE) return forces;
    }
    // Taking away nearly all of a node's stiffness loses digits, which starting afresh restores.
    this.factor = this.factorise();
    const { forces, error } = this.balance(this.factor, loads);
    return error <= USELESS ? forces : null;
  }

  /** Gives a spring's part in bearing these loads alone, as of the last `solve`. It is not refined. */
  responseTo(loads: Float64Array): (spring: number) => Float64Array {
    const movement = this.inOrder(loads);
    this.factor?.solve(movement);
    return (spring) => {
      const strain = new Float64Array(SIX);
      measureStrain(this.ends, spring, movement, strain);
      return strain.map((value, way) => value * this.ends.roots[spring * SIX + way]);
    };
  }

  /** The nodes' loads, in the order of elimination. */
  private inOrder(loads: Float64Array): Float64Array {
    const ordered = new Float64Array(loads.length);
    this.ordering.placeOf.forEach((place, node) => {
      for (let i = 0; i < SIX; i++) ordered[place * SIX + i] = loads[node * SIX + i];
    });
    return ordered;
  }

  /**
   * Gives the springs to take away. Each node that is cut off keeps one, as a loose end that
   * carries nothing, so that the matrix never becomes singular.
   */
  private dropSprings(active: Uint8Array): number[] {
    const { springs, present } = this;
    if (present.every((flag, index) => flag <= active[index])) return [];
    const springsAt = (this.springsAt ??= springsByNode(this.ordering.placeOf.length, springs));
    const kept = new Uint8Array(springs.length);
    const reached = new Uint8Array(springsAt.length);
    const queue: number[] = [];
    const isHeld = (node: number): boolean => node === FIXED || reached[node] === 1;
    const follow = (index: number): void => {
      const { a, b } = springs[index];
      if (isHeld(a) === isHeld(b)) return;
      const node = isHeld(a) ? b : a;
      reached[node] = kept[index] = 1;
      queue.push(node);
    };
    for (const usable of [active, present]) {
      for (let index = 0; index < springs.length; index++) if (usable[index]) follow(index);
      for (const node of queue)
        for (const index of springsAt[node]) if (usable[index]) follow(index);
      queue.length = 0;
    }
    const removed: number[] = [];
    for (let index = 0; index < springs.length; index++) {
      if (!present[index] || active[index] || kept[index]) continue;
      present[index] = 0;
      removed.push(index);
    }
    return removed;
  }

  private factorise(): BlockFactor {
    const places = this.ends.places.map((place, end) => (this.present[end >> 1] ? place : FIXED));
    const factor = new BlockFactor(this.ordering.couplings, places, this.ends.blocks);
    this.factorEffort = this.springs.length * ASSEMBLY_EFFORT + factor.effort;
    return factor;
  }

  /** Solves, then solves again for whatever is left out of balance. */
  private balance(
    factor: BlockFactor,
    loads: Float64Array,
  ): { forces: Float64Array; error: number } {
    const unbalanced = this.inOrder(loads);
    const largestLoad = largestOf(loads) || 1;
    let error = Infinity;
    const forces = new Float64Array(this.springs.length * SIX);
    for (let round = 0; round < MOST_REFINEMENTS && error > TOLERANCE; round++) {
      const movement = unbalanced.slice();
      factor.solve(movement);
      this.stretch(movement, forces, unbalanced);
      error = largestOf(unbalanced) / largestLoad;
    }
    return { forces, error };
  }

  /** Adds the forces that a movement makes in the springs, and takes them off the nodes. */
  private stretch(movement: Float64Array, forces: Float64Array, unbalanced: Float64Array): void {
    const strain = new Float64Array(SIX);
    for (let index = 0; index < this.springs.length; index++) {
      if (!this.present[index]) continue;
      measureStrain(this.ends, index, movement, strain);
      relieve(this.ends, index, strain, unbalanced);
      for (let way = 0; way < SIX; way++) {
        forces[index * SIX + way] += strain[way] * this.ends.roots[index * SIX + way];
      }
    }
  }
}
