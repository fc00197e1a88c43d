import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Windows lets only administrators make symbolic links, and has no POSIX permissions or shell. */
export const ON_WINDOWS = process.platform === 'win32';

type Files = Record<string, string | Uint8Array>;

export function newFolder(): string {
  return realpathSync.native(mkdtempSync(join(tmpdir(), 'matchwood-test-')));
}

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** A folder holding `files`, by relative path, that is removed when the current test ends. */
export function folderWith(files: Files = {}): string {
  const folder = newFolder();
  onTestFinished(() => removeFolder(folder));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}
