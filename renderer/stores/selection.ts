import { create } from 'zustand';
import { partsById } from '../../shared/authoring/edits/parts';
import { sortedById } from '../../shared/project/ids';
import type { Part } from '../../shared/project/schema';
import { currentProject, onProjectChange } from './document';

export interface Selection {
  readonly parts: ReadonlySet<string>;
  /** Keys of `project.links`. */
  readonly links: ReadonlySet<string>;
  /** The building that the inspector shows, and that new parts join. */
  readonly building: string | null;
}

const NONE: ReadonlySet<string> = new Set();

export const useSelection = create<Selection>(() => ({ parts: NONE, links: NONE, building: null }));

export function selectParts(ids: Iterable<string>): void {
  const parts = new Set(ids);
  const [first] = parts;
  const building =
    currentProject().parts.get(first)?.buildingId ?? useSelection.getState().building;
  useSelection.setState({ parts, links: NONE, building });
}

export function selectLinks(keys: Iterable<string>): void {
  useSelection.setState({ parts: NONE, links: new Set(keys) });
}

export function selectBuilding(building: string): void {
  useSelection.setState({ parts: NONE, links: NONE, building });
}

export function toggled<Item>(items: ReadonlySet<Item>, item: Item): Set<Item> {
  const result = new Set(items);
  if (!result.delete(item)) result.add(item);
  return result;
}

/** These parts, and every other part in a group with one of them. */
export function withGroups(ids: readonly string[]): Set<string> {
  const project = currentProject();
  const groups = new Set(partsById(project, ids).flatMap((part) => part.group ?? []));
  const mates =
    groups.size === 0
      ? []
      : project.parts.filter(({ group }) => group !== undefined && groups.has(group)).keys();
  return new Set([...ids, ...mates]);
}

export function selectedParts(): Part[] {
  return partsById(currentProject(), useSelection.getState().parts);
}

function surviving(
  ids: ReadonlySet<string>,
  table: { has(id: string): boolean },
): ReadonlySet<string> {
  const left = [...ids].filter((id) => table.has(id));
  return left.length === ids.size ? ids : new Set(left);
}

onProjectChange((project, changes) => {
  const selection = useSelection.getState();
  const kept =
    changes !== null && selection.building !== null && project.buildings.has(selection.building);
  const building = kept
    ? selection.building
    : (sortedById(project.buildings.values())[0]?.id ?? null);
  const parts = changes ? surviving(selection.parts, project.parts) : NONE;
  const links = changes ? surviving(selection.links, project.links) : NONE;
  if (parts !== selection.parts || links !== selection.links || building !== selection.building) {
    useSelection.setState({ parts, links, building });
  }
});
