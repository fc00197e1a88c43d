import { resolve } from 'node:path';
import { builtPages } from '../browser/browserHost';
import { builtFiles } from '../serving/builtFiles';
import { readTextFile } from '../storage/files';
import { electronPackage } from './electronBinary';
import { runDesktop } from './runDesktop';
import { runInBrowser } from './runInBrowser';

const UNREADABLE_FILE = 2;

export interface EditorOptions {
  readonly file?: string;
  /** Serve the editor to a browser, without trying the desktop app. */
  readonly browser: boolean;
  /** Whether to start a browser on the served address, as well as printing it. */
  readonly open: boolean;
}

/** Runs the editor until it is closed or interrupted, and gives the exit code. */
export async function openEditor(options: EditorOptions): Promise<number> {
  try {
    if (options.file !== undefined) await readTextFile(options.file);
  } catch (error) {
    console.error((error as Error).message);
    return UNREADABLE_FILE;
  }
  const file = options.file === undefined ? undefined : resolve(options.file);
  const built = builtFiles(import.meta.url);

  if (!options.browser) {
    const outcome = await runDesktop(electronPackage(import.meta.url), built.app, file);
    if ('exitCode' in outcome) return outcome.exitCode;
    console.error(`${outcome.unavailable}, so Matchwood opens in a browser instead.`);
  }
  const pages = builtPages(built.window);
  await runInBrowser({ pages, samplesFolder: built.samples, file, open: options.open });
  return 0;
}
