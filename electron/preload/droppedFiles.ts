import type { IpcRenderer, WebUtils } from 'electron';
import { isModelFile } from '../../shared/project/schema/extensions';
import { CHANNELS } from '../main/channels';

export interface FileDragEvent {
  readonly dataTransfer: { readonly types: readonly string[]; readonly files: ArrayLike<File> };
  preventDefault(): void;
}

/** The little of the DOM that is needed here. */
export interface DropTarget {
  addEventListener(type: 'dragover' | 'drop', listener: (event: FileDragEvent) => void): void;
}

/** Opens a file dropped on the window, or imports the models among them. Done here, so that the page cannot grant itself a path. */
export function forwardDroppedFiles(window: DropTarget, ipc: IpcRenderer, utils: WebUtils): void {
  window.addEventListener('dragover', (event) => {
    if (event.dataTransfer.types.includes('Files')) event.preventDefault();
  });
  window.addEventListener('drop', (event) => {
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    const files = Array.from(event.dataTransfer.files);
    // Empty for a File that a script made up.
    const paths = files.map((file) => utils.getPathForFile(file));
    const models = paths.filter(isModelFile);
    for (const path of models.length > 0 ? models : paths.slice(0, 1)) {
      if (path !== '') ipc.send(CHANNELS.fileDropped, path);
    }
  });
}
