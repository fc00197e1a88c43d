import { EventEmitter } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setImmediate as settle } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, vi } from 'vitest';
import { HOST_BRIDGE } from '../../../shared/host';
import type { DesktopEvent, Host } from '../../../shared/host';
import { folderWith } from '../../testing/folders';
import { createStandIn } from './electronStandIn';

const STAND_IN_MODULE =
  'export const { app, BrowserWindow, dialog, ipcMain, Menu, protocol } = globalThis.standIn;';

/** Loads the main bundle of `build` against the stand-in, and stops just short of ready. */
export function loadShell(build: string, { args = [] as string[], hasLock = true } = {}) {
  // Outside the project, where "electron" can only be the stand-in.
  const root = folderWith({
    'node_modules/electron/package.json': '{ "type": "module", "main": "index.js" }',
    'node_modules/electron/index.js': STAND_IN_MODULE,
    'app/window/index.html': 'the page',
    'app/window/physics.wasm': '',
    'app/samples/saloon.matchwood.json': 'the saloon',
    'documents/notes.txt': '',
    'elsewhere/fort.matchwood.json': 'the fort',
  });
  cpSync(build, join(root, 'app'), { recursive: true });
  const standIn = createStandIn({ documents: join(root, 'documents'), hasLock });
  const { app, dialog } = standIn.main;

  const log = vi.spyOn(console, 'log').mockReturnValue();
  onTestFinished(() => log.mockRestore());
  const { argv } = process;
  process.argv = ['matchwood', ...args];
  vi.stubGlobal('standIn', standIn.main);
  try {
    // Unlike import, require refuses a module with a top-level await, which would hang Electron.
    createRequire(join(root, 'app/'))('./main/main.mjs');
  } finally {
    process.argv = argv;
    vi.unstubAllGlobals();
  }

  /** Makes the app ready, and runs the preload script as a sandbox would: as one plain script. */
  async function openWindow() {
    app.emit('ready');
    await settle();
    expect(dialog.showErrorBox).not.toHaveBeenCalled();
    const pageEvents = new EventEmitter();
    runInNewContext(readFileSync(standIn.state.windowOptions!.webPreferences!.preload!, 'utf8'), {
      window: { addEventListener: pageEvents.on.bind(pageEvents) },
      require(name: string) {
        expect(name).toBe('electron');
        return standIn.preload;
      },
    });
    const { storage, desktop } = standIn.pageGlobals[HOST_BRIDGE] as Host;
    const heard: DesktopEvent[] = [];
    const finishLoading = () => standIn.webContents.emit('did-finish-load');
    const listen = () => desktop!.onEvent((event) => heard.push(event));
    return { storage, desktop: desktop!, pageEvents, heard, finishLoading, listen };
  }

  const fort = join(root, 'elsewhere', 'fort.matchwood.json');
  return { ...standIn, app, dialog, root, fort, log, openWindow };
}

/** The shell with its page loaded and listening. */
export async function runShell(build: string) {
  const shell = loadShell(build);
  const page = await shell.openWindow();
  page.finishLoading();
  page.listen();
  return { ...shell, ...page };
}
