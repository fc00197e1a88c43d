import type { BrowserWindow, Dialog } from 'electron';

export interface CloseGuard {
  setDirty(dirty: boolean): void;
  /** The page's answer, once it has asked the designer and perhaps saved. */
  answer(confirmed: boolean): void;
}

/** Holds a window with unsaved work open until its page has settled what to do with that work. */
export function guardClose(window: BrowserWindow, dialog: Dialog, askPage: () => void): CloseGuard {
  let isDirty = false;
  let isHung = false;

  function holdIfDirty(event: { preventDefault(): void }): void {
    if (!isDirty) return;
    event.preventDefault();
    if (isHung) void askOverHungPage();
    else askPage();
  }

  async function askOverHungPage(): Promise<void> {
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: 'Matchwood is not responding, and has unsaved changes.',
      buttons: ['Keep Waiting', 'Close and Lose Changes'],
      defaultId: 0,
      cancelId: 0,
    });
    if (response === 1) window.destroy();
  }

  window.on('close', holdIfDirty);
  // Windows sends no close or before-quit when it shuts down.
  window.on('query-session-end', holdIfDirty);
  window.on('unresponsive', () => (isHung = true));
  window.on('responsive', () => (isHung = false));
  // Left alone, a page's beforeunload would cancel closing without a word.
  window.webContents.on('will-prevent-unload', (event) => event.preventDefault());

  return {
    setDirty(dirty) {
      isDirty = dirty;
      isHung = false;
      if (process.platform === 'darwin') window.setDocumentEdited(dirty);
    },
    answer(confirmed) {
      if (!confirmed) return;
      isDirty = false;
      window.close();
    },
  };
}
