import '@fontsource-variable/inter';
import 'dockview-react/dist/styles/dockview.css';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { CORE_PANELS } from './chrome/corePanels';
import { connectDesktop } from './commands/desktopShell';
import { listenToKeyboard } from './commands/keyboard';
import { buildMenus } from './commands/menus';
import { installMenus } from './commands/registry';
import { BUILD_FEATURE } from './features/build/buildFeature';
import { DEBRIS_FEATURE } from './features/debris/debrisFeature';
import { features, installFeatures } from './features/feature';
import { FILES_FEATURE } from './features/files/filesFeature';
import { FIRE_FEATURE } from './features/fire/fireFeature';
import { GUIDE_FEATURE } from './features/guide/guideFeature';
import { LOADS_FEATURE } from './features/loads/loadsFeature';
import { MARKUP_FEATURE } from './features/markup/markupFeature';
import { PIECES_FEATURE } from './features/pieces/piecesFeature';
import { PLAYTEST_FEATURE } from './features/playtest/playtestFeature';
import { host } from './files/host';
import { watchProblems } from './problems/problems';
import './styles/base.css';
import './styles/chrome.css';
import './styles/controls.css';
import './styles/dialogs.css';
import './styles/panels.css';
import './styles/viewport.css';

installFeatures([
  FILES_FEATURE,
  PLAYTEST_FEATURE,
  { panels: CORE_PANELS },
  BUILD_FEATURE,
  MARKUP_FEATURE,
  LOADS_FEATURE,
  DEBRIS_FEATURE,
  FIRE_FEATURE,
  PIECES_FEATURE,
  GUIDE_FEATURE,
]);
installMenus(buildMenus());
listenToKeyboard();
watchProblems();
if (host.desktop) connectDesktop(host.desktop);

createRoot(
  document.body.appendChild(Object.assign(document.createElement('div'), { id: 'app' })),
).render(<App />);
for (const feature of features()) feature.start?.();
