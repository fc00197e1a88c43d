import {
  DockviewDefaultTab,
  DockviewReact,
  type DockviewTheme,
  type IDockviewPanelHeaderProps,
} from 'dockview-react';
import { useState, type FunctionComponent, type ReactElement } from 'react';
import { InspectorPanel } from '../panels/inspector/InspectorPanel';
import { KitPanel } from '../panels/KitPanel';
import { OutlinerPanel } from '../panels/outliner/OutlinerPanel';
import { Viewport } from '../viewport/Viewport';
import { attachDock, featurePanels } from './docking';
import { Guard } from './Guard';

function guardedPanels(): Record<string, FunctionComponent> {
  const fixed = {
    viewport: Viewport,
    kit: KitPanel,
    outliner: OutlinerPanel,
    inspector: InspectorPanel,
  };
  const all = [
    ...Object.entries(fixed),
    ...featurePanels().map(({ id, component }) => [id, component] as const),
  ];
  return Object.fromEntries(
    all.map(([id, Panel]) => [
      id,
      () => (
        <Guard>
          <Panel />
        </Guard>
      ),
    ]),
  );
}

const THEME: DockviewTheme = {
  name: 'matchwood',
  className: 'dockview-theme-dark matchwood-dock',
  colorScheme: 'dark',
};

function Tab(props: IDockviewPanelHeaderProps): ReactElement {
  return <DockviewDefaultTab {...props} hideClose />;
}

export function Dock(): ReactElement {
  const [components] = useState(guardedPanels);
  return (
    <main className="dock">
      <DockviewReact
        theme={THEME}
        components={components}
        defaultTabComponent={Tab}
        onReady={({ api }) => attachDock(api)}
      />
    </main>
  );
}
