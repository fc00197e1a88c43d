import type { IpcRenderer } from 'electron';
import { failure, remoteStorage } from '../../shared/host';
import type { DesktopEvent, Host } from '../../shared/host';
import { CHANNELS } from '../main/channels';

/** What the page gets: plain functions and values, and never `ipc` itself or its events. */
export function createHost(ipc: IpcRenderer): Host {
  const listeners = new Set<(event: DesktopEvent) => void>();
  // A file can be sent here before the page has got round to listening.
  const waiting: DesktopEvent[] = [];

  function deliver(): void {
    if (listeners.size === 0) return;
    for (const event of waiting.splice(0)) listeners.forEach((listener) => listener(event));
  }

  ipc.on(CHANNELS.event, (_sender, event: DesktopEvent) => {
    waiting.push(event);
    deliver();
  });

  return {
    storage: remoteStorage((call) => ipc.invoke(CHANNELS.storage, call)),
    desktop: {
      chooseFile: (request) => ipc.invoke(CHANNELS.chooseFile, request).catch(failure),
      setMenus: (menus) => ipc.send(CHANNELS.setMenus, menus),
      setDirty: (dirty) => ipc.send(CHANNELS.setDirty, dirty),
      close: (confirmed) => ipc.send(CHANNELS.close, confirmed),
      onEvent(listener) {
        listeners.add(listener);
        deliver();
        return () => void listeners.delete(listener);
      },
    },
  };
}
