import { boundsOf } from '../../geometry/solid';
import type { Part } from '../../project/schema';
import { isKind, suggestedRole } from '../linking/suggestedType';

/** Metres. Floors closer together than this belong to one storey. */
const LOWEST_STOREY = 1.8;
/** Metres under a floor's top, which takes in the beams that carry it. */
const JOISTS = 0.3;
/** Square metres. A level slab smaller than this is a shelf or a table. */
const SMALLEST_FLOOR = 2;
/** Metres. A narrower slab is a ledge, unless its kind says that it is a floor or a roof. */
const NARROWEST_FLOOR = 1;

/** Parts whose centres are from one height up to another, in metres. */
export type Storey = readonly [number, number];

function isWalkedOn(part: Part): boolean {
  const { min, max } = boundsOf(part);
  if (max[1] - min[1] > JOISTS || (max[0] - min[0]) * (max[2] - min[2]) < SMALLEST_FLOOR)
    return false;
  if (isKind(part, 'floor') || isKind(part, 'roof')) return true;
  const [, width] = part.size.toSorted((a, b) => a - b);
  return width >= NARROWEST_FLOOR && suggestedRole(part) !== 'fitting';
}

/**
 * Where the first storey starts. On a slope that is the uphill footing, since the stilts below it are
 * no storey, unless there are walls further down.
 */
function groundLevelOf(parts: readonly Part[]): number {
  const feetOf = (some: readonly Part[]): number[] =>
    some.map((part) => boundsOf(part).min[1]).sort((a, b) => a - b);
  const footings = feetOf(parts.filter((one) => one.grounded && suggestedRole(one) !== 'fitting'));
  const walls = feetOf(parts.filter((part) => isKind(part, 'wall')));
  return Math.min(footings.at(-1) ?? feetOf(parts).at(0) ?? 0, walls.at(0) ?? Infinity);
}

/** The storeys that these parts' floors and flat roofs divide them into, from the ground up. */
export function storeysOf(parts: readonly Part[]): Storey[] {
  const tops = parts
    .filter(isWalkedOn)
    .map((part) => boundsOf(part).max[1])
    .sort((a, b) => a - b);
  const levels = [groundLevelOf(parts)];
  for (const top of tops) if (top - levels[levels.length - 1] >= LOWEST_STOREY) levels.push(top);
  return levels.map((level, i) => [
    i === 0 ? -Infinity : level - JOISTS,
    (levels[i + 1] ?? Infinity) - JOISTS,
  ]);
}

export interface NamedStorey {
  readonly name: string;
  readonly parts: readonly Part[];
}

/** The parts by storey, from the ground up. A group stays whole, in the storey of its lowest part. */
export function partsByStorey(parts: readonly Part[]): NamedStorey[] {
  const lowest = new Map<string | undefined, number>();
  for (const { group, position } of parts)
    lowest.set(group, Math.min(position[1], lowest.get(group) ?? Infinity));
  const heightOf = ({ group, position }: Part): number =>
    group === undefined ? position[1] : (lowest.get(group) ?? position[1]);
  const storeys = storeysOf(parts).map(([from, to]) =>
    parts.filter((part) => heightOf(part) >= from && heightOf(part) < to),
  );
  return storeys
    .map((members, i) => {
      const kinds = new Set(members.map(({ kind }) => kind));
      const isRoof = i > 0 && i === storeys.length - 1 && kinds.has('roof') && !kinds.has('floor');
      return { name: isRoof ? 'Roof' : `Storey ${i + 1}`, parts: members };
    })
    .filter((storey) => storey.parts.length > 0);
}
