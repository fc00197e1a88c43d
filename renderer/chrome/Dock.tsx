import {
  DockviewDefaultTab,
  DockviewReact,
  type DockviewTheme,
  type IDockviewPanelHeaderProps,
} from 'dockview-react';
import type { FunctionComponent, ReactElement } from 'react';
import { HistoryPanel } from '../panels/HistoryPanel';
import { InspectorPanel } from '../panels/inspector/InspectorPanel';
import { KitPanel } from '../panels/KitPanel';
import { OutlinerPanel } from '../panels/outliner/OutlinerPanel';
import { PlaytestPanel } from '../panels/playtest/PlaytestPanel';
import { ProblemsPanel } from '../panels/ProblemsPanel';
import { ResourcesPanel } from '../panels/resources/ResourcesPanel';
import { WorldPanel } from '../panels/WorldPanel';
import { Viewport } from '../viewport/Viewport';
import { attachDock, type PanelId } from './docking';
import { Guard } from './Guard';

const PANELS: Record<PanelId, FunctionComponent> = {
  viewport: Viewport,
  kit: KitPanel,
  outliner: OutlinerPanel,
  inspector: InspectorPanel,
  resources: ResourcesPanel,
  world: WorldPanel,
  playtest: PlaytestPanel,
  problems: ProblemsPanel,
  history: HistoryPanel,
};

const COMPONENTS = Object.fromEntries(
  Object.entries(PANELS).map(([id, Panel]) => [
    id,
    () => (
      <Guard>
        <Panel />
      </Guard>
    ),
  ]),
);

const THEME: DockviewTheme = {
  name: 'matchwood',
  className: 'dockview-theme-dark matchwood-dock',
  colorScheme: 'dark',
};

function Tab(props: IDockviewPanelHeaderProps): ReactElement {
  return <DockviewDefaultTab {...props} hideClose />;
}

export function Dock(): ReactElement {
  return (
    <main className="dock">
      <DockviewReact
        theme={THEME}
        components={COMPONENTS}
        defaultTabComponent={Tab}
        onReady={({ api }) => attachDock(api)}
      />
    </main>
  );
}
