import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { exitCodeOf } from './processes';

/** The folder of the `electron` package as `moduleUrl` sees it. Importing it would download it. */
export function electronPackage(moduleUrl: string): string | null {
  try {
    return dirname(createRequire(moduleUrl).resolve('electron/package.json'));
  } catch {
    return null;
  }
}

/** The binary, if it is already on this machine. Looks where the package itself does. */
export function installedElectron(packageFolder: string): string | null {
  const pathFile = join(packageFolder, 'path.txt');
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron';
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH || join(packageFolder, 'dist');
  const binary = join(folder, name);
  return existsSync(binary) ? binary : null;
}

/** Runs the package's own installer, without its stack traces. Null if that brings no binary. */
export async function downloadElectron(packageFolder: string): Promise<string | null> {
  const installer = spawn(process.execPath, [join(packageFolder, 'install.js')], {
    stdio: 'ignore',
  });
  return (await exitCodeOf(installer)) === 0 ? installedElectron(packageFolder) : null;
}
