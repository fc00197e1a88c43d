import type { DockviewApi, SerializedDockview } from 'dockview-react';
import { features, type PanelSpec } from '../features/feature';
import { usePreferences } from '../stores/preferences';

/** The panels that the layout is built around. Features add the rest. */
const FIXED_PANELS = [
  { id: 'viewport', title: 'Viewport' },
  { id: 'kit', title: 'Kit' },
  { id: 'outliner', title: 'Outliner' },
  { id: 'inspector', title: 'Inspector' },
];

/** Pixels: the least in which the side columns' tabs and fields fit, however the window shrinks. */
const LEFT_WIDTH = 212;
const RIGHT_WIDTH = 284;

export function featurePanels(): PanelSpec[] {
  return features().flatMap(({ panels }) => panels ?? []);
}

export function allPanels(): { id: string; title: string }[] {
  return [...FIXED_PANELS, ...featurePanels()];
}

let dock: DockviewApi | null = null;

function addPanel(
  api: DockviewApi,
  id: string,
  beside?: string,
  direction: 'left' | 'right' | 'below' | 'within' = 'within',
): void {
  const options = {
    id,
    component: id,
    title: allPanels().find((panel) => panel.id === id)?.title,
    inactive: Boolean(beside) && direction === 'within',
    minimumWidth: id === 'kit' ? LEFT_WIDTH : id === 'inspector' ? RIGHT_WIDTH : 180,
    minimumHeight: 90,
  };
  // The viewport stays mounted behind another tab, so that its WebGL context survives.
  api.addPanel({
    ...options,
    renderer: id === 'viewport' ? 'always' : 'onlyWhenVisible',
    position: beside ? { referencePanel: beside, direction } : undefined,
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
  const [firstBelow, ...restBelow] = featurePanels().filter(({ home }) => home === 'bottom');
  addPanel(api, firstBelow.id, 'viewport', 'below');
  for (const { id } of restBelow) addPanel(api, id, firstBelow.id);
  for (const { id, home } of featurePanels()) if (home === 'right') addPanel(api, id, 'inspector');
  const viewport = api.getPanel('viewport');
  if (viewport) Object.assign(viewport.group, { locked: true }).header.hidden = true;
  const roomy = api.width >= 1600;
  api
    .getPanel('kit')
    ?.group.api.setSize({ width: roomy ? 264 : LEFT_WIDTH, height: api.height * 0.5 });
  api.getPanel('inspector')?.group.api.setSize({ width: roomy ? 330 : RIGHT_WIDTH });
  api.getPanel(firstBelow.id)?.group.api.setSize({ height: Math.max(176, api.height * 0.24) });
}

/** False if there is no saved layout, or it is damaged or from a version with other panels. */
function restoreLayout(api: DockviewApi): boolean {
  try {
    api.fromJSON(usePreferences.getState().layout as SerializedDockview);
    return (
      api.panels.length === allPanels().length && allPanels().every(({ id }) => api.getPanel(id))
    );
  } catch {
    return false;
  }
}

export function attachDock(api: DockviewApi): void {
  dock = api;
  if (!usePreferences.getState().layout || !restoreLayout(api)) resetLayout();
  api.onDidLayoutChange(() => usePreferences.setState({ layout: api.toJSON() }));
}

export function showPanel(id: string): void {
  dock?.getPanel(id)?.api.setActive();
}
