import type { BrowserWindow, WebContents } from 'electron';
import { z } from 'zod';
import { failure } from '../../shared/host';
import type { DesktopEvent, MenuModel, Storage } from '../../shared/host';
import { STARTED_MESSAGE } from '../launch/startedMessage';
import { answerCall } from '../storage/answerCall';
import type { Grants } from '../storage/grants';
import { APP_URL, isAppUrl } from './appScheme';
import { CHANNELS } from './channels';
import { guardClose } from './closeGuard';
import type { ElectronApi } from './electronApi';
import { reportFailures } from './failures';
import { fileChooser } from './fileDialogs';
import { menusSchema, menuTemplate } from './menus';
import { answerPage, listenToPage } from './pageMessages';

const ALLOWED_PERMISSIONS = ['clipboard-read', 'clipboard-sanitized-write', 'pointerLock'];

export interface EditorWindow {
  /** Grants a file that the designer chose outside the page, and asks the page to open it. */
  openFile(path: string): void;
  bringToFront(): void;
}

interface WindowOptions {
  readonly preload: string;
  readonly storage: Storage;
  readonly grants: Grants;
}

export function openEditorWindow(electron: ElectronApi, options: WindowOptions): EditorWindow {
  const { dialog, ipcMain: ipc, Menu } = electron;
  const { storage, grants } = options;
  const window = createWindow(electron, options.preload);
  const send = eventSender(window);
  const guard = guardClose(window, dialog, () => send({ type: 'close-requested' }));

  function showMenus(menus: readonly MenuModel[]): void {
    const run = (command: string): void => send({ type: 'command', command });
    Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(menus, process.platform, run)));
  }

  function bringToFront(): void {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  }

  function openFile(path: string): void {
    grants.grantFile(path);
    send({ type: 'open-file', path });
    bringToFront();
  }

  const chooseFile = fileChooser(window, dialog, grants);
  answerPage(ipc, CHANNELS.storage, (call) => answerCall(storage, call));
  answerPage(ipc, CHANNELS.chooseFile, (request) => chooseFile(request).catch(failure));
  listenToPage(ipc, CHANNELS.setMenus, menusSchema, showMenus);
  listenToPage(ipc, CHANNELS.setDirty, z.boolean(), guard.setDirty);
  listenToPage(ipc, CHANNELS.close, z.boolean(), guard.answer);
  listenToPage(ipc, CHANNELS.fileDropped, z.string().min(1), openFile);

  // A failed load also raises did-fail-load, which is where it is reported.
  const load = (): void => void window.loadURL(APP_URL).catch(() => undefined);
  reportFailures(window, dialog, { onPageLost: () => guard.setDirty(false), reload: load });
  confine(window.webContents);
  // The default menu has a Reload that would throw away unsaved work.
  showMenus([]);
  window.webContents.once('did-finish-load', () => console.log(STARTED_MESSAGE));
  load();
  return { openFile, bringToFront };
}

function createWindow(electron: ElectronApi, preload: string): BrowserWindow {
  return new electron.BrowserWindow({
    title: 'Matchwood',
    width: 1440,
    height: 900,
    minWidth: 960,
    minHeight: 600,
    backgroundColor: '#17181c',
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // The spell checker would download dictionaries.
      spellcheck: false,
    },
  });
}

/** Holds events back while the page is loading, when it could not hear them. */
function eventSender(window: BrowserWindow): (event: DesktopEvent) => void {
  const { webContents } = window;
  const waiting: DesktopEvent[] = [];
  let isListening = false;

  function flush(): void {
    if (!isListening || window.isDestroyed()) return;
    for (const event of waiting.splice(0)) webContents.send(CHANNELS.event, event);
  }

  webContents.on('render-process-gone', () => (isListening = false));
  webContents.on('did-finish-load', () => {
    isListening = true;
    flush();
  });
  return (event) => {
    waiting.push(event);
    flush();
  };
}

/** Keeps the window on the editor's own page, with no more permissions than editing needs. */
function confine(page: WebContents): void {
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-navigate', (event) => {
    if (!isAppUrl(event.url)) event.preventDefault();
  });
  page.session.setPermissionRequestHandler((_page, permission, answer) => {
    answer(ALLOWED_PERMISSIONS.includes(permission));
  });
}
