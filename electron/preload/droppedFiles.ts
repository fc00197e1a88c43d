import type { IpcRenderer, WebUtils } from 'electron';
import { CHANNELS } from '../main/channels';

export interface FileDragEvent {
  readonly dataTransfer: { readonly types: readonly string[]; readonly files: ArrayLike<File> };
  preventDefault(): void;
}

/** The little of the DOM that is needed here. */
export interface DropTarget {
  addEventListener(type: 'dragover' | 'drop', listener: (event: FileDragEvent) => void): void;
}

/** Opens a file dropped on the window. Done here, so that the page cannot grant itself a path. */
export function forwardDroppedFiles(window: DropTarget, ipc: IpcRenderer, utils: WebUtils): void {
  window.addEventListener('dragover', (event) => {
    if (event.dataTransfer.types.includes('Files')) event.preventDefault();
  });
  window.addEventListener('drop', (event) => {
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    // Empty for a File that a script made up.
    const path = utils.getPathForFile(event.dataTransfer.files[0]);
    if (path !== '') ipc.send(CHANNELS.fileDropped, path);
  });
}
