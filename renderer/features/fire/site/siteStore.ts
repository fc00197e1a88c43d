import type { Project } from '../../../../shared/project/project';
import type { Marker, WindZone } from '../../../../shared/project/schema/site';
import { hookFor, projectState, type Editor } from '../../../editor';

/** A wind zone or a marker, by its place in the project. */
export interface SiteRef {
  readonly table: 'windZones' | 'markers';
  readonly id: string;
}

export const siteState = projectState<{ readonly selected: SiteRef | null }>({ selected: null });
export const useSite = hookFor(siteState);

export function siteAt(project: Project, ref: SiteRef | null): WindZone | Marker | undefined {
  return ref ? project[ref.table].get(ref.id) : undefined;
}

export function isSelected(selected: SiteRef | null, table: SiteRef['table'], id: string): boolean {
  return selected?.table === table && selected.id === id;
}

/** During Play, the project that is running, which later edits do not change. */
export function shownProject(editor: Editor): Project {
  return editor.play.state.project ?? editor.document.state.project;
}
