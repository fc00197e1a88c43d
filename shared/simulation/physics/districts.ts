import { clamp } from '../../geometry/exactMath';
import { BitPart } from '../state/bits';
import type { SimPart } from '../state/parts';
import type { RunState } from '../state/runState';

/** Metres along each side of the squares by which parts are grouped. */
const SQUARE = 16;
/** Metres that a thing may be thrown, on top of the height from which it may topple; and at most. */
const THROW = 24;
const LONGEST_REACH = 160;
/** Each costs memory and time, so any more share with earlier ones. */
const MOST_DISTRICTS = 1024;

function keyOf(x: number, z: number): number {
  return x * 0x1_0000 + z;
}

function squareOf({ authored: { position } }: SimPart): [number, number] {
  return [Math.floor(position[0] / SQUARE), Math.floor(position[2] / SQUARE)];
}

/**
 * Groups of parts so far apart that what falls in one cannot meet what falls in another. Each has
 * a physics world of its own, whose small coordinates keep the engine's 32-bit floats precise.
 */
export class Districts {
  private byPart: readonly number[] | null = null;

  constructor(private readonly state: RunState) {}

  of(part: SimPart): number {
    this.byPart ??= this.divide();
    return this.byPart[(part instanceof BitPart ? part.origin : part).index];
  }

  private divide(): number[] {
    const { town, joints } = this.state;
    const leaders = new Map<number, number>();
    const leaderOf = (key: number): number => {
      let leader = key;
      for (let next; (next = leaders.get(leader)) !== undefined;) leader = next;
      if (leader !== key) leaders.set(key, leader);
      return leader;
    };
    const join = (a: number, b: number): void => {
      if (leaderOf(a) !== leaderOf(b)) leaders.set(leaderOf(b), leaderOf(a));
    };

    const keys = town.parts.map((part) => keyOf(...squareOf(part)));
    const squares = new Map<number, { part: SimPart; reach: number }>();
    town.parts.forEach((part, i) => {
      const reach = clamp(part.authored.position[1] + part.radius + THROW, THROW, LONGEST_REACH);
      if (reach > (squares.get(keys[i])?.reach ?? 0)) squares.set(keys[i], { part, reach });
      for (const { b } of part.links) if (keys[b.index] !== keys[i]) join(keys[i], keys[b.index]);
    });
    for (const { near, far } of joints) {
      if (near.part && far.part) join(keys[near.part.index], keys[far.part.index]);
    }
    for (const [key, { part, reach }] of squares) {
      const [[x, z], span] = [squareOf(part), Math.ceil(reach / SQUARE)];
      for (let i = -span; i <= span; i++) {
        for (let k = -span; k <= span; k++) join(key, keyOf(x + i, z + k));
      }
    }
    const numbers = new Map<number, number>();
    return keys.map(leaderOf).map((leader) => {
      const number = numbers.get(leader) ?? numbers.size % MOST_DISTRICTS;
      numbers.set(leader, number);
      return number;
    });
  }
}
