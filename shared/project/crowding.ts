import { boundsOf, contains, solidOf } from '../geometry/solid';
import { SpatialIndex } from '../geometry/spatialIndex';
import { linksOf } from './derived';
import { sortedById } from './ids';
import type { Project } from './project';
import type { Joint, Part } from './schema';
import { LIMITS } from './schema/limits';

function isLoose(project: Project, { id, grounded }: Part): boolean {
  return !grounded && linksOf(project, id).length === 0;
}

/** The first group of joints that loose parts tie together, of those past the limit. */
export function oversizedRig(project: Project): Joint[] | null {
  if (project.joints.size <= LIMITS.jointsTogether) return null;
  const looseEnds = ({ a, b = a }: Joint): Part[] =>
    [a, b].flatMap((id) => project.parts.get(id) ?? []).filter((part) => isLoose(project, part));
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
export function oversizedPile(project: Project): Part[] | null {
  const loose = [...project.parts.values()].filter((part) => isLoose(project, part));
  if (loose.length <= LIMITS.looseInOneSpot) return null;
  const index = new SpatialIndex<Part>();
  for (const part of loose) index.set(part, boundsOf(part));
  for (const { position } of sortedById(loose)) {
    const near = index.query({ min: position, max: position });
    if (near.length <= LIMITS.looseInOneSpot) continue;
    const pile = near.filter((part) => contains(solidOf(part), position));
    if (pile.length > LIMITS.looseInOneSpot) return sortedById(pile);
  }
  return null;
}
