import type { Joint } from '../../project/schema';
import { across, type SimPart } from '../../simulation';

/** What is still fastened to a part: standing parts by unbroken links, and any part by a joint. */
function neighboursOf(part: SimPart, jointed: ReadonlyMap<SimPart, SimPart[]>): SimPart[] {
  const linked = part.standing
    ? part.links.filter((link) => !link.broken).map((link) => across(link, part))
    : [];
  return [...linked.filter((other) => other.standing), ...(jointed.get(part) ?? [])];
}

function jointedParts(
  joints: readonly Joint[],
  parts: ReadonlyMap<string, SimPart>,
): Map<SimPart, SimPart[]> {
  const jointed = new Map<SimPart, SimPart[]>();
  for (const joint of joints) {
    const a = parts.get(joint.a);
    const b = joint.b === undefined ? undefined : parts.get(joint.b);
    if (!a || !b) continue;
    jointed.set(a, [...(jointed.get(a) ?? []), b]);
    jointed.set(b, [...(jointed.get(b) ?? []), a]);
  }
  return jointed;
}

/**
 * Roughly the least health that must be destroyed to part two parts: each path in turn uses up
 * that of its weakest part. It is exactly 0 when no path is left. `joints` are the unbroken ones.
 */
export function pathStrength(
  from: SimPart,
  to: SimPart,
  joints: readonly Joint[],
  parts: ReadonlyMap<string, SimPart>,
): number {
  const jointed = jointedParts(joints, parts);
  const used = new Map<SimPart, number>();
  const healthLeft = (part: SimPart): number =>
    part.state === 'destroyed' ? 0 : (used.get(part) ?? part.health);

  function shortestPath(): SimPart[] {
    const cameFrom = new Map<SimPart, SimPart | null>(healthLeft(from) > 0 ? [[from, null]] : []);
    for (const part of cameFrom.keys()) {
      if (part === to) break;
      for (const next of neighboursOf(part, jointed)) {
        if (!cameFrom.has(next) && healthLeft(next) > 0) cameFrom.set(next, part);
      }
    }
    const path: SimPart[] = [];
    for (let part = cameFrom.has(to) ? to : null; part; part = cameFrom.get(part) ?? null) {
      path.push(part);
    }
    return path;
  }

  let strength = 0;
  for (let path = shortestPath(); path.length > 0; path = shortestPath()) {
    const weakest = path.reduce((least, part) => Math.min(least, healthLeft(part)), Infinity);
    for (const part of path) used.set(part, healthLeft(part) - weakest);
    strength += weakest;
  }
  return strength;
}
