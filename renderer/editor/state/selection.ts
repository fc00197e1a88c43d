import { partsById } from '../../../shared/authoring/edits/parts';
import { partsInGroup } from '../../../shared/project/derived';
import { sortedById } from '../../../shared/project/ids';
import type { Project } from '../../../shared/project/project';
import type { Part } from '../../../shared/project/schema';
import { Store } from '../../ui';
import type { DocumentStore } from './document';

export interface Selection {
  readonly parts: ReadonlySet<string>;
  /** Keys of `project.links`. */
  readonly links: ReadonlySet<string>;
  /** The building that the inspector shows, and that new parts join. */
  readonly building: string | null;
}

const NONE: ReadonlySet<string> = new Set();

export function toggled<Item>(items: ReadonlySet<Item>, item: Item): Set<Item> {
  const result = new Set(items);
  if (!result.delete(item)) result.add(item);
  return result;
}

function surviving(
  ids: ReadonlySet<string>,
  table: { has(id: string): boolean },
): ReadonlySet<string> {
  const left = [...ids].filter((id) => table.has(id));
  return left.length === ids.size ? ids : new Set(left);
}

export class SelectionStore extends Store<Selection> {
  constructor(private readonly document: DocumentStore) {
    super({ parts: NONE, links: NONE, building: null });
    document.onProjectChange((project) => this.dropDeleted(project));
  }

  selectParts(ids: Iterable<string>): void {
    const parts = new Set(ids);
    const [first] = parts;
    const building =
      this.document.state.project.parts.get(first)?.buildingId ?? this.state.building;
    this.setState({ parts, links: NONE, building });
  }

  selectLinks(keys: Iterable<string>): void {
    this.setState({ parts: NONE, links: new Set(keys) });
  }

  selectBuilding(building: string): void {
    this.setState({ parts: NONE, links: NONE, building });
  }

  selectedParts(): Part[] {
    return partsById(this.document.state.project, this.state.parts);
  }

  /** These parts, and every other part in a group with one of them. */
  withGroups(ids: readonly string[]): Set<string> {
    const { project } = this.document.state;
    const groups = new Set(partsById(project, ids).flatMap((part) => part.group ?? []));
    const mates = [...groups].flatMap((group) => partsInGroup(project, group));
    return new Set([...ids, ...mates.map(({ id }) => id)]);
  }

  /** With no building selected, the first one is. */
  private dropDeleted(project: Project): void {
    const before = this.state;
    const kept = before.building !== null && project.buildings.has(before.building);
    const building = kept
      ? before.building
      : (sortedById(project.buildings.values())[0]?.id ?? null);
    const parts = surviving(before.parts, project.parts);
    const links = surviving(before.links, project.links);
    if (parts !== before.parts || links !== before.links || building !== before.building) {
      this.setState({ parts, links, building });
    }
  }
}
