import { partsByStorey } from '../../../shared/authoring/analysis/storeys';
import { partsById } from '../../../shared/authoring/edits/parts';
import type { Change } from '../../../shared/project/edit';
import { displayName, type Project } from '../../../shared/project/project';
import type { Building, Part } from '../../../shared/project/schema';
import { hookFor, perEditor } from '../../editor';
import { compareNames, Store } from '../../ui';

export interface OutlineNode {
  /** Unique in the project, and the same from one edit to the next. */
  readonly key: string;
  readonly kind: 'building' | 'storey' | 'group' | 'part';
  readonly name: string;
  readonly buildingId: string;
  /** Every part at or below it, as they were when it was listed. */
  readonly parts: readonly Part[];
  readonly children: readonly OutlineNode[];
}

function inNameOrder(nodes: OutlineNode[]): OutlineNode[] {
  return nodes.sort((a, b) => compareNames(a.name, b.name));
}

function leafOf(part: Part): OutlineNode {
  const { id, buildingId } = part;
  return {
    key: `part ${id}`,
    kind: 'part',
    name: displayName(part),
    buildingId,
    parts: [part],
    children: [],
  };
}

function branchOf(
  kind: OutlineNode['kind'],
  name: string,
  buildingId: string,
  children: OutlineNode[],
): OutlineNode {
  const key = JSON.stringify([kind, buildingId, kind === 'building' ? '' : name]);
  return { key, kind, name, buildingId, parts: children.flatMap(({ parts }) => parts), children };
}

/** Groups first, and then the parts that are in none. */
function contentsOf(buildingId: string, parts: readonly Part[]): OutlineNode[] {
  const byGroup = new Map<string | undefined, OutlineNode[]>();
  for (const part of parts) {
    const leaves = byGroup.get(part.group) ?? [];
    byGroup.set(part.group, leaves);
    leaves.push(leafOf(part));
  }
  const groups = [...byGroup].flatMap(([name, leaves]) =>
    name === undefined ? [] : branchOf('group', name, buildingId, inNameOrder(leaves)),
  );
  return [...inNameOrder(groups), ...inNameOrder(byGroup.get(undefined) ?? [])];
}

/** A building of one storey lists its parts directly. */
function treeOf(building: Building, parts: readonly Part[]): OutlineNode {
  const { id } = building;
  const storeys = partsByStorey(parts);
  const children =
    storeys.length > 1
      ? storeys.map((storey) => branchOf('storey', storey.name, id, contentsOf(id, storey.parts)))
      : contentsOf(id, parts);
  return branchOf('building', displayName(building), id, children);
}

/** All that decides where a record is listed, and whether a filter or a flag takes it in. */
function listingOf(change: Change, side: 'before' | 'after'): string | undefined {
  if (change.table === 'buildings') return change[side] && displayName(change[side]);
  const part = change.table === 'parts' ? change[side] : undefined;
  if (!part) return undefined;
  const { buildingId, name, kind, material, group, hidden, locked, position, size, rotation } =
    part;
  return JSON.stringify([
    buildingId,
    name,
    kind,
    material,
    group,
    hidden,
    locked,
    position[1],
    size,
    rotation,
  ]);
}

/** Lists again only the buildings that an edit touched, so it costs the same in a town as in a shed. */
class Outline {
  private readonly members = new Map<string, Set<string>>();
  private readonly trees = new Map<string, OutlineNode>();
  private readonly stale = new Set<string>();

  restart(project: Project): void {
    for (const id of [...this.trees.keys(), ...project.buildings.keys()]) this.stale.add(id);
    this.members.clear();
    project.parts.forEach((part) => void this.membersOf(part.buildingId).add(part.id));
  }

  note(change: Change): void {
    if (listingOf(change, 'before') === listingOf(change, 'after')) return;
    if (change.table === 'buildings') this.stale.add(change.key);
    if (change.table !== 'parts') return;
    const { before, after, key } = change;
    if (before) this.membersOf(before.buildingId).delete(key);
    if (after) this.membersOf(after.buildingId).add(key);
    for (const side of [before, after]) if (side) this.stale.add(side.buildingId);
  }

  /** Null if nothing has changed. */
  refreshed(project: Project): OutlineNode[] | null {
    if (this.stale.size === 0) return null;
    for (const id of this.stale) {
      const building = project.buildings.get(id);
      if (building) this.trees.set(id, treeOf(building, partsById(project, this.membersOf(id))));
      else this.trees.delete(id);
    }
    this.stale.clear();
    return inNameOrder([...this.trees.values()]);
  }

  private membersOf(buildingId: string): Set<string> {
    const ids = this.members.get(buildingId) ?? new Set<string>();
    this.members.set(buildingId, ids);
    return ids;
  }
}

/** The tree of buildings, storeys, groups and parts. It waits for the end of a drag. */
export const outlineState = perEditor(({ document }) => {
  const outline = new Outline();
  outline.restart(document.state.project);
  const store = new Store({ buildings: outline.refreshed(document.state.project) ?? [] });
  document.onProjectChange((project, changes) => {
    if (!changes) outline.restart(project);
    for (const change of changes ?? []) outline.note(change);
  });
  document.subscribe(({ project, inTransaction }) => {
    const buildings = inTransaction ? null : outline.refreshed(project);
    if (buildings) store.setState({ buildings });
  });
  return store;
});
export const useOutline = hookFor(outlineState);
