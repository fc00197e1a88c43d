import { linksOf, otherEnd, partsOf, roleOf } from '../../project/derived';
import { compareIds } from '../../project/ids';
import type { Project } from '../../project/project';
import type { ConnectionType, Part } from '../../project/schema';
import { isBelow } from '../checks/levelLinks';

/** How reluctant the search is to follow each type, so that it shows the frame where there is one. */
const TOLL: Record<ConnectionType, number> = { STRUCTURAL: 1, SURFACE: 6, WEAK: 30 };
const CLIMBING_TOLL = 4;

export interface Path {
  /** From the part down to a grounded one. */
  readonly parts: readonly string[];
  readonly links: readonly string[];
}

/** The most direct chain of links that holds a part up; null if it floats. */
export function pathToGround(project: Project, id: string): Path | null {
  const open = [{ id, toll: 0, parts: [id], links: [] as string[] }];
  const visited = new Set<string>();
  for (;;) {
    const path = open.sort((a, b) => b.toll - a.toll || compareIds(b.id, a.id)).pop();
    if (!path) return null;
    const held = project.parts.get(path.id);
    if (!held || visited.has(held.id)) continue;
    if (held.grounded) return { parts: path.parts, links: path.links };
    visited.add(held.id);
    for (const { key, link } of linksOf(project, held.id)) {
      const holder = project.parts.get(otherEnd(link, held.id));
      if (!holder || visited.has(holder.id)) continue;
      if (link.type === 'WEAK' && roleOf(project, held.id) !== 'fitting') continue;
      const toll = path.toll + TOLL[link.type] + (isBelow(holder, held) ? 0 : CLIMBING_TOLL);
      open.push({
        id: holder.id,
        toll,
        parts: [...path.parts, holder.id],
        links: [...path.links, key],
      });
    }
  }
}

/** The parts that the cascade's support test keeps up, if the building were compromised while whole. */
export function standingAtCompromise(project: Project, buildingId: string): Set<Part> {
  const standing = new Set(partsOf(project, buildingId).filter((part) => part.grounded));
  for (const holder of standing) {
    for (const { link } of linksOf(project, holder.id)) {
      const held = project.parts.get(otherEnd(link, holder.id));
      if (held && link.type === 'STRUCTURAL' && isBelow(holder, held)) standing.add(held);
    }
  }
  return standing;
}
