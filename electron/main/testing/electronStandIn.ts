// Enough of Electron to run the shell. Each part is checked against Electron's own declarations,
// and throws where Electron's documentation says that an order of calls does not work.
import type * as Electron from 'electron';
import { EventEmitter } from 'node:events';
import { vi } from 'vitest';

type Handler = (event: unknown, message: unknown) => unknown;

/** Emits a cancellable event, and tells whether it went ahead. */
export function attempt(emitter: EventEmitter, name: string, details: object = {}): boolean {
  const preventDefault = vi.fn();
  emitter.emit(name, { ...details, preventDefault });
  return preventDefault.mock.calls.length === 0;
}

function part<Real>(members: Partial<Real>): EventEmitter & Real {
  return Object.assign(new EventEmitter(), members) as EventEmitter & Real;
}

export function createStandIn(options: { documents: string; hasLock: boolean }) {
  const state = {
    isReady: false,
    isClosed: false,
    /** Null once the page has gone. */
    senderFrame: null as { url: string } | null,
    schemes: [] as Electron.CustomScheme[],
    serve: undefined as ((request: Request) => Response | Promise<Response>) | undefined,
    windowOptions: undefined as Electron.BrowserWindowConstructorOptions | undefined,
    menus: undefined as Electron.MenuItemConstructorOptions[] | undefined,
  };
  const requireThat = (holds: boolean, rule: string) => {
    if (!holds) throw new Error(rule);
  };

  const app: EventEmitter & Electron.App = part<Electron.App>({
    isPackaged: true,
    requestSingleInstanceLock: vi.fn(() => options.hasLock),
    whenReady: () => new Promise((resolve) => app.once('ready', resolve)),
    getPath: () => options.documents,
    quit: vi.fn(),
    exit: vi.fn(),
  });
  app.once('ready', () => (state.isReady = true));

  const protocol = part<Electron.Protocol>({
    registerSchemesAsPrivileged(schemes) {
      requireThat(!state.isReady && state.schemes.length === 0, 'Register once, before ready');
      state.schemes = schemes;
    },
    handle(_scheme, handler) {
      requireThat(state.isReady, 'Handle a scheme after ready');
      state.serve = handler;
    },
  });

  const handlers = new Map<string, Handler>();
  const ipcMain = part<Electron.IpcMain>({
    handle: (channel, handler) => void handlers.set(channel, handler as Handler),
  });
  const sender = () => ({ senderFrame: state.senderFrame });
  const ipcRenderer = part<Electron.IpcRenderer>({
    invoke: async (channel, message) =>
      structuredClone(await handlers.get(channel)!(sender(), structuredClone(message))),
    send: (channel, message) => void ipcMain.emit(channel, sender(), structuredClone(message)),
  });

  const webContents = part<Electron.WebContents>({
    send: (channel, message) => void ipcRenderer.emit(channel, {}, structuredClone(message)),
    setWindowOpenHandler: vi.fn(),
    session: part<Electron.Session>({ setPermissionRequestHandler: vi.fn() }),
  });
  const window: EventEmitter & Electron.BrowserWindow = part<Electron.BrowserWindow>({
    webContents,
    loadURL: vi.fn(async (url) => {
      requireThat(state.serve !== undefined, 'Handle the scheme before loading');
      state.senderFrame = { url };
    }),
    close() {
      if (attempt(window, 'close')) window.destroy();
    },
    destroy() {
      state.isClosed = true;
      app.emit('window-all-closed');
    },
    isDestroyed: () => state.isClosed,
    isMinimized: () => false,
    focus: vi.fn(),
    setDocumentEdited: vi.fn(),
  });

  function BrowserWindow(windowOptions: Electron.BrowserWindowConstructorOptions) {
    requireThat(state.isReady, 'Open a window after ready');
    state.windowOptions = windowOptions;
    return window;
  }

  const Menu = {
    buildFromTemplate: (template: Electron.MenuItemConstructorOptions[]) => template,
    setApplicationMenu: (menus: Electron.MenuItemConstructorOptions[]) => (state.menus = menus),
  } satisfies Partial<Record<keyof typeof Electron.Menu, unknown>>;

  const dialog = {
    showOpenDialog: vi.fn<Electron.Dialog['showOpenDialog']>(),
    showSaveDialog: vi.fn<Electron.Dialog['showSaveDialog']>(),
    showMessageBox: vi.fn<Electron.Dialog['showMessageBox']>(),
    showErrorBox: vi.fn<Electron.Dialog['showErrorBox']>(),
  };

  const pageGlobals: Record<string, unknown> = {};
  const contextBridge = part<Electron.ContextBridge>({
    exposeInMainWorld: (name, api) => void (pageGlobals[name] = api),
  });
  const webUtils = { getPathForFile: vi.fn<Electron.WebUtils['getPathForFile']>() };

  return {
    main: { app, BrowserWindow, dialog, ipcMain, Menu, protocol },
    preload: { contextBridge, ipcRenderer, webUtils },
    state,
    window,
    webContents,
    pageGlobals,
  };
}
