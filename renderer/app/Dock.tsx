import {
  DockviewDefaultTab,
  DockviewReact,
  type DockviewTheme,
  type IDockviewPanelHeaderProps,
  type IDockviewPanelProps,
} from 'dockview-react';
import { Activity, useEffect, useState, type FunctionComponent, type ReactElement } from 'react';
import { useDocument, useEditor, type Editor } from '../editor';
import { Guard } from '../ui';
import { Viewport } from '../viewport';
import { attachDock, panelsOf } from './docking';

type Docked = FunctionComponent<IDockviewPanelProps>;

/** Behind another tab, a panel keeps its state but does no work. The viewport stays live, for its WebGL context. */
function docked(Panel: FunctionComponent): Docked {
  return function DockedPanel({ api }): ReactElement {
    // A panel starts afresh with each project, so that no filter or choice in it carries over.
    const key = useDocument(({ opening }) => (Panel === Viewport ? 0 : opening));
    const [visible, setVisible] = useState(api.isVisible);
    useEffect(() => {
      const listening = api.onDidVisibilityChange(({ isVisible }) => setVisible(isVisible));
      setVisible(api.isVisible);
      return () => listening.dispose();
    }, [api]);
    return (
      <Activity mode={visible || Panel === Viewport ? 'visible' : 'hidden'}>
        <Guard key={key}>
          <Panel />
        </Guard>
      </Activity>
    );
  };
}

function dockedPanels(editor: Editor): Record<string, Docked> {
  const panels = panelsOf(editor.features).map(({ id, component }) => [id, docked(component)]);
  return { viewport: docked(Viewport), ...Object.fromEntries(panels) };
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
  const editor = useEditor();
  const [components] = useState(() => dockedPanels(editor));
  return (
    <main className="dock">
      <DockviewReact
        theme={THEME}
        components={components}
        defaultTabComponent={Tab}
        onReady={({ api }) => attachDock(editor, api)}
      />
    </main>
  );
}
