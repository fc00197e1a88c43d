import '@fontsource-variable/inter';
import 'dockview-react/dist/styles/dockview.css';
import '../ui/styles/base.css';
import '../ui/styles/controls.css';
import '../ui/styles/dialogs.css';
import '../viewport/viewport.css';
import './chrome.css';
import { createRoot } from 'react-dom/client';
import { Editor } from '../editor';
import { watchGraphics } from '../viewport';
import { ALL_FEATURES } from './allFeatures';
import { App } from './App';
import { connectHost } from './connectHost';
import { connectDesktop } from './desktopShell';
import { panelsFeature } from './docking';
import { listenToKeyboard } from './keyboard';
import { loadPreferences } from './preferenceStorage';

const host = connectHost();
const editor = new Editor({
  features: [...ALL_FEATURES, panelsFeature(ALL_FEATURES)],
  host,
  preferenceStorage: await loadPreferences(host.storage),
  requestFrame(callback) {
    const request = requestAnimationFrame(callback);
    return () => cancelAnimationFrame(request);
  },
});
listenToKeyboard(editor);
watchGraphics(editor);
if (host.desktop) connectDesktop(editor, host.desktop);

const element = Object.assign(document.createElement('div'), { id: 'app' });
createRoot(document.body.appendChild(element)).render(<App editor={editor} />);
for (const feature of editor.features) feature.attach?.(editor);
