import type { Change } from '../../../shared/project/edit';
import { displayName, type Project } from '../../../shared/project/project';
import type { Part } from '../../../shared/project/schema';
import { hookFor, perEditor } from '../../editor';
import { Store } from '../../ui';

export interface OutlineBuilding {
  readonly id: string;
  readonly parts: readonly { readonly id: string; readonly searchText: string }[];
}

const byName = new Intl.Collator('en', { numeric: true });

function inNameOrder<Item extends { id: string; name?: string }>(items: Iterable<Item>): Item[] {
  return [...items].sort((a, b) => byName.compare(displayName(a), displayName(b)));
}

function searchText(part: Part): string {
  return [part.name, part.id, part.kind, part.material, part.group].join(' ').toLowerCase();
}

function outlineOf(project: Project): OutlineBuilding[] {
  const members = new Map([...project.buildings.keys()].map((id) => [id, [] as Part[]]));
  for (const part of project.parts.values()) members.get(part.buildingId)?.push(part);
  return inNameOrder(project.buildings.values()).map(({ id }) => ({
    id,
    parts: inNameOrder(members.get(id) ?? []).map((part) => ({
      id: part.id,
      searchText: searchText(part),
    })),
  }));
}

function listingOf(change: Change, side: 'before' | 'after'): string | undefined {
  if (change.table === 'buildings') return change[side] && displayName(change[side]);
  return change.table === 'parts'
    ? change[side] && `${change[side].buildingId} ${searchText(change[side])}`
    : undefined;
}

/** The order of the outliner's rows. Moving a part does not change it, so a drag never sorts a town. */
const outlineState = perEditor(({ document }) => {
  const store = new Store({ buildings: outlineOf(document.state.project) });
  document.onProjectChange((project, changes) => {
    const reordered = changes?.some(
      (change) => listingOf(change, 'before') !== listingOf(change, 'after'),
    );
    if (reordered ?? true) store.setState({ buildings: outlineOf(project) });
  });
  return store;
});
export const useOutline = hookFor(outlineState);
