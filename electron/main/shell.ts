import { resolve } from 'node:path';
import { z } from 'zod';
import type { BuiltFiles } from '../serving/builtFiles';
import { Grants } from '../storage/grants';
import { settingsFolder } from '../storage/settingsFolder';
import { createStorage } from '../storage/storage';
import { registerAppScheme, serveWindow } from './appScheme';
import { openEditorWindow } from './editorWindow';
import type { EditorWindow } from './editorWindow';
import type { ElectronApi } from './electronApi';

const secondLaunch = z.object({ file: z.string() });

/** The app's life: one instance, one window, and the files that the system asks it to open. */
export function startShell(electron: ElectronApi, built: BuiltFiles): void {
  const { app, dialog, protocol } = electron;
  let startupFile = fileArgument(process.argv, app.isPackaged);
  let editor: EditorWindow | undefined;

  // Chromium may reorder a second instance's arguments, so its file travels with the lock.
  if (!app.requestSingleInstanceLock({ file: startupFile ?? null })) {
    app.quit();
    return;
  }

  function openFile(path: string): void {
    if (editor) editor.openFile(path);
    else startupFile = path;
  }

  // macOS sends this before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    openFile(path);
  });
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const launch = secondLaunch.safeParse(data);
    if (launch.success) openFile(launch.data.file);
    else editor?.bringToFront();
  });
  // On every system. This also resumes a quit that the close guard held up.
  app.on('window-all-closed', () => app.quit());
  registerAppScheme(protocol);

  // Awaiting this at the top level would deadlock: Electron is ready only once main has loaded.
  app
    .whenReady()
    .then(() => {
      // An installed app starts in whatever folder the system likes, often the root.
      const grants = new Grants(app.isPackaged ? app.getPath('documents') : process.cwd());
      const storage = createStorage({
        grants,
        samplesFolder: built.samples,
        settingsFolder: settingsFolder(),
        startupFile,
      });
      serveWindow(protocol, built.window);
      editor = openEditorWindow(electron, { preload: built.preload, storage, grants });
    })
    .catch((error: unknown) => {
      dialog.showErrorBox('Matchwood could not start', String(error));
      app.exit(1);
    });
}

function fileArgument(argv: readonly string[], isPackaged: boolean): string | undefined {
  const paths = argv.slice(1).filter((argument) => !argument.startsWith('-'));
  // Before packaging, the first path is the app itself.
  const file = paths.at(isPackaged ? 0 : 1);
  return file === undefined ? undefined : resolve(file);
}
