import { byIndex } from './simSolid';
import { across, type SimPart } from './parts';

/** Divides parts into the groups that their unbroken links hold together, each by index. */
export function connectedGroups(parts: readonly SimPart[]): SimPart[][] {
  const unvisited = new Set(parts);
  const groups: SimPart[][] = [];
  for (const first of parts) {
    if (!unvisited.delete(first)) continue;
    const group = [first];
    for (const part of group) {
      for (const link of part.links) {
        const other = across(link, part);
        if (!link.broken && unvisited.delete(other)) group.push(other);
      }
    }
    groups.push(group.sort(byIndex));
  }
  return groups;
}
