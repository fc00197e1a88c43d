import { _electron } from '@playwright/test';
import type * as Electron from 'electron';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { DIST } from '../../electron/scripts/project.mjs';
import { CHROMIUM_FLAGS, VIEWPORT } from './session';
import type { Editor, Session } from './session';

type MainGlobals = typeof globalThis & { answerFileDialog(path: string): void };

export async function launchInElectron(session: Session, binary: string): Promise<Editor> {
  const { folder, env, files } = session;
  // A profile of its own keeps the test clear of the designer's preferences and running editor.
  const profile = await mkdtemp(join(tmpdir(), 'matchwood-profile-'));
  session.onEnd(() => rm(profile, { recursive: true, force: true, maxRetries: 5 }));

  const app = await _electron.launch({
    // Without this, Playwright would import the electron package, which downloads the binary.
    executablePath: binary,
    args: [DIST, ...files, `--user-data-dir=${profile}`, ...CHROMIUM_FLAGS],
    cwd: folder,
    env,
  });
  session.onEnd(async () => {
    // Past the close guard, which would wait for an answer about unsaved work.
    await app
      .evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().forEach((w) => w.destroy()))
      .catch(() => undefined);
    await app.close().catch(() => undefined);
  });
  await session.watch(app.context());
  await app.evaluate(stubFileDialogs);

  const page = await app.firstWindow();
  await page.setViewportSize(VIEWPORT);
  const chooseFile = (name: string): Promise<void> =>
    app.evaluate(
      (_electronApi, path) => (globalThis as MainGlobals).answerFileDialog(path),
      resolve(folder, name),
    );
  async function kill(): Promise<void> {
    const processId = await app.evaluate(() => process.pid);
    const closed = app.waitForEvent('close');
    process.kill(processId, 'SIGKILL');
    await closed;
  }
  return { page, folder, chooseFile, kill };
}

/** Runs in Electron's main process. Pairs dialogs with answers, whichever comes first. */
function stubFileDialogs({ dialog }: typeof Electron): void {
  const answers: string[] = [];
  const dialogs: ((path: string) => void)[] = [];
  const nextAnswer = async (): Promise<string> =>
    answers.shift() ?? new Promise<string>((answer) => dialogs.push(answer));

  dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [await nextAnswer()] });
  dialog.showSaveDialog = async () => ({ canceled: false, filePath: await nextAnswer() });
  (globalThis as MainGlobals).answerFileDialog = (path) => {
    const waiting = dialogs.shift();
    if (waiting) waiting(path);
    else answers.push(path);
  };
}
