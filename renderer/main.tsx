import '@fontsource-variable/inter';
import 'dockview-react/dist/styles/dockview.css';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { connectDesktop } from './commands/desktopShell';
import { listenToKeyboard } from './commands/keyboard';
import { buildMenus } from './commands/menus';
import { installMenus } from './commands/registry';
import { ALL_FEATURES } from './features/allFeatures';
import { features, installFeatures } from './features/feature';
import { host } from './files/host';
import { watchProblems } from './problems/problems';
import './styles/base.css';
import './styles/chrome.css';
import './styles/controls.css';
import './styles/dialogs.css';
import './styles/panels.css';
import './styles/viewport.css';

installFeatures(ALL_FEATURES);
installMenus(buildMenus());
listenToKeyboard();
watchProblems();
if (host.desktop) connectDesktop(host.desktop);

createRoot(
  document.body.appendChild(Object.assign(document.createElement('div'), { id: 'app' })),
).render(<App />);
for (const feature of features()) feature.start?.();
