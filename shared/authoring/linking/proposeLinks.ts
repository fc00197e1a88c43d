import { linksOf, otherEnd } from '../../project/derived';
import { compareIds } from '../../project/ids';
import type { Project } from '../../project/project';
import type { Link, Part } from '../../project/schema';
import { bearOnEachOther, indexParts, partsNear } from './bearing';
import { suggestedType } from './suggestedType';

export function suggestedLink(first: Part, second: Part): Link {
  const [a, b] = [first.id, second.id].sort(compareIds);
  return { a, b, type: suggestedType(first, second), buildingId: first.buildingId };
}

/** Links for the pairs that bear on each other and have at least one end among `chosen`. */
export function linksByContact(parts: Iterable<Part>, chosen: Iterable<Part>): Link[] {
  const index = indexParts(parts);
  const links: Link[] = [];
  for (const part of chosen) {
    // Taking each part out as it is done visits every pair once.
    index.delete(part);
    for (const other of partsNear(index, part)) {
      if (other.buildingId !== part.buildingId) continue;
      const link = suggestedLink(part, other);
      const [a, b] = link.a === part.id ? [part, other] : [other, part];
      if (bearOnEachOther(a, b)) links.push(link);
    }
  }
  return links.sort((x, y) => compareIds(x.a, y.a) || compareIds(x.b, y.b));
}

/**
 * The links that contact suggests and the project lacks, in id order. With `partIds`, only those
 * with at least one end among these parts.
 */
export function proposeLinks(project: Project, partIds?: Iterable<string>): Link[] {
  const chosen = [...new Set(partIds ?? project.parts.keys())].flatMap(
    (id) => project.parts.get(id) ?? [],
  );
  const buildingIds = new Set(chosen.map((part) => part.buildingId));
  const parts = [...project.parts.values()].filter((part) => buildingIds.has(part.buildingId));
  const isLinked = ({ a, b }: Link): boolean =>
    linksOf(project, a).some(({ link }) => otherEnd(link, a) === b);
  return linksByContact(parts, chosen).filter((link) => !isLinked(link));
}
