import { create } from 'zustand';
import type { Project } from '../../../../shared/project/project';
import type { Marker, WindZone } from '../../../../shared/project/schema/site';
import { usePlay } from '../../../play/playStore';
import { useDocument } from '../../../stores/document';

/** A wind zone or a marker, by its place in the project. */
export interface SiteRef {
  readonly table: 'windZones' | 'markers';
  readonly id: string;
}

export const useSite = create<{ readonly selected: SiteRef | null }>(() => ({ selected: null }));

export function siteAt(project: Project, ref: SiteRef | null): WindZone | Marker | undefined {
  return ref ? project[ref.table].get(ref.id) : undefined;
}

export function isSelected(selected: SiteRef | null, table: SiteRef['table'], id: string): boolean {
  return selected?.table === table && selected.id === id;
}

/** During Play, the project that is running, which later edits do not change. */
export function shownProject(): Project {
  return usePlay.getState().project ?? useDocument.getState().project;
}
