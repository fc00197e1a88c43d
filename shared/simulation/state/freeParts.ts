import { linksOf, otherEnd } from '../../project/derived';
import type { Project } from '../../project/project';

/** The parts that links join to this one, if they are all ungrounded fittings; otherwise null. */
function looseGroupOf(project: Project, first: string): Set<string> | null {
  const group = new Set([first]);
  for (const id of group) {
    if (project.parts.get(id)?.grounded ?? true) return null;
    for (const { link } of linksOf(project, id)) {
      if (link.type !== 'WEAK') return null;
      group.add(otherEnd(link, id));
    }
  }
  return group;
}

/**
 * The parts that are meant to move, and so start loose without having fallen: those that a joint holds,
 * the fixtures of a piece, and whatever is linked to them, unless a link ties them to a structure.
 */
export function freePartsOf(project: Project): Set<string> {
  const seeds = [...project.joints.values()].flatMap(({ a, b }) => [a, b ?? a]);
  for (const part of project.parts.values()) if (part.smash?.sheds) seeds.push(part.id);
  const free = new Set<string>();
  for (const seed of seeds) {
    if (!free.has(seed)) for (const id of looseGroupOf(project, seed) ?? []) free.add(id);
  }
  return free;
}
