import { compareIds, sortedById } from '../ids';
import type { Project } from '../project';
import { buildingSchema, type Building, type Link, type Part } from '../schema';

export interface BuildingGroup {
  readonly building: Building;
  readonly parts: Part[];
  readonly links: Link[];
}

function sortedLinks(project: Project): Link[] {
  const rows = [...project.links].map(([key, link]) => {
    const inOrder = compareIds(link.a, link.b) <= 0;
    return { key, link, low: inOrder ? link.a : link.b, high: inOrder ? link.b : link.a };
  });
  // Repeats of a pair keep their order: their keys end in a count.
  rows.sort(
    (a, b) =>
      compareIds(a.low, b.low) ||
      compareIds(a.high, b.high) ||
      a.key.length - b.key.length ||
      compareIds(a.key, b.key),
  );
  return rows.map(({ link }) => link);
}

/** Each building with its parts and links, all in the order in which files list them. */
export function groupByBuilding(project: Project): BuildingGroup[] {
  const groups = new Map<string, BuildingGroup>();
  const groupOf = (id: string): BuildingGroup => {
    let group = groups.get(id);
    if (!group) {
      // Parts whose building is gone must still reach the file.
      const building = project.buildings.get(id) ?? buildingSchema.parse({ id });
      group = { building, parts: [], links: [] };
      groups.set(id, group);
    }
    return group;
  };
  for (const id of project.buildings.keys()) groupOf(id);
  for (const part of sortedById(project.parts.values())) groupOf(part.buildingId).parts.push(part);
  for (const link of sortedLinks(project)) groupOf(link.buildingId).links.push(link);
  return [...groups.values()].sort((a, b) => compareIds(a.building.id, b.building.id));
}

export function sortedEntries<Value>(table: Iterable<[string, Value]>): [string, Value][] {
  return [...table].sort(([a], [b]) => compareIds(a, b));
}
