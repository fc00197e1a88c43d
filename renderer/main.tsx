import '@fontsource-variable/inter';
import 'dockview-react/dist/styles/dockview.css';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { connectDesktop } from './commands/desktopShell';
import { listenToKeyboard } from './commands/keyboard';
import { MENUS } from './commands/menus';
import { installMenus } from './commands/registry';
import { host } from './files/host';
import { openFrom } from './files/opening';
import { reflectDocumentInWindow } from './files/windowState';
import { warmUp } from './play/playback';
import { notifyError } from './stores/notices';
import { watchProblems } from './stores/problems';
import './styles/base.css';
import './styles/chrome.css';
import './styles/controls.css';
import './styles/dialogs.css';
import './styles/panels.css';
import './styles/viewport.css';

installMenus(MENUS);
listenToKeyboard();
reflectDocumentInWindow();
watchProblems();
if (host.desktop) connectDesktop(host.desktop);

createRoot(
  document.body.appendChild(Object.assign(document.createElement('div'), { id: 'app' })),
).render(<App />);
openFrom(host.storage.startupFile()).catch(notifyError).finally(warmUp);
