/** The order in which to eliminate a graph's nodes, and the pattern of the factor that results. */
export interface Ordering {
  /** Each node's place in the order. */
  readonly placeOf: Int32Array;
  /** For each place, the later places that it is coupled to, ascending. */
  readonly couplings: readonly Int32Array[];
}

/** Nodes by degree. An entry goes stale when its node's degree changes, and is then skipped. */
class DegreeQueue {
  private readonly buckets: (number[] | undefined)[] = [];
  private lowest = 0;

  add(node: number, degree: number): void {
    (this.buckets[degree] ??= []).push(node);
    this.lowest = Math.min(this.lowest, degree);
  }

  takeLowest(isCurrent: (node: number, degree: number) => boolean): number {
    for (;;) {
      const node = this.buckets[this.lowest]?.pop();
      if (node === undefined) this.lowest++;
      else if (isCurrent(node, this.lowest)) return node;
    }
  }
}

/** Minimum degree. It uses up `neighbours`. Null if there would be more than `mostCouplings`. */
export function orderByDegree(neighbours: number[][], mostCouplings: number): Ordering | null {
  const count = neighbours.length;
  const placeOf = new Int32Array(count).fill(-1);
  const marks = new Int32Array(count);
  const queue = new DegreeQueue();
  neighbours.forEach((list, node) => queue.add(node, list.length));
  const isCurrent = (node: number, degree: number): boolean =>
    placeOf[node] < 0 && neighbours[node].length === degree;

  const cliques: number[][] = [];
  let [mark, total] = [0, 0];
  for (let place = 0; place < count; place++) {
    const node = queue.takeLowest(isCurrent);
    const clique = neighbours[node];
    placeOf[node] = place;
    cliques.push(clique);
    total += clique.length;
    if (total > mostCouplings) return null;
    for (const member of clique) {
      const list = neighbours[member];
      list[list.indexOf(node)] = list[list.length - 1];
      list.pop();
      marks[member] = ++mark;
      for (let i = 0; i < list.length; i++) marks[list[i]] = mark;
      for (let i = 0; i < clique.length; i++) if (marks[clique[i]] !== mark) list.push(clique[i]);
      queue.add(member, list.length);
    }
  }
  // Views of one buffer, which cost far less than a buffer each.
  const packed = new Int32Array(total);
  let at = 0;
  const none = packed.subarray(0, 0);
  const couplings = cliques.map((clique) => {
    if (clique.length === 0) return none;
    for (const member of clique) packed[at++] = placeOf[member];
    return packed.subarray(at - clique.length, at).sort();
  });
  return { placeOf, couplings };
}
