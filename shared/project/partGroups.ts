import { compareIds } from './ids';
import { nameIn, type Project } from './project';
import type { Part } from './schema';

/** Parts that a sweep varies together. */
export interface PartGroup {
  /** `BUILDING:KIND`, such as `saloon:post`, or the parts' own `group`. */
  readonly id: string;
  /** Such as "Every post". */
  readonly title: string;
  readonly building: string;
  readonly parts: Part[];
}

const known = new WeakMap<Project['parts'], ReadonlyMap<string, PartGroup>>();

function listGroups(project: Project): Map<string, PartGroup> {
  const groups = new Map<string, PartGroup>();
  const join = (id: string, title: () => string, part: Part): void => {
    const group = groups.get(id) ?? { id, title: title(), building: part.buildingId, parts: [] };
    groups.set(id, group);
    group.parts.push(part);
  };
  for (const part of [...project.parts.values()].sort((a, b) => compareIds(a.id, b.id))) {
    const { kind, group, buildingId, id } = part;
    if (kind) join(`${buildingId}:${kind}`, () => `Every ${kind}`, part);
    if (group) join(group, () => `The group of ${nameIn(project, 'parts', id)}`, part);
  }
  return groups;
}

export function partGroupsOf(project: Project): ReadonlyMap<string, PartGroup> {
  const groups = known.get(project.parts) ?? listGroups(project);
  known.set(project.parts, groups);
  return groups;
}
