import { partsByStorey } from '../../../shared/authoring/analysis/storeys';
import { partsOf } from '../../../shared/project/derived';
import type { Change } from '../../../shared/project/edit';
import { compareIds } from '../../../shared/project/ids';
import { displayName } from '../../../shared/project/project';
import type { Building, Part } from '../../../shared/project/schema';
import { hookFor, perEditor } from '../../editor';
import { compareNames, remembered, Store } from '../../ui';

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
  return nodes.sort((a, b) => compareNames(a.name, b.name) || compareIds(a.key, b.key));
}

/** The same node for the same record, so that a row is drawn again only if its own part has changed. */
const leafOf = remembered((part: Part): OutlineNode => {
  const { id, buildingId } = part;
  return {
    key: `part ${id}`,
    kind: 'part',
    name: displayName(part),
    buildingId,
    parts: [part],
    children: [],
  };
});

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

/** The buildings whose rows the change alters. */
function touchedBy(change: Change): string[] {
  if (listingOf(change, 'before') === listingOf(change, 'after')) return [];
  if (change.table !== 'parts') return [change.key];
  return [change.before, change.after].flatMap((part) => part?.buildingId ?? []);
}

/**
 * The tree of buildings, storeys, groups and parts. It waits for the end of a drag, and then lists again
 * only the buildings that were touched.
 */
export const outlineState = perEditor(({ document }) => {
  const store = new Store<{ buildings: readonly OutlineNode[] }>({ buildings: [] });
  const trees = new Map<string, OutlineNode>();
  const stale = new Set(document.state.project.buildings.keys());
  function refresh(): void {
    const { project, inTransaction } = document.state;
    if (inTransaction || stale.size === 0) return;
    for (const id of stale) {
      const building = project.buildings.get(id);
      if (building) trees.set(id, treeOf(building, partsOf(project, id)));
      else trees.delete(id);
    }
    stale.clear();
    store.setState({ buildings: inNameOrder([...trees.values()]) });
  }
  document.onProjectChange((project, changes) => {
    for (const id of changes?.flatMap(touchedBy) ?? [...trees.keys(), ...project.buildings.keys()])
      stale.add(id);
  });
  document.subscribe(refresh);
  refresh();
  return store;
});
export const useOutline = hookFor(outlineState);
