import { host } from '../../files/host';
import { openFrom } from '../../files/opening';
import { reflectDocumentInWindow } from '../../files/windowState';
import { notifyError } from '../../stores/notices';
import type { Feature } from '../feature';
import { startAutosave } from './autosave';
import { watchDisk } from './diskChanges';
import { FileBanners } from './FileBanners';
import './files.css';
import { GodotSection } from './GodotSection';
import { watchGraphics } from './graphics';

export const FILES_FEATURE: Feature = {
  overlays: [FileBanners],
  worldSections: [GodotSection],
  start() {
    reflectDocumentInWindow();
    watchGraphics();
    openFrom(host.storage.startupFile()).catch(notifyError);
    startAutosave();
    watchDisk();
  },
};
