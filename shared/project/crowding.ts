import { boundsOf, contains, solidOf } from '../geometry/solid';
import { SpatialIndex } from '../geometry/spatialIndex';
import { sortedById } from './ids';
import type { PartsAndLinks, Project } from './project';
import type { Joint, Part } from './schema';
import { LIMITS } from './schema/limits';

type Loose = ReadonlyMap<string, Part>;

/** By id, those that are neither grounded nor linked. */
export function looseParts({ parts, links }: PartsAndLinks): Loose {
  const loose = new Map<string, Part>();
  parts.forEach((part) => void (part.grounded || loose.set(part.id, part)));
  links.forEach(({ a, b }) => {
    loose.delete(a);
    loose.delete(b);
  });
  return loose;
}

/** The first group of joints that loose parts tie together, of those past the limit. */
export function oversizedRig(project: Project, loose: Loose): Joint[] | null {
  if (project.joints.size <= LIMITS.jointsTogether) return null;
  const looseEnds = ({ a, b = a }: Joint): Part[] => [a, b].flatMap((id) => loose.get(id) ?? []);
  const byPart = new Map<Part, Joint[]>();
  const joints = sortedById(project.joints.values());
  for (const joint of joints) {
    for (const part of looseEnds(joint)) {
      if (!byPart.get(part)?.push(joint)) byPart.set(part, [joint]);
    }
  }
  for (const first of joints) {
    const rig = new Set([first]);
    for (const joint of rig) {
      for (const part of looseEnds(joint)) {
        for (const other of byPart.get(part) ?? []) rig.add(other);
        byPart.delete(part);
      }
    }
    if (rig.size > LIMITS.jointsTogether) return [...rig];
  }
  return null;
}

/** The loose parts that fill one spot, for the first spot at which they are past the limit. */
export function oversizedPile(loose: Loose): Part[] | null {
  if (loose.size <= LIMITS.looseInOneSpot) return null;
  const index = new SpatialIndex<Part>();
  for (const part of loose.values()) index.set(part, boundsOf(part));
  for (const { position } of sortedById(loose.values())) {
    const near = index.query({ min: position, max: position });
    if (near.length <= LIMITS.looseInOneSpot) continue;
    const pile = near.filter((part) => contains(solidOf(part), position));
    if (pile.length > LIMITS.looseInOneSpot) return sortedById(pile);
  }
  return null;
}
