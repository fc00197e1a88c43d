import { Map as Table } from 'immutable';
import { expand, overlap, unionOf } from '../../geometry/bounds';
import { boundsOf } from '../../geometry/solid';
import { partsOf } from '../../project/derived';
import { compareIds } from '../../project/ids';
import { linkKey, type Project } from '../../project/project';
import type { Link, Part } from '../../project/schema';
import { freePartsOf } from '../../simulation';
import { keptApartKeys } from './keptApart';
import { bearOnEachOther, indexParts, partsNear, TOUCHING } from './bearing';
import { endsOverPost, frameUnderFloor, THICKEST_FLOOR } from './frameBearing';
import { isKind, suggestedType } from './suggestedType';

export function suggestedLink(first: Part, second: Part): Link {
  const [a, b] = [first.id, second.id].sort(compareIds);
  return { a, b, type: suggestedType(first, second), buildingId: first.buildingId };
}

/** Whether auto-link joins two parts that are side by side. */
export function meet(a: Part, b: Part): boolean {
  return bearOnEachOther(a, b) || endsOverPost(a, b) || endsOverPost(b, a);
}

/** Links for the pairs that bear on each other and have at least one end among `chosen`. */
export function linksByContact(parts: Iterable<Part>, chosen: Iterable<Part>): Link[] {
  const all = [...parts];
  const index = indexParts(all);
  const picked = new Set(chosen);
  const links: Link[] = [];
  for (const post of all.filter((part) => isKind(part, 'post') && !part.grounded)) {
    const nearby = index.query(expand(boundsOf(post), THICKEST_FLOOR + TOUCHING));
    for (const frame of frameUnderFloor(post, nearby)) {
      const isWanted = picked.has(post) || picked.has(frame);
      if (isWanted && frame.buildingId === post.buildingId && !meet(post, frame))
        links.push(suggestedLink(post, frame));
    }
  }
  for (const part of picked) {
    // Taking each part out as it is done visits every pair once.
    index.delete(part);
    for (const other of partsNear(index, part)) {
      if (other.buildingId !== part.buildingId) continue;
      const link = suggestedLink(part, other);
      const [a, b] = link.a === part.id ? [part, other] : [other, part];
      if (meet(a, b)) links.push(link);
    }
  }
  return links.sort((x, y) => compareIds(x.a, y.a) || compareIds(x.b, y.b));
}

/**
 * The links that contact suggests and the project lacks, apart from those that the designer
 * deleted. With `partIds`, only those with at least one end among these parts. It works a building
 * at a time, and yields the share done.
 */
export function* proposeLinksInSteps(
  project: Project,
  partIds?: Iterable<string>,
): Generator<number, Link[]> {
  const chosen = new Set(partIds ?? project.parts.keys());
  const homes = new Set([...chosen].flatMap((id) => project.parts.get(id)?.buildingId ?? []));
  const links: Link[] = [];
  let done = 0;
  for (const id of [...homes].sort(compareIds)) {
    const members = partsOf(project, id);
    // A link would nail a swing door shut.
    const free = freePartsOf({ ...project, parts: Table(members.map((part) => [part.id, part])) });
    const parts = members.filter((part) => !free.has(part.id));
    const picked = parts.filter((part) => chosen.has(part.id));
    if (picked.length === 0) continue;
    const keptApart = keptApartKeys(project.buildings.get(id));
    const reach = expand(unionOf(picked.map(boundsOf)), THICKEST_FLOOR + TOUCHING);
    const nearby = parts.filter((part) => overlap(boundsOf(part), reach));
    for (const link of linksByContact(nearby, picked)) {
      const key = linkKey(link.a, link.b);
      if (!project.links.has(key) && !keptApart.has(key)) links.push(link);
    }
    done += picked.length;
    yield done / chosen.size;
  }
  return links;
}

export function proposeLinks(project: Project, partIds?: Iterable<string>): Link[] {
  const steps = proposeLinksInSteps(project, partIds);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
