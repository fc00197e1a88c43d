import { spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Null if the process could not start, or was ended by a signal. */
export function exitCodeOf(child: ChildProcess): Promise<number | null> {
  return new Promise((resolve) => {
    child.once('error', () => resolve(null));
    child.once('close', resolve);
  });
}

/** Calls `stop` on Ctrl+C or a request to end. Returns a function that stops listening. */
export function onStopSignal(stop: () => void): () => void {
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  return () => STOP_SIGNALS.forEach((signal) => process.off(signal, stop));
}

/** Asks the system to show `url`. Resolves to false if it could not. */
export async function openInBrowser(url: string): Promise<boolean> {
  const [command, ...args] = browserCommand();
  // Detached, so that Ctrl+C here does not close the designer's browser.
  const opener = spawn(command, [...args, url], { stdio: 'ignore', detached: true });
  opener.unref();
  return (await exitCodeOf(opener)) === 0;
}

function browserCommand(): string[] {
  if (process.platform === 'win32') return ['rundll32', 'url.dll,FileProtocolHandler'];
  return [process.platform === 'darwin' ? 'open' : 'xdg-open'];
}
