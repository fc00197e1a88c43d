import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import type { FileRequest } from '../../shared/host';
import { STARTED_MESSAGE } from '../launch/startedMessage';
import { bundleProgram } from '../scripts/bundles.mjs';
import { CONTENT_SECURITY_POLICY } from '../serving/windowFiles';
import { newFolder, removeFolder } from '../testing/folders';
import { attempt } from './testing/electronStandIn';
import { loadShell, runShell } from './testing/runShell';

const build = newFolder();
beforeAll(() => Promise.all([bundleProgram('main', build), bundleProgram('preload', build)]));
afterAll(() => removeFolder(build));

const button = (response: number) => ({ response, checkboxChecked: false });

describe('the built shell, on a stand-in for Electron', () => {
  test('opens a sandboxed window on its own scheme, with no Reload in the menu', async () => {
    const { state, storage, log } = await runShell(build);
    const confined = { sandbox: true, contextIsolation: true, nodeIntegration: false };
    expect(state.windowOptions?.webPreferences).toMatchObject(confined);
    expect(state.schemes).toEqual([
      { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
    ]);
    expect(JSON.stringify(state.menus)).not.toMatch(/reload|viewMenu/i);
    expect(await storage.startupFile()).toMatchObject({ value: { text: 'the saloon' } });
    expect(log).toHaveBeenCalledWith(STARTED_MESSAGE);
  });

  test("serves the window's files with their types and the policy, and no others", async () => {
    const { state } = await runShell(build);
    const get = async (url: string) => state.serve!(new Request(url));
    const page = await get(state.senderFrame!.url);
    expect(await page.text()).toBe('the page');
    expect(page.headers.get('Content-Security-Policy')).toBe(CONTENT_SECURITY_POLICY);
    const physics = await get('app://matchwood/physics.wasm');
    expect(physics.headers.get('Content-Type')).toBe('application/wasm');
    expect((await get('app://matchwood/..%2fmain/main.mjs')).status).toBe(404);
    expect((await get('app://other/index.html')).status).toBe(404);
  });

  test('keeps the window on its own page', async () => {
    const { webContents } = await runShell(build);
    expect(attempt(webContents, 'will-navigate', { url: 'file:///fort.json' })).toBe(false);
    expect(attempt(webContents, 'will-navigate', { url: 'app://matchwood/' })).toBe(true);
  });

  test.each([
    [{ url: 'app://matchwood/' }, true],
    [{ url: 'app://other/' }, false],
    [{ url: 'https://matchwood/' }, false],
    [null, false],
  ])('hears the sender %j: %s', async (frame, isHeard) => {
    const { state, storage, desktop, window } = await runShell(build);
    state.senderFrame = frame;
    expect((await storage.listSamples()).ok).toBe(isHeard);
    desktop.setDirty(true);
    window.close();
    expect(state.isClosed).toBe(!isHeard);
  });

  test('sends a chosen menu item to the page', async () => {
    const { state, desktop, heard } = await runShell(build);
    const item = { command: 'file.save', label: 'Save', enabled: true };
    desktop.setMenus([{ label: 'File', groups: [[item]] }]);
    const { submenu } = state.menus!.find((menu) => menu.label === 'File')!;
    (submenu as { click(): void }[])[0].click();
    expect(heard).toEqual([{ type: 'command', command: 'file.save' }]);
  });
});

describe('files', () => {
  const OPEN: FileRequest = { mode: 'open', title: 'Open', extensions: ['.matchwood.json'] };
  const SAVE: FileRequest = { ...OPEN, mode: 'save', suggestedName: 'a.matchwood.json' };

  test('a file is closed to the page until the designer picks it in a dialog', async () => {
    const { dialog, desktop, storage, fort } = await runShell(build);
    dialog.showOpenDialog.mockResolvedValue({ canceled: true, filePaths: [] });
    expect(await desktop.chooseFile({ ...OPEN, near: fort })).toEqual({ ok: true, value: null });
    expect((await storage.readFile(fort)).ok).toBe(false);
    dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: [fort] });
    expect(await desktop.chooseFile(OPEN)).toEqual({ ok: true, value: fort });
    expect(await storage.readFile(fort)).toMatchObject({ value: { text: 'the fort' } });
  });

  test('a folder that the designer picks is open to the page, with all under it', async () => {
    const { dialog, desktop, storage, root, fort } = await runShell(build);
    dialog.showOpenDialog.mockResolvedValue({
      canceled: false,
      filePaths: [join(root, 'elsewhere')],
    });
    await desktop.chooseFile({ ...OPEN, mode: 'folder' });
    expect((await storage.readFile(fort)).ok).toBe(true);
    expect((await storage.readFile(join(root, 'app/window/index.html'))).ok).toBe(false);
  });

  test.each(['new', 'new.json', 'new.matchwood.json'])(
    'the name %s ends up whole',
    async (typed) => {
      const { dialog, desktop, storage, root, window } = await runShell(build);
      dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: join(root, typed) });
      const path = join(root, 'new.matchwood.json');
      expect(await desktop.chooseFile(SAVE)).toEqual({ ok: true, value: path });
      expect((await storage.writeFile(path, '')).ok).toBe(true);
      const defaultPath = join(root, 'documents', 'a.matchwood.json');
      const shown = expect.objectContaining({ defaultPath });
      expect(dialog.showSaveDialog).toHaveBeenCalledWith(window, shown);
    },
  );

  test('an added extension replaces a file only if the designer agrees', async () => {
    const { dialog, desktop, root, fort } = await runShell(build);
    const filePath = join(root, 'elsewhere', 'fort');
    dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath });
    dialog.showMessageBox.mockResolvedValueOnce(button(0)).mockResolvedValueOnce(button(1));
    expect(await desktop.chooseFile(SAVE)).toEqual({ ok: true, value: null });
    expect(await desktop.chooseFile(SAVE)).toEqual({ ok: true, value: fort });
  });

  test('a malformed request shows no dialog', async () => {
    const { dialog, desktop } = await runShell(build);
    expect((await desktop.chooseFile({ mode: 'open' } as FileRequest)).ok).toBe(false);
    expect(dialog.showOpenDialog).not.toHaveBeenCalled();
  });

  test('a file that macOS sends before ready is the one that opens', async () => {
    const { app, fort, openWindow } = loadShell(build);
    app.emit('open-file', { preventDefault: vi.fn() }, fort);
    const { storage } = await openWindow();
    expect(await storage.startupFile()).toMatchObject({ value: { text: 'the fort' } });
  });

  test('a second instance hands its file over with the lock, and quits', () => {
    const file = join(build, 'fort.json');
    const { app, state } = loadShell(build, { args: ['--flag', file], hasLock: false });
    expect(app.requestSingleInstanceLock).toHaveBeenCalledWith({ file });
    expect(app.quit).toHaveBeenCalled();
    expect(state.schemes).toEqual([]);
  });

  test('a file from a second instance waits until the page listens', async () => {
    const { app, fort, openWindow } = loadShell(build);
    const { heard, finishLoading, listen, storage } = await openWindow();
    app.emit('second-instance', {}, [], '', { file: fort });
    finishLoading();
    listen();
    expect(heard).toEqual([{ type: 'open-file', path: fort }]);
    expect((await storage.readFile(fort)).ok).toBe(true);
  });

  test('a dropped file opens, and one that a script made up does not', async () => {
    const { preload, pageEvents, heard, fort } = await runShell(build);
    preload.webUtils.getPathForFile.mockReturnValueOnce('').mockReturnValueOnce(fort);
    const drop = { dataTransfer: { files: [{}] } };
    attempt(pageEvents, 'drop', drop);
    expect(heard).toEqual([]);
    attempt(pageEvents, 'drop', drop);
    expect(heard).toEqual([{ type: 'open-file', path: fort }]);
  });
});

describe('closing', () => {
  test('unsaved work holds the window and the app open until the page agrees', async () => {
    const { app, desktop, heard, state, window } = await runShell(build);
    desktop.setDirty(true);
    window.close();
    desktop.close(false);
    expect(heard).toEqual([{ type: 'close-requested' }]);
    expect(attempt(window, 'query-session-end')).toBe(false);
    expect(state.isClosed).toBe(false);
    desktop.close(true);
    expect(state.isClosed).toBe(true);
    expect(app.quit).toHaveBeenCalled();
  });

  test('saved work closes at once', async () => {
    const { desktop, heard, state, window } = await runShell(build);
    desktop.setDirty(true);
    desktop.setDirty(false);
    window.close();
    expect([state.isClosed, heard]).toEqual([true, []]);
  });

  test.each([
    [0, false],
    [1, true],
  ])('over a hung page, button %i closes the window: %s', async (choice, closes) => {
    const { desktop, dialog, state, window } = await runShell(build);
    dialog.showMessageBox.mockResolvedValue(button(choice));
    desktop.setDirty(true);
    window.emit('unresponsive');
    window.close();
    await vi.waitFor(() => expect(dialog.showMessageBox).toHaveResolved());
    expect(state.isClosed).toBe(closes);
  });

  test.each([
    ['did-fail-load', [-6, 'ERR_FILE_NOT_FOUND', 'app://matchwood/', true]],
    ['preload-error', ['preload.cjs', new Error('broken')]],
    ['render-process-gone', [{ reason: 'oom' }]],
  ])('%s is shown, with an offer to reload', async (name, details) => {
    const { dialog, webContents, window } = await runShell(build);
    dialog.showMessageBox.mockResolvedValue(button(0));
    webContents.emit('did-fail-load', {}, -3, 'ERR_ABORTED', 'app://matchwood/', true);
    expect(dialog.showMessageBox).not.toHaveBeenCalled();
    webContents.emit(name, {}, ...details);
    await vi.waitFor(() => expect(window.loadURL).toHaveBeenCalledTimes(2));
  });
});
