import type { BrowserWindow, Dialog } from 'electron';

/** Chromium's code for a load that was merely replaced by another. */
const LOAD_ABORTED = -3;

interface FailureHandlers {
  /** The page is gone, and with it anything unsaved. */
  onPageLost(): void;
  reload(): void;
}

/** Says what happened whenever the window would otherwise just be blank. */
export function reportFailures(
  window: BrowserWindow,
  dialog: Dialog,
  handlers: FailureHandlers,
): void {
  async function report(message: string, detail: string): Promise<void> {
    if (window.isDestroyed()) return;
    handlers.onPageLost();
    const { response } = await dialog.showMessageBox(window, {
      type: 'error',
      message,
      detail,
      buttons: ['Reload', 'Quit'],
      defaultId: 0,
      cancelId: 1,
    });
    if (window.isDestroyed()) return;
    if (response === 0) handlers.reload();
    else window.destroy();
  }

  const page = window.webContents;
  page.on('did-fail-load', (_event, code, description, url, isMainFrame) => {
    if (!isMainFrame || code === LOAD_ABORTED) return;
    void report('The editor could not be loaded.', `${url}: ${description}`);
  });
  page.on('preload-error', (_event, path, error) => {
    void report('The editor cannot reach your files.', `${path}: ${error.message}`);
  });
  page.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    void report(
      `The editor stopped (${reason}).`,
      'Your files are as you last saved them. Reload to recover unsaved work from the autosave.',
    );
  });
}
