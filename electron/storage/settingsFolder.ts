import { mkdir, readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { errorCode, fileError } from './fileError';
import { writeAtomically } from './files';

/** Where preferences, recent files, backups and autosaves are kept, by both hosts. */
export function settingsFolder(env = process.env, platform = process.platform): string {
  if (env.MATCHWOOD_HOME) return resolve(env.MATCHWOOD_HOME);
  const home = homedir();
  // Not the folder's top level on Windows and macOS, which is Electron's own profile.
  if (platform === 'win32') {
    return join(env.APPDATA || join(home, 'AppData', 'Roaming'), 'Matchwood', 'Editor');
  }
  if (platform === 'darwin') return join(home, 'Library/Application Support/Matchwood/Editor');
  return join(env.XDG_CONFIG_HOME || join(home, '.config'), 'matchwood');
}

export function backupsFolder(settings = settingsFolder()): string {
  return join(settings, 'backups');
}

/** Writes a file atomically, making its folders, which only this user may enter. */
export async function keepFile(path: string, contents: string | Uint8Array): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeAtomically(path, contents);
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** The JSON files in a folder, sorted and without their extension. None if there is no folder. */
export async function keptNames(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((error: unknown) => {
    if (['ENOENT', 'ENOTDIR'].includes(errorCode(error))) return [];
    throw fileError('read', folder, error);
  });
  return names.flatMap((name) => /^([\w-]+)\.json$/.exec(name)?.[1] ?? []).sort();
}
