import { spawn } from 'node:child_process';
import { downloadElectron, installedElectron } from './electronBinary';
import { exitCodeOf, onStopSignal } from './processes';
import { STARTED_MESSAGE } from './startedMessage';

export type DesktopOutcome = { readonly exitCode: number } | { readonly unavailable: string };

/** Runs the desktop app until it quits, or says why it cannot be run. */
export async function runDesktop(
  packageFolder: string | null,
  appFolder: string,
  file?: string,
): Promise<DesktopOutcome> {
  if (packageFolder === null) return { unavailable: 'Electron is not installed' };
  let binary = installedElectron(packageFolder);
  if (binary === null) {
    if (process.stderr.isTTY) console.error('Downloading Electron for the first start…');
    binary = await downloadElectron(packageFolder);
  }
  if (binary === null) return { unavailable: "Electron's binary could not be downloaded" };

  // Terminals inside Electron-based editors can set this, which would make Electron plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  const app = spawn(binary, file === undefined ? [appFolder] : [appFolder, file], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let output = '';
  app.stdout.on('data', (chunk: Buffer) => (output += chunk.toString()));
  const stopListening = onStopSignal(() => app.kill());
  const exitCode = await exitCodeOf(app);
  stopListening();

  if (exitCode === 0 || app.killed) return { exitCode: 0 };
  // With no display, or no permission for its sandbox, Electron dies before it has a window.
  return output.includes(STARTED_MESSAGE)
    ? { exitCode: exitCode ?? 1 }
    : { unavailable: 'Electron could not start' };
}
