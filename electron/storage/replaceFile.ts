import { randomBytes } from 'node:crypto';
import type { Stats } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { errorCode } from './fileError';

const LOCK_CODES = ['EPERM', 'EACCES', 'EBUSY'];
const LOCK_RETRIES = process.platform === 'win32' ? 20 : 0;
const LOCK_PAUSE_MS = 100;

/**
 * Writes a new file beside `path`, flushes it, and renames it into place, so that `path` is whole
 * at every moment. The new file takes the permissions and owner of `old`.
 */
export async function replaceFile(
  path: string,
  text: string | Uint8Array,
  old?: Stats,
): Promise<void> {
  const temporary = join(dirname(path), `.matchwood-${randomBytes(6).toString('hex')}.tmp`);
  const file = await open(temporary, 'wx', old?.mode);
  try {
    try {
      // Unlike one write(), this notices when a filling disk takes only part of the text.
      await file.writeFile(text);
      if (old) {
        await file.chown(old.uid, old.gid).catch(ignoreUnsupported);
        await file.chmod(old.mode).catch(ignoreUnsupported);
      }
      await file.sync();
    } finally {
      await file.close();
    }
    await renamePatiently(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
  await flushFolder(dirname(path)).catch(ignoreUnsupported);
}

/** On Windows, virus scanners and indexers hold files open for a moment. */
async function renamePatiently(from: string, to: string): Promise<void> {
  for (let retries = LOCK_RETRIES; ; retries--) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (retries === 0 || !LOCK_CODES.includes(errorCode(error))) throw error;
      await pause(LOCK_PAUSE_MS);
    }
  }
}

/** Makes the rename itself survive a power cut. */
async function flushFolder(path: string): Promise<void> {
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}

function ignoreUnsupported(): void {
  // Not every system, disk or user may take these steps, and the save is sound without them.
}
