import type { DockviewApi, SerializedDockview } from 'dockview-react';
import { usePreferences } from '../stores/preferences';

export const PANEL_TITLES = {
  viewport: 'Viewport',
  kit: 'Kit',
  outliner: 'Outliner',
  inspector: 'Inspector',
  resources: 'Resources',
  world: 'World',
  playtest: 'Playtest',
  problems: 'Problems',
  history: 'History',
} as const;

export type PanelId = keyof typeof PANEL_TITLES;

const PANEL_IDS = Object.keys(PANEL_TITLES) as PanelId[];

let dock: DockviewApi | null = null;

function addPanel(
  api: DockviewApi,
  id: PanelId,
  beside?: PanelId,
  direction: 'left' | 'right' | 'below' | 'within' = 'within',
): void {
  const options = {
    id,
    component: id,
    title: PANEL_TITLES[id],
    inactive: Boolean(beside) && direction === 'within',
    minimumWidth: 180,
    minimumHeight: 90,
  };
  // The viewport stays mounted behind another tab, so that its WebGL context survives.
  api.addPanel({
    ...options,
    renderer: id === 'viewport' ? 'always' : 'onlyWhenVisible',
    position: beside && { referencePanel: beside, direction },
  });
}

export function resetLayout(): void {
  const api = dock;
  if (!api) return;
  api.clear();
  addPanel(api, 'viewport');
  addPanel(api, 'kit', 'viewport', 'left');
  addPanel(api, 'inspector', 'viewport', 'right');
  addPanel(api, 'outliner', 'kit', 'below');
  addPanel(api, 'playtest', 'viewport', 'below');
  for (const id of ['resources', 'world'] as const) addPanel(api, id, 'inspector');
  for (const id of ['problems', 'history'] as const) addPanel(api, id, 'playtest');
  const viewport = api.getPanel('viewport');
  if (viewport) Object.assign(viewport.group, { locked: true }).header.hidden = true;
  const roomy = api.width >= 1600;
  api.getPanel('kit')?.group.api.setSize({ width: roomy ? 264 : 212, height: api.height * 0.5 });
  api.getPanel('inspector')?.group.api.setSize({ width: roomy ? 330 : 284 });
  api.getPanel('playtest')?.group.api.setSize({ height: Math.max(140, api.height * 0.2) });
}

/** False if there is no saved layout, or it is damaged or from a version with other panels. */
function restoreLayout(api: DockviewApi): boolean {
  try {
    api.fromJSON(usePreferences.getState().layout as SerializedDockview);
    return api.panels.length === PANEL_IDS.length && PANEL_IDS.every((id) => api.getPanel(id));
  } catch {
    return false;
  }
}

export function attachDock(api: DockviewApi): void {
  dock = api;
  if (!usePreferences.getState().layout || !restoreLayout(api)) resetLayout();
  api.onDidLayoutChange(() => usePreferences.setState({ layout: api.toJSON() }));
}

export function showPanel(id: PanelId): void {
  dock?.getPanel(id)?.api.setActive();
}
