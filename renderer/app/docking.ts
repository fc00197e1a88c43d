import type { Direction, DockviewApi, IDockviewPanel, SerializedDockview } from 'dockview-react';
import { Maximize } from 'lucide-react';
import { sessionState, type Command, type Editor, type Feature, type PanelSpec } from '../editor';

/** Pixels: the least in which the side columns' tabs and fields fit, however the window shrinks. */
const LEAST_WIDTH = { left: 212, right: 284, other: 180 };

const VIEWPORT = { id: 'viewport', title: 'Viewport' };

const dockState = sessionState<{ api: DockviewApi | null }>({ api: null });

export function panelsOf(features: readonly Feature[]): PanelSpec[] {
  return features.flatMap(({ panels }) => panels ?? []);
}

function resetLayout(editor: Editor): void {
  const { api } = dockState(editor).state;
  if (!api) return;
  const [left, right, bottom] = (['left', 'right', 'bottom'] as const).map((side) =>
    panelsOf(editor.features).filter(({ home }) => home === side),
  );
  const least = { minimumWidth: LEAST_WIDTH.other, minimumHeight: 90 };
  function add(
    panel: PanelSpec | undefined,
    referencePanel: string,
    direction: Direction,
  ): IDockviewPanel | undefined {
    if (!panel) return undefined;
    const { id, title } = panel;
    const isColumn = direction === 'left' || direction === 'right';
    const size = isColumn ? { ...least, minimumWidth: LEAST_WIDTH[direction] } : least;
    const place = { position: { referencePanel, direction }, inactive: direction === 'within' };
    return api?.addPanel({ id, component: id, title, ...size, ...place });
  }

  api.clear();
  // The viewport stays mounted behind another tab, so that its WebGL context survives.
  const { group } = api.addPanel({
    ...VIEWPORT,
    ...least,
    component: 'viewport',
    renderer: 'always',
  });
  const topLeft = add(left[0], 'viewport', 'left');
  const firstRight = add(right[0], 'viewport', 'right');
  left.slice(1).forEach((panel, above) => add(panel, left[above].id, 'below'));
  const firstBottom = add(bottom[0], 'viewport', 'below');
  for (const [first, ...rest] of [bottom, right])
    for (const tab of rest) add(tab, first.id, 'within');

  Object.assign(group, { locked: true }).header.hidden = true;
  const roomy = api.width >= 1600;
  topLeft?.group.api.setSize({ width: roomy ? 264 : LEAST_WIDTH.left, height: api.height * 0.5 });
  firstRight?.group.api.setSize({ width: roomy ? 330 : LEAST_WIDTH.right });
  firstBottom?.group.api.setSize({ height: Math.max(176, api.height * 0.24) });
}

/** False if the saved layout is damaged, or from a version with other panels. */
function restoreLayout(editor: Editor, api: DockviewApi): boolean {
  const ids = [VIEWPORT, ...panelsOf(editor.features)].map(({ id }) => id);
  try {
    api.fromJSON(editor.preferences.state.layout as SerializedDockview);
    return api.panels.length === ids.length && ids.every((id) => api.getPanel(id));
  } catch {
    return false;
  }
}

export function attachDock(editor: Editor, api: DockviewApi): void {
  dockState(editor).setState({ api });
  if (!editor.preferences.state.layout || !restoreLayout(editor, api)) resetLayout(editor);
  api.onDidLayoutChange(() => {
    if (!api.hasMaximizedGroup()) editor.preferences.setState({ layout: api.toJSON() });
  });
  editor.wantedPanel.subscribe(({ id }) => {
    if (id === null) return;
    if (id !== VIEWPORT.id && api.hasMaximizedGroup()) api.exitMaximizedGroup();
    api.getPanel(id)?.api.setActive();
  });
}

const MAXIMISE: Command = {
  id: 'panel.maximise',
  label: 'Viewport fills the window',
  help: 'Hides the other panels until you choose it again.',
  icon: Maximize,
  keys: ['F3'],
  whileTyping: true,
  run(editor) {
    const { api } = dockState(editor).state;
    if (api?.hasMaximizedGroup()) api.exitMaximizedGroup();
    else api?.getPanel(VIEWPORT.id)?.api.maximize();
  },
};

/** The Panels menu, for the panels of these features. */
export function panelsFeature(features: readonly Feature[]): Feature {
  const show = [VIEWPORT, ...panelsOf(features)].map(({ id, title }): Command => ({
    id: `panel.${id}`,
    label: `Show ${title}`,
    run: (editor) => editor.showPanel(id),
  }));
  const layout = [MAXIMISE, { id: 'panel.reset', label: 'Reset the layout', run: resetLayout }];
  return { commands: { Panels: { show, layout } } };
}
