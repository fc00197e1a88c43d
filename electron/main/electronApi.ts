import type * as Electron from 'electron';

/** The parts of Electron that the shell uses. Only main.ts imports them, and passes them on. */
export type ElectronApi = Pick<
  typeof Electron,
  'app' | 'BrowserWindow' | 'dialog' | 'ipcMain' | 'Menu' | 'protocol'
>;
