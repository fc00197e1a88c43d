import { startBrowserHost } from '../browser/browserHost';
import type { PageSource } from '../browser/browserHost';
import { Grants } from '../storage/grants';
import { settingsFolder } from '../storage/settingsFolder';
import { createStorage } from '../storage/storage';
import { onStopSignal, openInBrowser } from './processes';

export interface BrowserRun {
  readonly pages: PageSource;
  readonly samplesFolder: string;
  readonly file?: string;
  readonly open: boolean;
}

/** Serves the editor on the current folder until Ctrl+C. Standard output gets only its URL. */
export async function runInBrowser(run: BrowserRun): Promise<void> {
  const storage = createStorage({
    grants: new Grants(process.cwd()),
    samplesFolder: run.samplesFolder,
    settingsFolder: settingsFolder(),
    startupFile: run.file,
  });
  const host = await startBrowserHost(storage, run.pages);
  const stopped = new Promise<void>((resolve) => onStopSignal(resolve));

  console.log(host.url);
  if (process.stderr.isTTY) console.error('Keep this running while you edit. Ctrl+C stops it.');
  if (run.open) {
    void openInBrowser(host.url).then((opened) => {
      if (!opened) console.error('No browser could be started. Open the address above in one.');
    });
  }
  await stopped;
  await host.close();
}
