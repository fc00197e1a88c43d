import {
  DockviewDefaultTab,
  DockviewReact,
  type DockviewTheme,
  type IDockviewPanelHeaderProps,
  type IDockviewPanelProps,
} from 'dockview-react';
import { Activity, useEffect, useState, type FunctionComponent, type ReactElement } from 'react';
import { InspectorPanel } from '../panels/inspector/InspectorPanel';
import { KitPanel } from '../panels/KitPanel';
import { OutlinerPanel } from '../panels/outliner/OutlinerPanel';
import { Viewport } from '../viewport/Viewport';
import { attachDock, featurePanels } from './docking';
import { Guard } from './Guard';

type Docked = FunctionComponent<IDockviewPanelProps>;

/** Behind another tab, a panel keeps its state but does no work. The viewport stays live, for its WebGL context. */
function docked(Panel: FunctionComponent): Docked {
  return function DockedPanel({ api }): ReactElement {
    const [visible, setVisible] = useState(api.isVisible);
    useEffect(() => {
      const listening = api.onDidVisibilityChange(({ isVisible }) => setVisible(isVisible));
      setVisible(api.isVisible);
      return () => listening.dispose();
    }, [api]);
    return (
      <Activity mode={visible || Panel === Viewport ? 'visible' : 'hidden'}>
        <Guard>
          <Panel />
        </Guard>
      </Activity>
    );
  };
}

function dockedPanels(): Record<string, Docked> {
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
  return Object.fromEntries(all.map(([id, Panel]) => [id, docked(Panel)]));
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
  const [components] = useState(dockedPanels);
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
