import { host } from '../../files/host';
import { openFrom } from '../../files/opening';
import { reflectDocumentInWindow } from '../../files/windowState';
import { notifyError } from '../../stores/notices';
import type { Feature } from '../feature';

export const FILES_FEATURE: Feature = {
  start() {
    reflectDocumentInWindow();
    openFrom(host.storage.startupFile()).catch(notifyError);
  },
};
